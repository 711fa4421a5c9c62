import type { Triple } from '../../maze/maze.ts';
import { openLength } from './open-length.ts';

/** The cost to the nearest end with nothing in the way. It is never too high, as A* requires. */
export function estimateOf(cell: Triple, ends: readonly Triple[], diagonal: boolean): number {
  return ends.reduce((nearest, end) => {
    const [up, down, across] = end.map((place, axis) => Math.abs(place - cell[axis]));
    return Math.min(nearest, diagonal ? openLength(up, down, across) : up + down + across);
  }, Infinity);
}
