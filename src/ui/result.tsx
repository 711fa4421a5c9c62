import { Copy, Hammer } from 'lucide-preact';
import type { JSX } from 'preact';
import { paint } from '../edit/changes.ts';
import { cellsAt, OPEN } from '../maze/maze.ts';
import { formatCell, formatNumber, plural } from '../maze/words.ts';
import type { Analysis } from '../state/analysis.ts';
import type { Editor } from '../state/editor.ts';
import type { Notices } from '../state/notices.ts';
import type { Searches } from '../state/searches.ts';
import { copyText } from './browser.ts';
import { Button } from './parts/button.tsx';

function formatMilliseconds(milliseconds: number): string {
  return milliseconds < 0.1 ? '<0.1 ms' : `${formatNumber(Number(milliseconds.toPrecision(2)))} ms`;
}

export function Result({ searches, editor }: { searches: Searches; editor: Editor }): JSX.Element {
  const run = searches.main.value;
  const result = run?.result;
  return (
    <>
      {/* Busy during a stroke, so that only the last of its many results is announced. */}
      <p
        role="status"
        class={`headline ${result ? '' : 'pending'}`}
        aria-busy={(run && !result) || editor.isDrafting.value}
      >
        {result?.headline ?? (run ? 'Searching…' : 'The search stopped')}
      </p>
      {result && (
        <p class="details">
          {result.comparison && <span class="comparison">{result.comparison} </span>}
          {plural(result.outcome.visited, 'cell')} visited in {formatMilliseconds(result.milliseconds)}
        </p>
      )}
    </>
  );
}

interface ActionProps {
  readonly searches: Searches;
  readonly editor: Editor;
  readonly analysis: Analysis;
  readonly notices: Notices;
}

/** Copies the path or, where there is none, opens the fewest walls that make one. */
export function ResultAction({ searches, editor, analysis, notices }: ActionProps): JSX.Element | null {
  const run = searches.main.value;
  const walls = analysis.noPath.value.result?.walls;
  const path = run?.result?.outcome.path;
  if (walls) {
    const open = (): void => editor.change(paint(editor.settled.peek(), walls, OPEN));
    return (
      <Button
        label={`Open ${plural(walls.length, 'wall')}`}
        hint="The fewest walls that would join the start and the end"
        icon={Hammer}
        look="outlined"
        onClick={open}
      />
    );
  }
  if (!path) return null;
  const copy = async (): Promise<void> => {
    await copyText(cellsAt(run.trace.maze, path).map(formatCell).join(', '));
    notices.tell(`Copied the path’s ${plural(path.length, 'cell')}, as (level,row,col).`);
  };
  return <Button label="Copy path" icon={Copy} look="adaptive" onClick={() => notices.attempt(copy)} />;
}
