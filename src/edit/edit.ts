import { IntList } from '../maze/int-list.ts';
import { type Maze, sameSize, type Triple } from '../maze/maze.ts';

/** Plain data that turns one maze into another: the cells that differ or, where that is smaller, the whole maze. */
export type Edit =
  | { readonly maze: Maze }
  | { readonly indices: Int32Array; readonly values: Uint8Array; readonly start: Triple; readonly end: Triple };

const BYTES_PER_CHANGED_CELL = 5;

export function editBetween(from: Maze, to: Maze): Edit {
  if (!sameSize(from, to)) return { maze: to };
  const changed = new IntList();
  const [before, after] = [from.cells, to.cells];
  for (let i = before === after ? after.length : 0; i < after.length; i++) {
    if (before[i] === after[i]) continue;
    changed.push(i);
    if (changed.length * BYTES_PER_CHANGED_CELL > after.length) return { maze: to };
  }
  const indices = changed.items.slice();
  return { indices, values: Uint8Array.from(indices, (cell) => after[cell]), start: to.start, end: to.end };
}

export function applyEdit(maze: Maze, edit: Edit): Maze {
  if ('maze' in edit) return edit.maze;
  const cells = maze.cells.slice();
  edit.indices.forEach((cell, i) => (cells[cell] = edit.values[i]));
  return { ...maze, cells, start: edit.start, end: edit.end };
}

export function bytesOf(edit: Edit): number {
  return 'maze' in edit ? edit.maze.cells.length : edit.indices.length * BYTES_PER_CHANGED_CELL;
}
