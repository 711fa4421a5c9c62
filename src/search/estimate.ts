import type { Triple } from '../maze/maze.ts';
import type { Neighbours } from '../maze/neighbours.ts';

const SQRT3 = Math.sqrt(3);

/** The cost from `cell` to `end` with no wall or costly cell in the way. It is never too high, as A* requires. */
export function estimateOf({ grid, diagonal }: Neighbours, cell: number, end: Triple): number {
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
