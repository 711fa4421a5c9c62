import { countWhile } from '../../maze/count-while.ts';
import { IntList } from '../../maze/int-list.ts';
import { NO_CELL } from '../../maze/maze.ts';
import type { Waiting } from '../engine/algorithm.ts';
import { estimateOf } from '../engine/estimate.ts';
import { arrivalAt, openedStep } from './arrival.ts';
import { pathSteps, searchSteps, stepsPerCell } from './steps.ts';
import type { Trace } from './trace.ts';

/** A search as it stood after one step. A cell's look is its two ranks against `opened` and `closed`. */
export interface Snapshot {
  readonly trace: Trace;
  readonly step: number;
  readonly opened: number;
  readonly closed: number;
  /** How many cells of the path are lit, counted from the end. */
  readonly lit: number;
}

export function snapshotAt(trace: Trace, wanted: number): Snapshot {
  const last = searchSteps(trace);
  const step = Math.min(wanted, last + pathSteps(trace));
  if (step >= last) return { trace, step, opened: trace.openedCount, closed: trace.closedCount, lit: step - last };
  const opened = countWhile(trace.openedCount, (i) => openedStep(trace, trace.opened[i]) <= step);
  return { trace, step, opened, closed: Math.ceil(step / stepsPerCell(trace)), lit: 0 };
}

/** The cells that are opened and not closed, in the order in which they were opened. */
export function frontierOf({ trace, opened, closed }: Snapshot): Int32Array {
  if (!trace.algorithm.ranking) return trace.opened.subarray(closed, opened);
  const waiting = new IntList();
  // From the back, because most waiting cells are recent and their number is known.
  for (let i = opened - 1; waiting.length < opened - closed; i--) {
    if (!trace.isClosed(trace.opened[i], closed)) waiting.push(trace.opened[i]);
  }
  return waiting.items.reverse();
}

/** The frontier with the next cell to be taken first. */
export function queueOf(snapshot: Snapshot): Int32Array {
  const { trace } = snapshot;
  const { ranking } = trace.algorithm;
  const frontier = frontierOf(snapshot);
  if (!ranking) return frontier;
  const entries = Array.from(frontier, (cell) => ({
    cell,
    priority: ranking.priority(waitingAt(trace, cell, snapshot.step)),
    // The heap breaks ties in a way of its own, which the trace shows.
    turn: trace.closeRank[cell] || trace.closedCount + trace.openRank[cell],
  }));
  entries.sort((a, b) => a.priority - b.priority || a.turn - b.turn);
  return Int32Array.from(entries, ({ cell }) => cell);
}

/** What stands beside a reached cell in the frontier list: "mark 7", "cost 12". */
export function labelAt(trace: Trace, cell: number, step: number): string {
  return trace.algorithm.ranking?.label(waitingAt(trace, cell, step)) ?? `mark ${trace.markOf(cell)}`;
}

function waitingAt(trace: Trace, cell: number, step: number): Waiting {
  const { cost, since } = arrivalAt(trace, cell, step)!;
  return { cost, since, estimate: estimateOf(trace.neighbours, cell, trace.ends) };
}

/** The cell that the step is about: the one just taken, or the newest cell of the trace back. */
export function currentCell({ trace, closed, lit }: Snapshot): number {
  if (lit > 0) return trace.outcome!.path!.at(-lit)!;
  return closed > 0 ? trace.closed[closed - 1] : NO_CELL;
}

/** How many frontier cells each level has. Levels with none are absent. */
export function frontierByLevel(snapshot: Snapshot): Map<number, number> {
  const { rows, cols } = snapshot.trace.maze;
  const cells = frontierOf(snapshot);
  const counts = new Map<number, number>();
  // Neighbours in the queue are mostly on one level, so whole runs are counted at once.
  for (let i = 0, first = 0; i < cells.length; first = i) {
    const level = Math.floor(cells[i] / (rows * cols));
    while (i < cells.length && Math.floor(cells[i] / (rows * cols)) === level) i++;
    counts.set(level, (counts.get(level) ?? 0) + i - first);
  }
  return counts;
}
