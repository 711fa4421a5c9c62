import { cellAt, NO_CELL, type Triple } from '../../maze/maze.ts';
import { firstMove } from '../../maze/neighbours.ts';
import { type Algorithm, CELLS_PER_SLICE, COST_TOLERANCE, type Finish, type Query, type Ranking } from './algorithm.ts';
import { type Workspace, FLAG as CLOSED } from './workspace.ts';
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
  return { sources: 1, ranking: strategy.ranking, search: (workspace, query) => search(workspace, query, strategy) };
}

function* search(workspace: Workspace, query: Query, strategy: Strategy): Generator<void, Finish> {
  const { start, flood } = query;
  const ranked = new RankedSearch(workspace, query, strategy);
  while (ranked.takeSlice()) yield;
  workspace.waveEnds.push(workspace.closedCount);
  if (ranked.reached === NO_CELL) return { path: null };
  return { path: workspace.routeTo(ranked.reached, start), lastTests: flood ? undefined : 0 };
}

// A class, so that every search runs the same compiled methods and not closures made afresh.
class RankedSearch {
  /** The first end to be taken. */
  reached = NO_CELL;
  private readonly workspace: Workspace;
  private readonly strategy: Strategy;
  private readonly frontier: Frontier;
  private readonly query: Query;
  private readonly ends: readonly Triple[];
  private lastPriority: number;
  private readonly costs: Float64Array;

  constructor(workspace: Workspace, query: Query, strategy: Strategy) {
    const { start, ends } = query;
    this.workspace = workspace;
    this.strategy = strategy;
    this.frontier = strategy.createFrontier?.() ?? new Heap();
    this.query = query;
    this.ends = Array.from(ends, (end) => cellAt(workspace.neighbours.grid, end));
    workspace.reach(start, 0);
    this.costs = workspace.costs;
    this.costs[start] = 0;
    this.frontier.push(start, (this.lastPriority = this.priorityOf(start)));
  }

  /** Says whether there is more to do. */
  takeSlice(): boolean {
    const { workspace, frontier } = this;
    const { state, closed } = workspace;
    for (let taken = 0; taken < CELLS_PER_SLICE; taken++) {
      const cell = frontier.pop();
      if (cell === undefined) return false;
      // A cell that got a better route is in the frontier twice.
      if (state[cell] & CLOSED) continue;
      if (workspace.closedCount > 0 && !this.continuesWave(cell, closed[workspace.closedCount - 1]))
        workspace.waveEnds.push(workspace.closedCount);
      state[cell] |= CLOSED;
      closed[workspace.closedCount++] = cell;
      if (this.reached === NO_CELL && this.query.ends.has(cell)) {
        this.reached = cell;
        if (!this.query.flood) return false;
      }
      this.expand(cell);
    }
    return true;
  }

  private expand(cell: number): void {
    const { workspace, costs } = this;
    const { state, neighbours } = workspace;
    for (let exits = workspace.exits(cell); exits !== 0; exits &= exits - 1) {
      const move = firstMove(exits);
      const next = cell + neighbours.offsets[move];
      if (state[next] & CLOSED) continue;
      const cost = costs[cell] + neighbours.lengths[move] * neighbours.grid.cells[next];
      if (!workspace.isUnseen(next) && !this.strategy.ranking.replaces(cost, costs[next])) continue;
      workspace.reach(next, move);
      costs[next] = cost;
      this.frontier.push(next, this.priorityOf(next));
    }
  }

  private priorityOf(cell: number): number {
    const {
      costs,
      workspace: { neighbours },
    } = this;
    // A frontier that goes by time keeps that order itself.
    return this.strategy.ranking.priority({
      cost: costs[cell],
      estimate: estimateOf(neighbours, cell, this.ends),
      since: 0,
    });
  }

  private continuesWave(cell: number, previous: number): boolean {
    if (this.strategy.waves === 'runs') return this.workspace.parentOf(cell) === previous;
    const before = this.lastPriority;
    this.lastPriority = this.frontier.priority!;
    return Math.abs(this.lastPriority - before) < 1e-4;
  }
}
