import { countOpen, type Maze, OPEN, WALL } from '../maze/maze.ts';
import type { Shape } from './convention.ts';
import { keeping, range, withShape } from './shapes.ts';
import { keyOf } from './test-mazes.ts';

/** The first of these mazes on which the solver fails. */
export type FindFailing = (mazes: readonly Maze[]) => Promise<Maze | undefined>;

const MAZES_PER_CALL = 8;

/** Makes the maze simpler for as long as the solver still fails on it, or until `isLate`. */
export async function shrink(
  failing: Maze,
  shape: Shape,
  findFailing: FindFailing,
  isLate: () => boolean,
): Promise<Maze> {
  const tried = new Set([keyOf(failing)]);
  const simpler = simplerThan(failing, shape)
    .map((maze) => withShape(maze, shape))
    .filter((maze) => weightOf(maze) < weightOf(failing) && tried.size < tried.add(keyOf(maze)).size);
  for (let from = 0; from < simpler.length && !isLate(); from += MAZES_PER_CALL) {
    const next = await findFailing(simpler.slice(from, from + MAZES_PER_CALL));
    if (next) return shrink(next, shape, findFailing, isLate);
  }
  return failing;
}

/** Fewer cells first, and then fewer walls. */
export function weightOf(maze: Maze): number {
  return maze.cells.length + 1 - countOpen(maze) / (maze.cells.length + 1);
}

function simplerThan(maze: Maze, shape: Shape): Maze[] {
  const all = [maze.levels, maze.rows, maze.cols].map((side) => range(0, side));
  const without = (kept: number[][], axis: number): number[][][] =>
    kept[axis].length > 1 ? kept[axis].map((_, place) => kept.with(axis, kept[axis].toSpliced(place, 1))) : [];
  const halves = all.flatMap((places, axis) =>
    places.length > 3
      ? [places.slice(0, places.length >> 1), places.slice(places.length >> 1)].map((half) => all.with(axis, half))
      : [],
  );
  const smaller = shape.isSquare
    ? (shape.dimensions === 3 ? without(all, 0) : [all])
        .flatMap((kept) => without(kept, 1))
        .flatMap((kept) => without(kept, 2))
    : [...halves, ...[0, 1, 2].flatMap((axis) => without(all, axis))];
  const opened = range(0, maze.cells.length).flatMap((cell) =>
    maze.cells[cell] === WALL ? { ...maze, cells: maze.cells.with(cell, OPEN) } : [],
  );
  return [...smaller.map((kept) => keeping(maze, kept)), ...opened];
}
