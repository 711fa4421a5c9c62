// Judges whatever is handed in, by what the search promises.

import { countOpen, endsOf, type Maze, type Triple } from '../../maze/maze.ts';
import { runToEnd } from '../../maze/stepwise.ts';
import { formatNumber, plural } from '../../maze/words.ts';
import type { WrittenAnswer } from '../../maze/written-answer.ts';
import { findAlgorithm, type SearchOptions } from '../engine/options.ts';
import { goalOf } from '../explain/goal.ts';
import { NO_PATH, searchBest } from '../explain/report.ts';
import { checkDistances, ROUNDING, routeDrawn } from './check-matrix.ts';
import { checkOrder } from './check-order.ts';
import { judgePath, type PathVerdict, type Verdict } from './check-path.ts';

/** A verdict on a path, or with the same fields on another form of answer. */
export interface AnswerVerdict extends Omit<PathVerdict, 'verdict'> {
  readonly form: WrittenAnswer['form'];
  readonly verdict: Verdict['verdict'] | 'right' | 'wrong';
  /** Where an order or a matrix first goes wrong. */
  readonly cell?: Triple;
}

type Finding = Pick<AnswerVerdict, 'correct' | 'message' | 'cell'> & {
  readonly hint?: string;
  readonly place?: number;
};

/** Of several readings of one text, a right one counts. Otherwise the one that stays right the longest does. */
export function checkAnswer(maze: Maze, readings: readonly WrittenAnswer[], options: SearchOptions): AnswerVerdict {
  const [first, ...others] = readings;
  let { verdict, lasts } = judge(maze, first, options);
  for (const reading of others) {
    // A path that is only too long, or stops short, is a path.
    const isPlainlyPath =
      verdict.form === 'path' && (!verdict.fault || verdict.fault.kind === 'wrong-end' || verdict.hint);
    if (verdict.correct || (isPlainlyPath && reading.form === 'order')) continue;
    const other = judge(maze, reading, options);
    if (other.verdict.correct || other.lasts > lasts + 1) ({ verdict, lasts } = other);
  }
  return verdict;
}

function judge(maze: Maze, answer: WrittenAnswer, options: SearchOptions): { verdict: AnswerVerdict; lasts: number } {
  const { form } = answer;
  const route = form === 'drawing' ? routeDrawn(maze, answer.isMarked, options) : null;
  const isAllOnRoute = route && (route.spare === 0 || !findAlgorithm(options.algorithm).optimal);
  if (form === 'path' || isAllOnRoute) {
    const verdict = { form, ...judgePath(maze, form === 'path' ? answer.cells : route!.path, options) };
    return { verdict, lasts: verdict.fault?.step ?? Infinity };
  }
  const { place = 0, hint = null, ...finding } = examine(maze, answer, route, options);
  const blank = { extra: null, fault: null, path: null, best: null };
  return { verdict: { form, ...finding, verdict: finding.correct ? 'right' : 'wrong', hint, ...blank }, lasts: place };
}

/** For every answer that is not a path. `route` is the one that a drawing holds. */
function examine(
  maze: Maze,
  answer: Exclude<WrittenAnswer, { form: 'path' }>,
  route: ReturnType<typeof routeDrawn>,
  options: SearchOptions,
): Finding {
  if (answer.form === 'order') return checkOrder(maze, answer.cells, options);
  // To have the maze's very shape says more than a first move or two that fit.
  if (answer.form === 'distances') return { ...checkDistances(maze, answer.values, options), place: 3 };
  if (answer.form !== 'drawing') return checkCount(maze, answer, options);
  const message = route
    ? `The marks hold a route of ${plural(route.path.length - 1, 'move')}, and ${plural(route.spare, 'cell')} that it does not need.`
    : 'The marked cells do not join the start to the end.';
  return { correct: false, message };
}

function checkCount(maze: Maze, answer: WrittenAnswer & { form: 'count' | 'yes' }, options: SearchOptions): Finding {
  const { name, optimal } = findAlgorithm(options.algorithm);
  const { measure, total } = goalOf(maze, options);
  const { path, cost, reason } = runToEnd(searchBest(maze, options, measure));
  if (reason) {
    // Many programs print 0 or -1 for none.
    const correct = answer.form === 'count' && answer.count <= 0;
    return { correct, message: `${correct ? 'Right, there' : 'There'} is no path: ${NO_PATH[reason]}.` };
  }
  if (answer.form === 'yes') return { correct: true, message: 'Right, there is a path.' };
  const { count, unit } = answer;
  const fewest = path!.length - 1;
  if (measure === 'cost' && !unit) {
    const correct = Math.abs(count - cost!) < ROUNDING;
    const least = `least ${total} is ${formatNumber(cost!)}`;
    const hint = !correct && count === fewest ? 'It would be right as a number of moves.' : undefined;
    return {
      correct,
      message: correct ? `Right: the ${least}.` : `It says ${formatNumber(count)}, but the ${least}.`,
      hint,
    };
  }
  const moves = count - Number(unit === 'cells');
  const said = plural(count, unit === 'cells' ? 'cell' : 'move');
  if (moves === fewest) return { correct: true, message: `Right: ${said}.` };
  // Without diagonals, all routes between two cells are of odd length, or all of even.
  const parityOf = (cell: Triple): number => cell[0] + cell[1] + cell[2];
  const hasParity =
    options.diagonal || endsOf(maze).some((end) => (moves + parityOf(end) + parityOf(maze.start)) % 2 === 0);
  if (!optimal && moves > fewest && moves < countOpen(maze) && Number.isInteger(moves) && hasParity) {
    return {
      correct: true,
      message: `${said} is possible: ${name.toLowerCase()} search does not promise the fewest, ${formatNumber(fewest)}.`,
    };
  }
  const hint =
    unit !== 'cells' && moves === fewest + 1 ? 'It would be right as a count of cells, with the start.' : undefined;
  const best =
    measure === 'cost' ? `a best path has ${plural(fewest, 'move')}` : `the fewest moves are ${formatNumber(fewest)}`;
  return { correct: false, message: `It says ${said}, but ${best}.`, hint };
}
