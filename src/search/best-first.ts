import { cellAt, NO_CELL, type Triple } from '../maze/maze.ts';
import { firstMove } from '../maze/neighbours.ts';
import { type Algorithm, CELLS_PER_SLICE, COST_TOLERANCE, type Finish, type Query, type Ranking } from './algorithm.ts';
import { type Board, FLAG as CLOSED } from './board.ts';
import { estimateOf } from './estimate.ts';
import { Heap } from './heap.ts';

interface Frontier {
  /** Of the cell last taken, where the frontier knows it. */
  readonly priority?: number;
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
  const ranked = new RankedSearch(board, query, strategy);
  while (ranked.takeSlice()) yield;
  board.waveEnds.push(board.closedCount);
  if (board.isUnseen(end)) return { path: null };
  return { path: board.routeTo(end, start), lastTests: flood ? undefined : 0 };
}

// A class, so that every search runs the same compiled methods and not closures made afresh.
class RankedSearch {
  private readonly board: Board;
  private readonly strategy: Strategy;
  private readonly frontier: Frontier;
  private readonly end: Triple;
  private readonly stopAt: number;
  private lastPriority: number;
  private readonly costs: Float64Array;

  constructor(board: Board, { start, end, flood }: Query, strategy: Strategy) {
    this.board = board;
    this.strategy = strategy;
    this.frontier = strategy.createFrontier?.() ?? new Heap();
    this.end = cellAt(board.neighbours.grid, end);
    this.stopAt = flood ? NO_CELL : end;
    board.reach(start, 0);
    this.costs = board.costs;
    this.costs[start] = 0;
    this.frontier.push(start, (this.lastPriority = this.priorityOf(start)));
  }

  /** Says whether there is more to do. */
  takeSlice(): boolean {
    const { board, frontier } = this;
    const { state, closed } = board;
    for (let taken = 0; taken < CELLS_PER_SLICE; taken++) {
      const cell = frontier.pop();
      if (cell === undefined) return false;
      // A cell that got a better route is in the frontier twice.
      if (state[cell] & CLOSED) continue;
      if (board.closedCount > 0 && !this.continuesWave(cell, closed[board.closedCount - 1]))
        board.waveEnds.push(board.closedCount);
      state[cell] |= CLOSED;
      closed[board.closedCount++] = cell;
      if (cell === this.stopAt) return false;
      this.expand(cell);
    }
    return true;
  }

  private expand(cell: number): void {
    const { board, costs } = this;
    const { state, neighbours } = board;
    for (let exits = board.exits(cell); exits !== 0; exits &= exits - 1) {
      const move = firstMove(exits);
      const next = cell + neighbours.offsets[move];
      if (state[next] & CLOSED) continue;
      const cost = costs[cell] + neighbours.lengths[move] * neighbours.grid.cells[next];
      if (!board.isUnseen(next) && !this.strategy.ranking.replaces(cost, costs[next])) continue;
      board.reach(next, move);
      costs[next] = cost;
      this.frontier.push(next, this.priorityOf(next));
    }
  }

  private priorityOf(cell: number): number {
    const {
      costs,
      board: { neighbours },
    } = this;
    // A frontier that goes by time keeps that order itself.
    return this.strategy.ranking.priority({
      cost: costs[cell],
      estimate: estimateOf(neighbours, cell, this.end),
      since: 0,
    });
  }

  private continuesWave(cell: number, previous: number): boolean {
    if (this.strategy.waves === 'runs') return this.board.parentOf(cell) === previous;
    const before = this.lastPriority;
    this.lastPriority = this.frontier.priority!;
    return Math.abs(this.lastPriority - before) < 1e-4;
  }
}
