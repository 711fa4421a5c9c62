import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Marker, paint, placeMarker } from '../edit/changes.ts';
import { lineBetween } from '../edit/line.ts';
import { clampCell, contains, indexOf, OPEN, sameCell, type Triple, WALL } from '../maze/maze.ts';
import type { Answer } from './answer.ts';
import type { Display } from './display.ts';
import type { Editor } from './editor.ts';

export type Tool = 'inspect' | 'wall' | 'erase' | 'cost' | 'start' | 'end' | 'path';

/** One press, drag and release. It is one edit. */
export interface Stroke {
  /** The cell may lie outside the maze. */
  readonly extend: (cell: Triple) => void;
  readonly finish: () => void;
  readonly cancel: () => void;
}

export interface Tools {
  readonly tool: Signal<Tool>;
  /** What the cost brush paints. */
  readonly cost: Signal<number>;
  /** Whether a press on a marker picks it up. The tools that only look leave it where it is. */
  readonly picksUp: () => boolean;
  readonly markerAt: (cell: Triple) => Marker | null;
  /** While a path is being drawn, undo takes back its last cell and leaves the maze alone. */
  readonly undo: () => void;
  readonly canUndo: ReadonlySignal<boolean>;
  readonly begin: (cell: Triple, held?: Marker | null) => Stroke;
}

export function createTools(editor: Editor, display: Display, answer: Answer): Tools {
  const tool = signal<Tool>('wall');
  const cost = signal(5);
  // A drawing belongs to its maze.
  computed(() => editor.label.value.id).subscribe(() => {
    if (tool.peek() === 'path') tool.value = 'wall';
  });

  /** `move` gets each cell in turn, with the one before it. */
  const strokeOf = (first: Triple, move: (to: Triple, from: Triple) => void): Stroke => {
    const base = editor.settled.peek();
    // An undo or a load in mid-stroke leaves the stroke with nothing to apply to.
    const isLive = (): boolean => editor.settled.peek() === base;
    let last = first;
    move(first, first);
    return {
      extend(cell) {
        if (isLive() && !sameCell(cell, last)) move(cell, last);
        last = cell;
      },
      finish: () => editor.change(editor.maze.peek()),
      cancel: () => editor.draft(null),
    };
  };
  const inside = (from: Triple, to: Triple): Triple[] =>
    lineBetween(from, to).filter((cell) => contains(editor.maze.peek(), cell));

  const brush =
    (value: number) =>
    (to: Triple, from: Triple): void => {
      const maze = editor.maze.peek();
      editor.draft(
        paint(
          maze,
          inside(from, to).map((cell) => indexOf(maze, cell)),
          value,
        ),
      );
    };
  // Placed afresh on the settled maze each time, so that a marker opens only the wall it is dropped on.
  const carry =
    (marker: Marker) =>
    (to: Triple): void => {
      const maze = editor.settled.peek();
      const cell = clampCell(maze, to);
      editor.draft(sameCell(cell, maze[marker]) ? maze : placeMarker(maze, marker, cell));
    };
  const draw = (to: Triple, from: Triple): void => inside(from, to).forEach(answer.drawTo);

  const picksUp = (): boolean => tool.peek() !== 'path' && tool.peek() !== 'inspect';

  return {
    tool,
    picksUp,
    canUndo: computed(() => (tool.value === 'path' ? (answer.cells.value?.length ?? 0) > 1 : editor.canUndo.value)),
    undo() {
      const before = answer.cells.peek()?.at(-2);
      if (tool.peek() !== 'path') editor.undo();
      else if (before) answer.drawTo(before);
    },
    cost,
    markerAt: (cell) =>
      (['start', 'end'] as const).find((marker) => sameCell(editor.maze.peek()[marker], cell)) ?? null,
    begin(cell, held) {
      const moves = {
        inspect: (to: Triple) => display.inspect(to),
        wall: brush(WALL),
        erase: brush(OPEN),
        cost: brush(cost.peek()),
        start: carry('start'),
        end: carry('end'),
        path: draw,
      };
      // In the Stack view any slab can be pressed, and the plan follows.
      if (display.view.peek().mode === 'stack') display.setView({ level: cell[0] });
      return strokeOf(cell, moves[held && picksUp() ? held : tool.peek()]);
    },
  };
}
