import type { ComponentChildren, JSX } from 'preact';
import { sameCell, type Triple } from '../../maze/maze.ts';
import { formatCell } from '../../maze/words.ts';
import type { Display } from '../../state/display.ts';

interface Props {
  readonly cell: Triple;
  readonly display: Display;
  readonly children?: ComponentChildren;
}

/** A cell in a list. Pointing at it lights the cell, and pointing at the cell lights it. */
export function CellButton({ cell, display, children }: Props): JSX.Element {
  const { pointed, point, inspect } = display;
  return (
    <button
      type="button"
      class={`entry ${pointed.value && sameCell(pointed.value, cell) ? 'lit' : ''}`}
      onPointerMove={() => point(cell)}
      onPointerLeave={() => point(null)}
      onFocus={() => point(cell)}
      onBlur={() => point(null)}
      onClick={() => {
        inspect(cell);
        if (display.view.peek().mode !== 'solid') display.setView({ level: cell[0] });
      }}
    >
      <b>{formatCell(cell)}</b> {children}
    </button>
  );
}
