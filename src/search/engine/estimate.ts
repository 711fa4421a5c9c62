import type { Triple } from '../../maze/maze.ts';
import type { Neighbours } from '../../maze/neighbours.ts';

const SQRT3 = Math.sqrt(3);

/** The cost from `cell` to the nearest end with nothing in the way. It is never too high, as A* requires. */
export function estimateOf(neighbours: Neighbours, cell: number, ends: readonly Triple[]): number {
  let least = distanceTo(neighbours, cell, ends[0]);
  for (let i = 1; i < ends.length; i++) least = Math.min(least, distanceTo(neighbours, cell, ends[i]));
  return least;
}

function distanceTo({ grid, diagonal }: Neighbours, cell: number, end: Triple): number {
  const { rows, cols } = grid;
  const line = (cell / cols) | 0;
  const level = (line / rows) | 0;
  const up = Math.abs(level - end[0]);
  const down = Math.abs(line - level * rows - end[1]);
  const across = Math.abs(cell - line * cols - end[2]);
  const sum = up + down + across;
  if (!diagonal) return sum;
  const most = Math.max(up, down, across);
  const least = Math.min(up, down, across);
  const middle = sum - most - least;
  return least * SQRT3 + (middle - least) * Math.SQRT2 + (most - middle);
}
