// Finds a solver's convention by trying the likely ones on a few tiny mazes.

import { MazeError } from '../../maze/error.ts';
import type { Maze } from '../../maze/maze.ts';
import type { MoveRule } from '../../maze/moves.ts';
import { callFor } from '../calls.ts';
import {
  type Answering,
  type Calling,
  type Convention,
  describeCalling,
  type Hints,
  isPassed,
  RULES,
  shapeOf,
} from '../convention.ts';
import { type Host, ProgramError } from '../host.ts';
import { describeResult, faultOf, fewestMoves } from '../judge.ts';
import type { Result } from '../protocol.ts';
import { comparesText } from './alphabets.ts';
import { answeringsOf, claimOf } from './answers.ts';
import { callingsOf } from './callings.ts';
import { rankEntries } from './entries.ts';
import { probesFor } from './probes.ts';

const CALLINGS_PER_ROUND = 8;
/** A call that has to be stopped is slow. After this many, the fault is taken to be the program's. */
const MAX_HALTS = 30;
/** For a solver with a fault: how many more right answers make the rarer convention the likelier. */
const LEAD = { forColumnFirst: 1.5, forBackwards: 2.5, forOtherRule: 3.5 };

interface Trial {
  readonly convention: Convention;
  readonly results: readonly Result[];
  /** Of the mazes with a path of at least one move, and of all. */
  readonly rightPaths: number;
  readonly right: number;
  readonly isPerfect: boolean;
  /** Whether the answers depend on the maze. A solver with a fault still fits. */
  readonly fits: boolean;
}

/** A convention, with what in its answers would be right if it were meant. Unless a hint says so, it is not. */
export interface Learnt {
  readonly convention: Convention;
  readonly otherRule?: MoveRule;
  readonly isBackwards?: boolean;
}

function settle({ convention, isPerfect }: Trial, hints: Hints): Learnt {
  const rule = hints.moves ? RULES[hints.moves] : convention.rule;
  const isBackwards = convention.answer.isBackwards && !hints.isBackwards;
  const answer = isBackwards ? { ...convention.answer, isBackwards: false, omitsStart: false } : convention.answer;
  const otherRule = isPerfect && rule !== convention.rule ? convention.rule : undefined;
  return { convention: { ...convention, answer, rule }, otherRule, isBackwards };
}

export async function learnConvention(host: Host, hints: Hints, abort?: AbortSignal): Promise<Learnt> {
  const entries = [...rankEntries(host.inventory.entries, hints.entry), ...(hints.entry === undefined ? [null] : [])];
  const trials: Trial[] = [];
  for (const entry of entries) {
    const best = await bestTrial(callingsOf(entry, host, hints), host, hints, abort);
    // A function that only says yes or no may be a wrapper round the one that is meant.
    if (best?.fits && best.convention.answer.kind !== 'boolean') return settle(best, hints);
    if (best) trials.push(best);
    if (best && (isStuck(best) || 2 * best.results.filter(isHalted).length > best.results.length)) break;
  }
  // A broken solver comes before its helper, whose yes or no may be right by chance.
  const likeliest =
    trials.find(({ isPerfect }) => isPerfect) ??
    trials.find((trial) => trial.fits || missingModuleOf(trial) || isBroken(trial, host));
  const missing = likeliest && !likeliest.fits && missingModuleOf(likeliest);
  if (missing) throw new ProgramError(missing);
  if (likeliest) return settle(likeliest, hints);
  throw noFit(trials, host);
}

/** Whether it fails in a way that no other convention would mend. In doubt it is not blamed. */
function isBroken({ results, convention }: Trial, { source }: Host): boolean {
  const some = (pattern: RegExp): boolean => results.some(({ stop }) => pattern.test(stop?.text ?? ''));
  if (some(/^(Name|Reference|UnboundLocal)Error/) || results.some(isHalted)) return true;
  // It goes further in a larger maze, and nothing suggests that it looks for a mark.
  const searches = new Set(results.map(({ steps }) => steps)).size > 2;
  const knowsEnd = isPassed(convention, 'end') || !(comparesText(source) || /[=!]= ?[2-9]/.test(source));
  const answers = new Set(results.flatMap((result) => (result.stop ? [] : describeResult(result))));
  return searches && knowsEnd && answers.size <= 2 && !some(/^(Attribute|Value|Key)Error|not a function|not iterable/);
}

function missingModuleOf({ results }: Trial): Result['stop'] {
  return results.find(({ stop }) => stop?.kind === 'module')?.stop;
}

function isHalted({ stop }: Result): boolean {
  return Boolean(stop) && stop!.kind !== 'error' && stop!.kind !== 'module';
}

/** Each hang takes seconds, so no more are risked. */
function isStuck({ results }: Trial): boolean {
  return results.some(({ stop }) => stop?.kind === 'hung' || stop?.kind === 'memory');
}

function noFit(trials: readonly Trial[], { inventory }: Host): MazeError {
  if (trials.length === 0) {
    const found = inventory.entries.map(({ name, params }) => `${name}(${params.map((slot) => slot.name).join(', ')})`);
    return new MazeError(
      `Found no function that takes a grid, such as solve(grid, start, end).${found.length > 0 ? ` There is ${found.join(', ')}.` : ''}`,
    );
  }
  const [{ convention, results }] = trials;
  const [first] = results;
  const gave = first.stop
    ? `fails with ${first.stop.text}${first.stop.line > 0 ? ` on line ${first.stop.line}` : ''}`
    : describeResult(first);
  const tried = convention.isFilter
    ? 'It must print the moves, the path or "no path".'
    : `Tried ${trials.map((trial) => trial.convention.entry?.name ?? 'the whole program').join(', ')}: with 2D and 3D grids of numbers and of characters, with the ends as cells, numbers, marks and corners, and for a path, a count or a boolean.`;
  return new MazeError(
    `No way to call the program gives a right answer. ${tried} The likeliest was ${describeCalling(convention)}. On a maze of two cells, that ${gave}.`,
  );
}

async function bestTrial(
  callings: readonly Calling[],
  host: Host,
  hints: Hints,
  abort?: AbortSignal,
): Promise<Trial | null> {
  let best: Trial | null = null;
  let halts = 0;
  const effortOf = ({ results }: Trial): number =>
    results.reduce((sum, result) => sum + Math.min(result.steps, 50) * (result.stop && !isHalted(result) ? 0.5 : 1), 0);
  const meritsOf = (trial: Trial): number[] => [
    Number(trial.fits),
    // The mazes with no path count too: a solver that cannot see the walls finds many a right path by chance.
    trial.fits ? trial.right - rarityOf(trial.convention) : 0,
    trial.fits ? trial.rightPaths : effortOf(trial),
  ];
  // The likeliest is mostly right, so the rounds begin small.
  for (
    let from = 0, count = 1;
    from < callings.length;
    from += count, count = Math.min(2 * count, CALLINGS_PER_ROUND)
  ) {
    abort?.throwIfAborted();
    const round = callings
      .slice(from, from + count)
      .map((calling) => ({ calling, probes: probesFor(shapeOf(calling)) }));
    const all = await host.call(
      round.flatMap(({ calling, probes }) => probes.map((maze) => callFor(maze, calling, host.inventory))),
    );
    for (const { calling, probes } of round) {
      const results = all.splice(0, probes.length);
      if (results.length === 0) break;
      const trial = bestReading(calling, probes, results, hints);
      if (trial.isPerfect) return trial;
      if (!best || isGreater(meritsOf(trial), meritsOf(best))) best = trial;
      if (isStuck(trial)) return best.fits ? best : trial;
      halts += results.filter(({ stop }) => stop && stop.kind !== 'error').length;
    }
    if (halts > MAX_HALTS) break;
  }
  return best;
}

function rarityOf({ axes, answer }: Convention): number {
  return (axes[0] === 2 ? LEAD.forColumnFirst : 0) + (answer.isBackwards ? LEAD.forBackwards : 0);
}

function isGreater(a: readonly number[], b: readonly number[]): boolean {
  const place = a.findIndex((merit, i) => merit !== b[i]);
  return place >= 0 && a[place] > b[place];
}

/** The same results are read in every way and under every rule, which needs no more calls. */
function bestReading(calling: Calling, probes: readonly Maze[], results: readonly Result[], hints: Hints): Trial {
  const answerings = answeringsOf(results, calling, hints);
  const fallback: Answering = {
    kind: hints.answer ?? 'path',
    from: calling.entry ? 'value' : 'print',
    axes: calling.axes,
  };
  const trials = Object.values(RULES).flatMap((rule) =>
    (answerings.length > 0 ? answerings : [fallback]).map((answer): Trial => {
      const judged = results.map((result, place) => {
        const [maze, claim] = [probes[place], claimOf(result, answer, probes[place], rule)];
        return { moves: fewestMoves(maze, rule), isRight: claim !== undefined && faultOf(claim, maze, rule) === null };
      });
      const right = judged.filter(({ isRight }) => isRight);
      const rightPaths = right.filter(({ moves }) => moves).length;
      const fits =
        rightPaths > 0 &&
        new Set(right.map(({ moves }) => (answer.kind === 'boolean' ? moves === null : moves))).size > 1;
      return {
        convention: { ...calling, answer, rule },
        results,
        rightPaths,
        right: right.length,
        fits,
        isPerfect: right.length === probes.length,
      };
    }),
  );
  // A solver that moves diagonally against the stated rule is still read as what it is.
  const meritsOf = ({ isPerfect, fits, right, convention }: Trial): number[] => [
    Number(fits),
    Number(fits && convention.answer.kind === 'path' && convention.answer.from === 'value'),
    Number(isPerfect),
    right - (convention.rule === RULES[hints.moves ?? 'straight'] ? 0 : LEAD.forOtherRule),
  ];
  return trials.reduce((best, trial) => (isGreater(meritsOf(trial), meritsOf(best)) ? trial : best));
}
