import { cellAt, type Grid, indexOf, isOpen, type Maze, type Triple } from '../maze/maze.ts';
import type { Neighbours } from '../maze/neighbours.ts';
import type { Finish } from './algorithm.ts';
import type { Board } from './board.ts';
import { findAlgorithm, type SearchOptions } from './options.ts';

export type NoPathReason = 'start-blocked' | 'end-blocked' | 'unreachable';
export type Ends = Pick<Maze, 'start' | 'end'>;

export interface Outcome extends Finish {
  readonly reason: NoPathReason | null;
  readonly cost: number | null;
  readonly visited: number;
  readonly expanded: number;
}

/** The one step-wise search behind the worker, the CLI and the library. The board holds its record as it goes. */
export function* runSearch(board: Board, ends: Ends, options: SearchOptions): Generator<void, Outcome> {
  const { grid } = board.neighbours;
  board.reset();
  const blocked = blockedEnd(grid, ends);
  if (blocked) return { path: null, reason: blocked, cost: null, visited: 0, expanded: 0 };
  const { flood, rebuild } = options;
  const query = { start: indexOf(grid, ends.start), end: indexOf(grid, ends.end), flood, rebuild };
  const finish = yield* findAlgorithm(options.algorithm).search(board, query);
  return {
    ...finish,
    reason: finish.path ? null : 'unreachable',
    cost: finish.path && costOf(board.neighbours, finish.path),
    visited: board.openedCount,
    expanded: board.closedCount,
  };
}

export function runToEnd<Result>(steps: Generator<unknown, Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

function blockedEnd(grid: Grid, { start, end }: Ends): NoPathReason | null {
  if (!isOpen(grid, start)) return 'start-blocked';
  return isOpen(grid, end) ? null : 'end-blocked';
}

export function costOf({ grid, diagonal }: Neighbours, path: Int32Array): number {
  const lengthOf = (from: Triple, to: Triple): number => Math.hypot(from[0] - to[0], from[1] - to[1], from[2] - to[2]);
  let cost = 0;
  for (let i = 1; i < path.length; i++) {
    cost += (diagonal ? lengthOf(cellAt(grid, path[i - 1]), cellAt(grid, path[i])) : 1) * grid.cells[path[i]];
  }
  return cost;
}
