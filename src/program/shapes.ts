// Making a maze into one that a solver can be given.

import { firstAndLastOpen } from '../maze/default-ends.ts';
import { hasCeilings } from '../maze/edges.ts';
import {
  cellAt,
  clampCell,
  indexOf,
  isOpen,
  type Maze,
  OPEN,
  sameCell,
  sameEnds,
  sameSize,
  type Size,
  type Triple,
} from '../maze/maze.ts';
import { blocksOf } from '../maze/rooms.ts';
import type { Shape } from './convention.ts';

export function lastCellOf({ levels, rows, cols }: Size): Triple {
  return [levels - 1, rows - 1, cols - 1];
}

/** Pads it with walls where it must be square, moves the ends where they must be, and opens both. */
export function withShape(maze: Maze, shape: Shape): Maze {
  const side = Math.max(maze.rows, maze.cols, maze.levels);
  const isLone = shape.areEndsApart && maze.cells.length === 1;
  const size = shape.isSquare
    ? {
        levels: shape.dimensions === 3 ? side + Number(isLone) : 1,
        rows: side + Number(isLone),
        cols: side + Number(isLone),
      }
    : { levels: maze.levels, rows: maze.rows, cols: maze.cols + Number(isLone) };
  const cells = Uint8Array.from({ length: size.levels * size.rows * size.cols }, (_, cell) =>
    Number(isOpen(maze, cellAt(size, cell))),
  );
  const [first, last]: Triple[] = [[0, 0, 0], lastCellOf(size)];
  let [start, end] = [shape.hasFreeStart ? maze.start : first, shape.hasFreeEnd ? maze.end : last];
  if (shape.areEndsApart && sameCell(start, end)) [start, end] = [first, last];
  for (const cell of [start, end]) cells[indexOf(size, cell)] = OPEN;
  return { ...size, cells, start, end };
}

/** The cells of these levels, rows and columns. An end that is left out moves to the next one. */
export function keeping(maze: Maze, kept: readonly (readonly number[])[]): Maze {
  const size = { levels: kept[0].length, rows: kept[1].length, cols: kept[2].length };
  const cells = Uint8Array.from({ length: size.levels * size.rows * size.cols }, (_, cell) =>
    Number(isOpen(maze, cellAt(size, cell).map((place, axis) => kept[axis][place]) as Triple)),
  );
  const moved = (cell: Triple): Triple =>
    clampCell(size, cell.map((place, axis) => kept[axis].filter((other) => other < place).length) as Triple);
  return { ...size, cells, start: moved(maze.start), end: moved(maze.end) };
}

export function range(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, i) => from + i);
}

/** Someone's maze as their solver can take it, with what had to change. With no changes it is the same maze. */
export function adaptMaze(source: Maze, shape: Shape): { maze: Maze; changes: string[] } {
  const changes: string[] = [];
  let maze = source;
  const change = (isNeeded: boolean, what: string, make: () => Maze): void => {
    if (!isNeeded) return;
    changes.push(what);
    maze = make();
  };
  const sides = (): number[] => [maze.levels, maze.rows, maze.cols];
  change(shape.dimensions === 2 && maze.levels > 1, `only level ${maze.start[0]}`, () => {
    const { levels, rows, cols, start, end, layout } = maze;
    const [cells, edges] = [maze.cells, maze.edges].map((all) =>
      all?.slice((start[0] * all.length) / levels, ((start[0] + 1) * all.length) / levels),
    );
    const level = { levels: 1, rows, cols, cells: cells!, ...(layout && { layout, edges }) };
    const flatEnd: Triple = [0, end[1], end[2]];
    return {
      ...level,
      start: [0, start[1], start[2]],
      end: isOpen(level, flatEnd) ? flatEnd : firstAndLastOpen(level)[1],
    };
  });
  change(maze.layout === 'rooms' || hasCeilings(maze), 'blocks for its thin walls and ceilings', () => blocksOf(maze));
  change(maze.moreEnds !== undefined, 'one end', () => ({ ...maze, moreEnds: undefined }));
  const isInOrder = maze.start.every((place, axis) => place <= maze.end[axis]);
  const from = shape.hasFreeStart ? [0, 0, 0] : maze.start;
  const to = shape.hasFreeEnd ? sides() : maze.end.map((place) => place + 1);
  change(isInOrder && String([from, to]) !== String([[0, 0, 0], sides()]), 'only what lies between its ends', () =>
    keeping(
      maze,
      from.map((place, axis) => range(place, to[axis])),
    ),
  );
  const shaped = withShape(maze, shape);
  change(!sameSize(shaped, maze), 'walls added to make it square', () => shaped);
  change(!sameEnds(shaped, maze), 'its ends in the corners', () => shaped);
  return { maze, changes };
}
