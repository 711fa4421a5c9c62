import { NO_CELL } from '../../maze/maze.ts';
import { firstMove } from '../../maze/neighbours.ts';
import { isReplaced } from '../engine/algorithm.ts';
import type { SearchTrace } from './search-trace.ts';
import { searchSteps, takeStep } from './steps.ts';
import type { Arrival } from './trace.ts';

const AT_SOURCE: Arrival = { parent: NO_CELL, since: 0, cost: 0 };

/** Every neighbour test up to `step` that found `cell` open and not yet taken, earliest first. */
function offersTo(trace: SearchTrace, cell: number, step: number): Arrival[] {
  const { neighbours, closeRank, costs, maze } = trace;
  const lastStep = Math.min(step, searchSteps(trace));
  const before = trace.isClosed(cell, trace.closedCount) ? closeRank[cell] - 1 : trace.closedCount;
  const offers: Arrival[] = [];
  for (let exits = neighbours.exits(cell); exits !== 0; exits &= exits - 1) {
    const move = firstMove(exits);
    const parent = cell + neighbours.offsets[move];
    if (!trace.isClosed(parent, before)) continue;
    const since = takeStep(trace, closeRank[parent]) + neighbours.opposites[move] + 1;
    const cost = costs.length > 0 ? costs[closeRank[parent] - 1] + neighbours.lengths[move] * maze.cells[cell] : 0;
    if (since <= lastStep) offers.push({ parent, since, cost });
  }
  return offers.sort((a, b) => a.since - b.since);
}

/** The step at which a reached cell first joined the frontier. */
export function openedStep(trace: SearchTrace, cell: number): number {
  return trace.isSource(cell) ? 0 : offersTo(trace, cell, Infinity)[0].since;
}

/** The parent that a cell has at `step`, or null if the search has not reached it by then. */
export function arrivalAt(trace: SearchTrace, cell: number, step: number): Arrival | null {
  if (trace.openRank[cell] === 0) return null;
  if (trace.isSource(cell)) return AT_SOURCE;
  const offers = offersTo(trace, cell, step);
  if (offers.length === 0) return null;
  const { ranking } = trace.algorithm;
  return offers.reduce((known, offer) => (ranking && isReplaced(ranking, offer.cost, known.cost) ? offer : known));
}
