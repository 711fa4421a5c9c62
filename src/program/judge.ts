// Judges what a solver answers, and nothing else. Any neighbour order and any shortest path is right.

import type { Maze } from '../maze/maze.ts';
import type { MoveRule } from '../maze/moves.ts';
import { Neighbours } from '../maze/neighbours.ts';
import { formatNumber, plural, quote } from '../maze/words.ts';
import { checkPath } from '../search/analysis/check-path.ts';
import { describeFault, firstFault, type Fault } from '../search/analysis/path-fault.ts';
import { solve } from '../search/engine/solve.ts';
import type { Convention } from './convention.ts';
import { type Claim, claimOf, printedBy } from './conventions/answers.ts';
import { ProgramError } from './host.ts';
import type { Result, Stop } from './protocol.ts';
import { keyOf } from './test-mazes.ts';

export interface WrongAnswer {
  readonly kind: Stop['kind'] | 'unreadable' | 'missed-path' | 'false-path' | 'longer' | 'too-short' | 'invalid-path';
  /** One sentence. */
  readonly text: string;
  readonly line?: number;
  /** Where a path goes wrong. */
  readonly fault?: Fault;
}

const MAX_REMEMBERED = 500;
const remembered = new Map<string, number | null>();

export function fewestMoves(maze: Maze, rule: MoveRule): number | null {
  const key = `${rule.diagonal} ${rule.cutCorners} ${keyOf(maze)}`;
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  if (!remembered.has(key)) remembered.set(key, solve(maze, rule).moves);
  return remembered.get(key)!;
}

export function faultOf(claim: NonNullable<Claim>, maze: Maze, rule: MoveRule): WrongAnswer | null {
  const fewest = fewestMoves(maze, rule);
  if ('none' in claim) {
    return fewest === null
      ? null
      : { kind: 'missed-path', text: `It finds no path, but there is one of ${plural(fewest, 'move')}.` };
  }
  const fault = 'path' in claim && firstFault(maze, new Neighbours(maze, rule), claim.path);
  if (fault) {
    const { message, hint } = checkPath(maze, claim.path, rule);
    const why = fault.kind === 'wrong-start' ? describeFault(fault, claim.path, maze) : message;
    return { kind: 'invalid-path', text: ['Its path is not valid.', why, hint].filter(Boolean).join(' '), fault };
  }
  if (fewest === null) return { kind: 'false-path', text: 'It finds a path, but there is none.' };
  const moves = 'path' in claim ? claim.path.length - 1 : 'moves' in claim ? claim.moves : fewest;
  if (moves === fewest) return null;
  return {
    kind: moves > fewest ? 'longer' : 'too-short',
    text: `It answers with ${plural(moves, 'move')}, but the fewest is ${formatNumber(fewest)}.`,
  };
}

export function describeResult(result: Result): string {
  const printed = printedBy(result).trim().split('\n').at(-1);
  const isSilent = result.value === null || result.value === undefined;
  if (isSilent && printed) return `prints ${quote(printed)}`;
  return isSilent ? 'gives nothing' : `returns ${quote(JSON.stringify(result.value)).slice(1, -1)}`;
}

export function judge(result: Result, maze: Maze, { answer, rule }: Convention): WrongAnswer | null {
  const claim = claimOf(result, answer, maze, rule);
  if (claim) {
    const wrong = faultOf(claim, maze, rule);
    const aside = answer.kind === 'cells' ? ` (It ${describeResult(result)}, which is read as a number of cells.)` : '';
    return wrong && { ...wrong, text: wrong.text + aside };
  }
  if (!result.stop) return { kind: 'unreadable', text: `It ${describeResult(result)}, which is no answer.` };
  const { kind, text, line } = result.stop;
  if (kind === 'module') throw new ProgramError(result.stop);
  const where = line > 0 ? ` on line ${line}` : '';
  const sentences = {
    error: `It fails${where}: ${text.replace(/\.$/, '')}.`,
    endless: `It never ends: it was stopped${where} after ${plural(result.steps - 1, 'step')}.`,
    hung: `It never ends: it was stopped after ${text}.`,
    recursion: `It calls itself too deeply${where}.`,
    output: `It prints without end, and was stopped${where}.`,
    memory: `It takes too much memory, and was stopped${where}.`,
  };
  return { kind, text: sentences[kind], line };
}
