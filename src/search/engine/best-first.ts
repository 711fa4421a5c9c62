import { cellAt, NO_CELL } from '../../maze/maze.ts';
import { firstMove } from '../../maze/neighbours.ts';
import { type Algorithm, CELLS_PER_SLICE, COST_TOLERANCE, type Finish, type Query, type Ranking } from './algorithm.ts';
import { Buckets } from './buckets.ts';
import { Estimate } from './estimate.ts';
import { type Workspace, FLAG as CLOSED, MOVE_SHIFT, RIM, UNSEEN } from './workspace.ts';

/** The loop behind every search that picks its next cell by rank. It stops when the end is taken, not when it is seen. */
export function bestFirst(ranking: Ranking): Pick<Algorithm, 'ranking' | 'search' | 'sources'> {
  return { sources: 1, ranking, search: (workspace, query) => search(workspace, query, ranking) };
}

function* search(workspace: Workspace, query: Query, ranking: Ranking): Generator<void, Finish> {
  const { start, flood } = query;
  const ranked = new RankedSearch(workspace, query, ranking);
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
  private readonly ranking: Ranking;
  private readonly frontier: Buckets;
  private readonly query: Query;
  private readonly estimate: Estimate;
  private lastCell = NO_CELL;
  private lastPriority = 0.5;

  constructor(workspace: Workspace, query: Query, ranking: Ranking) {
    const { start, ends } = query;
    const { state, neighbours, costs, ranked } = workspace;
    this.workspace = workspace;
    this.ranking = ranking;
    this.frontier = new Buckets(ranking.ties, state.length);
    this.query = query;
    this.estimate = new Estimate(
      neighbours,
      Array.from(ends, (end) => cellAt(neighbours.grid, end)),
    );
    state[start] &= RIM;
    costs[start] = 0;
    ranked.opened.push(start);
    workspace.openedCount = 1;
    this.frontier.push(start, ranking.counts.estimate ? this.estimate.at(start) : 0);
  }

  /** Says whether there is more to do. */
  takeSlice(): boolean {
    const { workspace, frontier, query, estimate } = this;
    const { state, waveEnds, neighbours, costs } = workspace;
    const { opened, closed } = workspace.ranked;
    const { offsets, lengths } = neighbours;
    const { cells } = neighbours.grid;
    const { cost: countsCost, estimate: countsEstimate } = this.ranking.counts;
    // A second route replaces the known one if it costs less than that plus this.
    const slack = { always: Infinity, 'if cheaper': -COST_TOLERANCE, never: -Infinity }[this.ranking.replaces];
    const isByCostAlone = countsCost && !countsEstimate;
    // By cost alone and with moves of one length, the first route to a cell is its cheapest.
    const isFirstRouteKept = slack === -Infinity || (isByCostAlone && !neighbours.diagonal);
    const onlyEnd = query.ends.size === 1 ? [...query.ends][0] : NO_CELL;

    for (let taken = 0; taken < CELLS_PER_SLICE; taken++) {
      const cell = frontier.pop();
      if (cell === NO_CELL) return false;
      // A cell that got a better route is in the frontier twice.
      if (state[cell] & CLOSED) continue;
      if (this.beginsWave(cell)) waveEnds.push(workspace.closedCount);
      state[cell] |= CLOSED;
      closed.push(cell);
      workspace.closedCount++;
      if (this.reached === NO_CELL && (onlyEnd === NO_CELL ? query.ends.has(cell) : cell === onlyEnd)) {
        this.reached = cell;
        if (!query.flood) return false;
      }

      const here = isByCostAlone ? frontier.priority : costs[cell];
      if (countsEstimate) estimate.standOn(cell);
      for (let exits = workspace.exits(cell); exits !== 0; exits &= exits - 1) {
        const move = firstMove(exits);
        const next = cell + offsets[move];
        const bits = state[next];
        if (bits & CLOSED) continue;
        const cost = here + lengths[move] * cells[next];
        if (bits & UNSEEN) {
          opened.push(next);
          workspace.openedCount++;
        } else if (isFirstRouteKept || cost >= costs[next] + slack) continue;
        state[next] = (bits & RIM) | (move << MOVE_SHIFT);
        costs[next] = cost;
        frontier.push(next, (countsCost ? cost : 0) + (countsEstimate ? estimate.after(move) : 0));
      }
    }
    return true;
  }

  /** A wave is the cells of one priority or, where cost does not count, a run in which each follows from the last. */
  private beginsWave(cell: number): boolean {
    const { lastCell, lastPriority } = this;
    this.lastCell = cell;
    this.lastPriority = this.frontier.priority;
    if (lastCell === NO_CELL) return false;
    return this.ranking.counts.cost
      ? this.lastPriority - lastPriority > COST_TOLERANCE
      : this.workspace.parentOf(cell) !== lastCell;
  }
}
