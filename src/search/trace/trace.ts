import { countWhile } from '../../maze/count-while.ts';
import { IntList } from '../../maze/int-list.ts';
import { cellAt, indexOf, type Maze, type Triple } from '../../maze/maze.ts';
import { Neighbours } from '../../maze/neighbours.ts';
import type { Algorithm } from '../engine/algorithm.ts';
import { findAlgorithm, type SearchOptions } from '../engine/options.ts';
import { type Outcome, runSearch, runToEnd, targetsOf } from '../engine/run.ts';
import { Workspace } from '../engine/workspace.ts';
import { type Batch, batchCutter } from './batch.ts';

/**
 * The record of one search: the order in which cells were opened and the order in which they were closed.
 * Everything else (parents, marks, the queue at any moment) follows from these, so nothing is ever replayed.
 */
export class Trace {
  readonly maze: Maze;
  readonly options: SearchOptions;
  readonly algorithm: Algorithm;
  readonly neighbours: Neighbours;
  /** The ends that it is searching for. */
  readonly targets: ReadonlySet<number>;
  readonly ends: readonly Triple[];
  readonly opened: Int32Array;
  readonly closed: Int32Array;
  /** Each cell's place in `opened`, counted from 1. It is 0 for a cell that was never reached. */
  readonly openRank: Int32Array;
  /** The same for `closed`. A rank above `closedCount` also means that the cell has not been taken. */
  readonly closeRank: Int32Array;
  /** The cost of the route to each cell in `closed`. Empty for a plain queue. */
  readonly costs: Float64Array;
  readonly waveEnds = new IntList();
  openedCount = 0;
  closedCount = 0;
  /** Null while the search is running. */
  outcome: Outcome | null = null;

  constructor(maze: Maze, options: SearchOptions) {
    const count = maze.cells.length;
    this.maze = maze;
    this.options = options;
    this.algorithm = findAlgorithm(options.algorithm);
    this.neighbours = new Neighbours(maze, options);
    this.targets = targetsOf(maze, maze);
    this.ends = Array.from(this.targets, (end) => cellAt(maze, end));
    const ranked = this.algorithm.ranking !== undefined;
    this.opened = new Int32Array(count);
    this.openRank = new Int32Array(count);
    this.closed = ranked ? new Int32Array(count) : this.opened;
    this.closeRank = ranked ? new Int32Array(count) : this.openRank;
    this.costs = new Float64Array(ranked ? count : 0);
  }

  append({ opened, closed, costs, closedCount, waveEnds }: Batch): void {
    record(opened, this.opened, this.openRank, this.openedCount);
    if (closed.length > 0) {
      record(closed, this.closed, this.closeRank, this.closedCount);
      this.costs.set(costs, this.closedCount);
    }
    this.openedCount += opened.length;
    this.closedCount = closedCount;
    this.waveEnds.append(waveEnds);
  }

  /** Whether the cell is among the first `closedCount` cells taken. */
  isClosed(cell: number, closedCount: number): boolean {
    const rank = this.closeRank[cell];
    return rank > 0 && rank <= closedCount;
  }

  isOpened(cell: number, openedCount: number): boolean {
    const rank = this.openRank[cell];
    return rank > 0 && rank <= openedCount;
  }

  /** Whether the search began at this cell. */
  isSource(cell: number): boolean {
    const { maze } = this;
    return cell === indexOf(maze, maze.start) || (this.algorithm.sources === 2 && this.targets.has(cell));
  }

  /** The wave that holds the cell of this rank in the closing order. */
  waveOf(rank: number): number {
    return countWhile(this.waveEnds.length, (wave) => this.waveEnds.at(wave) < rank);
  }

  /** For a plain queue, a reached cell's mark: its moves from the source, plus 1. */
  markOf(cell: number): number {
    return Math.floor(this.waveOf(this.openRank[cell]) / this.algorithm.sources) + 1;
  }
}

/** Runs a whole search here and now. */
export function traceSearch(maze: Maze, options: SearchOptions): Trace {
  const trace = new Trace(maze, options);
  const workspace = new Workspace(maze, options);
  trace.outcome = runToEnd(runSearch(workspace, maze, options));
  trace.append(batchCutter(workspace, trace.algorithm.ranking !== undefined)());
  return trace;
}

function record(cells: Int32Array, order: Int32Array, ranks: Int32Array, before: number): void {
  order.set(cells, before);
  for (let i = 0; i < cells.length; i++) ranks[cells[i]] = before + i + 1;
}
