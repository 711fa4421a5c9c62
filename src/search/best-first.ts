import FlatQueue from 'flatqueue';
import { NO_CELL } from '../maze/maze.ts';
import { firstMove } from '../maze/neighbours.ts';
import { type Algorithm, CELLS_PER_SLICE, COST_TOLERANCE, type Finish, type Query, type Ranking } from './algorithm.ts';
import { type Board, FLAG as CLOSED } from './board.ts';
import { estimator } from './estimate.ts';

interface Frontier {
  push(cell: number, priority: number): void;
  pop(): number | undefined;
}

interface Strategy {
  readonly ranking: Ranking;
  readonly createFrontier?: () => Frontier;
  /** What a wave is: the cells taken while the priority stays the same, or while each follows from the one before. */
  readonly waves: 'ties' | 'runs';
}

export function isCheaper(cost: number, knownCost: number): boolean {
  return cost < knownCost - COST_TOLERANCE;
}

/** The loop behind every search that picks its next cell by rank. It stops when the end is taken, not when it is seen. */
export function bestFirst(strategy: Strategy): Pick<Algorithm, 'ranking' | 'search' | 'sources'> {
  return { sources: 1, ranking: strategy.ranking, search: (board, query) => search(board, query, strategy) };
}

function* search(board: Board, query: Query, strategy: Strategy): Generator<void, Finish> {
  const { start, end, flood } = query;
  const takeSlice = sliceTaker(board, query, strategy);
  while (takeSlice()) yield;
  board.waveEnds.push(board.closedCount);
  if (board.isUnseen(end)) return { path: null };
  return { path: board.routeTo(end, start), lastTests: flood ? undefined : 0 };
}

/** Returns a function that takes one slice of cells and says whether there is more to do. */
function sliceTaker(board: Board, { start, end, flood }: Query, strategy: Strategy): () => boolean {
  const { ranking, waves, createFrontier } = strategy;
  const { state, costs, closed, neighbours, waveEnds } = board;
  const { offsets, moves, grid } = neighbours;
  const estimate = estimator(neighbours, end);
  const frontier: Frontier = createFrontier?.() ?? new FlatQueue<number>();
  // The frontier itself keeps track of time where that matters.
  const priorityOf = (cell: number): number =>
    ranking.priority({ cost: costs[cell], estimate: estimate(cell), since: 0 });
  const continuesWave = (cell: number, previous: number): boolean =>
    waves === 'runs' ? board.parentOf(cell) === previous : Math.abs(priorityOf(cell) - priorityOf(previous)) < 1e-4;

  let previous = NO_CELL;
  board.reach(start, 0);
  costs[start] = 0;
  frontier.push(start, 0);

  return () => {
    for (let taken = 0; taken < CELLS_PER_SLICE; taken++) {
      const cell = frontier.pop();
      if (cell === undefined) return false;
      // A cell that got a better route is in the frontier twice.
      if (state[cell] & CLOSED) continue;
      if (previous !== NO_CELL && !continuesWave(cell, previous)) waveEnds.push(board.closedCount);
      state[cell] |= CLOSED;
      closed[board.closedCount++] = previous = cell;
      if (cell === end && !flood) return false;

      for (let exits = neighbours.exits(cell); exits !== 0; exits &= exits - 1) {
        const move = firstMove(exits);
        const next = cell + offsets[move];
        if (state[next] & CLOSED) continue;
        const cost = costs[cell] + moves[move].length * grid.cells[next];
        if (!board.isUnseen(next) && !ranking.replaces(cost, costs[next])) continue;
        board.reach(next, move);
        costs[next] = cost;
        frontier.push(next, priorityOf(next));
      }
    }
    return true;
  };
}
