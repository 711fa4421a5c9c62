import { cellAt } from '../maze/maze.ts';
import type { Neighbours } from '../maze/neighbours.ts';

const SQRT3 = Math.sqrt(3);

/** The cost to `end` with no wall or costly cell in the way. It is never too high, as A* requires. */
export function estimator({ grid, diagonal }: Neighbours, end: number): (cell: number) => number {
  const { rows, cols } = grid;
  const [endLevel, endRow, endCol] = cellAt(grid, end);
  return (cell) => {
    const line = (cell / cols) | 0;
    const level = (line / rows) | 0;
    const up = Math.abs(level - endLevel);
    const down = Math.abs(line - level * rows - endRow);
    const across = Math.abs(cell - line * cols - endCol);
    const sum = up + down + across;
    if (!diagonal) return sum;
    const most = Math.max(up, down, across);
    const least = Math.min(up, down, across);
    const middle = sum - most - least;
    return least * SQRT3 + (middle - least) * Math.SQRT2 + (most - middle);
  };
}
