import { hasCosts, type Maze } from '../../maze/maze.ts';
import type { Measure } from '../engine/algorithm.ts';
import { findAlgorithm, type SearchOptions } from '../engine/options.ts';

/**
 * What makes a path the best, and the words for that, for every surface. "Shortest" always means least length.
 * Where moves differ in length or cost, a path with the fewest moves need not be shortest, and is never called so.
 */
export interface Goal {
  readonly measure: Measure;
  /** What the moves add up to, where that may differ from their number. */
  readonly total: 'length' | 'cost' | null;
  readonly onePath: string;
  readonly allPaths: string;
}

const SHORTEST = { onePath: 'a shortest path', allPaths: 'shortest paths' };
const CHEAPEST = { onePath: 'a cheapest path', allPaths: 'cheapest paths' };
const FEWEST_MOVES = { onePath: 'a path with the fewest moves', allPaths: 'paths with the fewest moves' };

export function goalOf(maze: Maze, { algorithm, diagonal }: SearchOptions): Goal {
  const total = hasCosts(maze) ? 'cost' : diagonal ? 'length' : null;
  if (!total) return { measure: 'moves', total, ...SHORTEST };
  const { measure } = findAlgorithm(algorithm);
  return { measure, total, ...(measure === 'moves' ? FEWEST_MOVES : total === 'cost' ? CHEAPEST : SHORTEST) };
}

/** The word for the lowest total. */
export function leastOf({ total }: Goal): string {
  return total === 'cost' ? 'cheapest' : 'shortest';
}
