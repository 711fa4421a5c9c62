import { MazeError } from '../../maze/error.ts';
import type { Maze, Triple } from '../../maze/maze.ts';
import type { WrittenAnswer } from '../../maze/written-answer.ts';
import { countIn } from './count.ts';
import { parseLog } from './log.ts';
import { readMatrix } from './matrix.ts';
import { checkAnswerLength, parsePath } from './parse-path.ts';

const YES =
  /^\W*(?:[\p{L} ]{1,40}[:=?]\s*)?(true|yes)\W*$|^[^\d]*\b((path|route|solution) (exists|(was )?found)|there is a (path|route)|solvable|reachable|possible)\b[^\d]*$/iu;
/** A sentence with one of these is no plain yes, whatever else it holds. */
const DENIAL = /\b(no|nope|not|cannot|never|none|false)\b|n[’']t\b/i;
const NO = /^[\p{L} ]{1,40}[:=?]\s*(false|no|-1)\W*$/iu;
/** "Q2)", "Exercise 3:" or "1." before a short answer, and "from (0,0) to (3,4)" inside one. */
const RESTATED_QUESTION =
  /^\s*(?:(?:q|question|ex|exercise|task|problem)\W{0,2}\d{1,3}\p{Ll}?[.):]|\d{1,3}\p{Ll}?[.)](?=\s))(?=[^\n]*$)|\bfrom \S{0,2}[([][\d, ]+[)\]] to \S{0,2}[([][\d, ]+[)\]](?=[^([]*\d[^([]*$)/giu;
const NAMES_AN_ORDER = /\b(order|visit|expand|explor|travers)/i;
const NAMES_A_PATH = /\b(path|route)\b/i;
/** A list of cells is no wider than this, so a wider table can only be a matrix. */
const WIDEST_CELL = 3;

/** Every way to take what was handed in, the likeliest first. It throws if there is none. */
export function parseAnswer(written: string, maze: Maze, diagonal: boolean): WrittenAnswer[] {
  checkAnswerLength(written);
  const text = written.trimEnd().replace(RESTATED_QUESTION, '');
  const matrices = readMatrix(text, maze);
  if (matrices.length > 0 && maze.cols > WIDEST_CELL && maze.cells.length > maze.cols) return matrices;
  if (NO.test(text.trim())) return [{ form: 'path', cells: null }];
  try {
    const cells = parsePath(text, maze, diagonal);
    if (!cells) return [{ form: 'path', cells }];
    if (NAMES_AN_ORDER.test(text) && !NAMES_A_PATH.test(text))
      return [{ form: 'order', cells: visitsIn(text, maze) ?? cells }];
    return [{ form: 'path', cells }, { form: 'order', cells }, ...matrices];
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    if (matrices.length > 0) return matrices;
    if (YES.test(text.trim()) && !DENIAL.test(text)) return [{ form: 'yes' }];
    const visits = visitsIn(text, maze);
    if (visits) return [{ form: 'order', cells: visits }];
    // "(0,1) (0,2" is a path that was cut short, and no count.
    const count = /[([]\s*\d[^)\]]*$|([([]\s*\d.*){3}/s.test(text) ? null : countIn(text);
    if (count === null) throw error;
    return [{ form: 'count', ...count }];
  }
}

/** From a log, with one cell a line among other output. */
function visitsIn(text: string, maze: Maze): Triple[] | null {
  if (!NAMES_AN_ORDER.test(text)) return null;
  const taken = parseLog(text, maze).filter(({ isQueued }) => !isQueued);
  return taken.length > 2 ? taken.map(({ cell }) => cell) : null;
}
