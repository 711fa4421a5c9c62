import { hasCosts, type Maze } from '../maze/maze.ts';
import { formatNumber, plural } from '../maze/words.ts';
import { COST_TOLERANCE, type Measure } from './algorithm.ts';
import { astar } from './algorithms/astar.ts';
import { bfs } from './algorithms/bfs.ts';
import { Board } from './board.ts';
import { findAlgorithm, type SearchOptions } from './options.ts';
import { type NoPathReason, type Outcome, runSearch } from './run.ts';

export interface Report {
  /** "Shortest path: 18 moves". It claims no more than the algorithm guarantees. */
  readonly headline: string;
  /** How the path compares with the best one, where it may not be the best. */
  readonly comparison: string;
}

export const NO_PATH: Readonly<Record<NoPathReason, string>> = {
  'start-blocked': 'the start is on a wall',
  'end-blocked': 'the end is on a wall',
  unreachable: 'walls cut the end off from the start',
};

/** Finds a best path by `measure` under the movement rule in `options`. */
export function searchBest(maze: Maze, options: SearchOptions, measure: Measure): Generator<void, Outcome> {
  const { id } = measure === 'moves' ? bfs : astar;
  return runSearch(new Board(maze, options), maze, { ...options, algorithm: id, flood: false });
}

/** Puts an outcome into words. It may have to run a second search to learn what the best is. */
export function* report(maze: Maze, options: SearchOptions, outcome: Outcome): Generator<void, Report> {
  if (outcome.reason) return { headline: `No path: ${NO_PATH[outcome.reason]}`, comparison: '' };
  const { name, measure, optimal } = findAlgorithm(options.algorithm);
  const moveCount = outcome.path!.length - 1;
  const moves = plural(moveCount, 'move');
  const cost = outcome.cost!;
  // A path whose every move costs 1 and that has the fewest moves is also the cheapest.
  const bestByBoth = optimal && measure === 'moves' && cost === moveCount;
  const costly = !bestByBoth && hasCosts(maze);

  if (!costly && (bestByBoth || !options.diagonal)) {
    if (optimal) return { headline: `Shortest path: ${moves}`, comparison: '' };
    const extra = moveCount - (yield* searchBest(maze, options, 'moves')).cost!;
    const comparison =
      extra === 0
        ? 'No path is shorter, but that is luck.'
        : `${plural(extra, 'move')} more than the best, ${formatNumber(moveCount - extra)}.`;
    return { headline: `Path found: ${moves}`, comparison };
  }

  const [noun, least] = costly ? ['cost', 'cheapest'] : ['length', 'least'];
  const total = `${noun} ${formatNumber(cost)}`;
  if (optimal && measure === 'cost') {
    return { headline: `${costly ? 'Cheapest' : 'Shortest'} path: ${moves}, ${total}`, comparison: '' };
  }
  const best = (yield* searchBest(maze, options, 'cost')).cost!;
  const against =
    cost - best < COST_TOLERANCE ? `which happens to be the ${least}` : `and the ${least} is ${formatNumber(best)}`;
  return {
    headline: optimal ? `Fewest moves: ${formatNumber(moveCount)}` : `Path found: ${moves}`,
    comparison: `${name} ignores ${noun}: this route has ${total}, ${against}.`,
  };
}
