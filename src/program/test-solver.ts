// Tries a solver on aimed mazes, and shrinks the first on which it fails.

import { countOpen, type Maze } from '../maze/maze.ts';
import { formatNumber } from '../maze/words.ts';
import { callFor } from './calls.ts';
import { type Convention, type Shape, shapeOf } from './convention.ts';
import type { Host } from './host.ts';
import { judge, type WrongAnswer } from './judge.ts';
import type { Call } from './protocol.ts';
import { type ProgramRun, recordRun } from './record.ts';
import { range } from './shapes.ts';
import { type FindFailing, shrink, weightOf } from './shrink.ts';
import { AIMS, MAZE_COUNT, testMazes } from './test-mazes.ts';

export interface TestOptions {
  readonly seed: number;
  readonly abort?: AbortSignal;
  readonly onProgress?: (share: number, doing: string) => void;
}

export interface TestReport {
  /** How many mazes it was tried on. */
  readonly mazes: number;
  readonly failure: { readonly maze: Maze; readonly run: ProgramRun; readonly kind: WrongAnswer['kind'] } | null;
  /** What was tried or, after a failure, what is wrong. */
  readonly message: string;
}

const MAZES_PER_CALL = 50;
/** For a command, which starts afresh for every maze. */
const FEWER_MAZES = { count: 200, perCall: 8 };
const SHRINK_MILLISECONDS = 12_000;
/** Shrinking may stop short of the smallest maze, so it starts again from other failures while it is above this. */
const SMALL_ENOUGH = 6;
/** On fewer open cells than this, no solver is just slow. */
const TIRING_CELLS = 12;
const MAX_SHRINKS = 6;
/** What tells a slow solver from one that never ends. */
const PATIENT_STEPS = 3_000_000;

export async function testSolver(
  host: Host,
  convention: Convention,
  { seed, abort, onProgress }: TestOptions,
): Promise<TestReport> {
  const shape = shapeOf(convention);
  const [count, perCall] = host.isSlow ? [FEWER_MAZES.count, FEWER_MAZES.perCall] : [MAZE_COUNT, MAZES_PER_CALL];
  const judgeAll = async (mazes: readonly Maze[], more?: Partial<Call>): Promise<(WrongAnswer | null)[]> => {
    abort?.throwIfAborted();
    const results = await host.call(mazes.map((maze) => callFor(maze, convention, host.inventory, more)));
    return results.map((result, place) => judge(result, mazes[place], convention));
  };
  const findFailing: FindFailing = async (mazes) => mazes[(await judgeAll(mazes)).findIndex(Boolean)];

  const series = testMazes(shape, convention.rule, seed, count);
  let [drawn, tried, shrinks, deadline, slowFrom] = [0, 0, 0, Infinity, Infinity];
  let smallest: Maze | null = null;
  const isLate = (): boolean => performance.now() > deadline;
  const isSettled = (): boolean =>
    smallest !== null && (smallest.cells.length <= SMALL_ENOUGH || shrinks >= MAX_SHRINKS || isLate());
  while (drawn < count && !isSettled()) {
    onProgress?.(
      drawn / count,
      smallest ? 'Looking for a smaller maze…' : `Maze ${formatNumber(drawn + 1)} of ${formatNumber(count)}`,
    );
    const drawnNow = range(drawn, Math.min(count, drawn + perCall)).map(() => series.next().value!);
    const mazes = drawnNow.filter((maze) => countOpen(maze) < slowFrom);
    drawn += drawnNow.length;
    for (const [place, wrong] of (mazes.length > 0 ? await judgeAll(mazes) : []).entries()) {
      const maze = mazes[place];
      if (isSettled() || countOpen(maze) >= slowFrom) continue;
      if (!smallest) tried++;
      if (!wrong) continue;
      const isTiring = wrong.kind === 'endless' && !smallest && countOpen(maze) > TIRING_CELLS;
      if (isTiring && !(await judgeAll([maze], { maxSteps: PATIENT_STEPS }))[0]) {
        slowFrom = countOpen(maze);
        continue;
      }
      deadline = Math.min(deadline, performance.now() + SHRINK_MILLISECONDS);
      const shrunk = await shrink(maze, shape, findFailing, isLate);
      if (!smallest || weightOf(shrunk) < weightOf(smallest)) smallest = shrunk;
      shrinks++;
    }
  }
  if (!smallest) return { mazes: tried, failure: null, message: describePass(tried, shape, slowFrom) };
  const run = await recordRun(host, convention, smallest);
  const message = run.wrong
    ? run.message
    : 'It failed on this maze once and passed the next time, so its answer is not always the same.';
  return { mazes: tried, failure: { maze: smallest, run, kind: run.wrong?.kind ?? 'unreadable' }, message };
}

function describePass(count: number, shape: Shape, slowFrom: number): string {
  const trivial = shape.areEndsApart ? '' : `, and in ${shape.hasFreeEnd ? 'some' : 'one'} they were the same cell`;
  const slow = Number.isFinite(slowFrom)
    ? ` It is far slower than a breadth-first search, so mazes with ${slowFrom} open cells or more were left out.`
    : '';
  return `Right on all ${formatNumber(count)} mazes: ${AIMS}. The start and the end were always open${trivial}.${slow}`;
}
