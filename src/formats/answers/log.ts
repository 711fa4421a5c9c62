// What a search printed as it ran: one cell a line, among other output.

import { isOpen, type Maze, sameCell, type Triple } from '../../maze/maze.ts';
import { cellBy, COUNTINGS } from '../counting.ts';
import { eachLine } from '../text/lines.ts';

export interface LoggedCell {
  readonly cell: Triple;
  readonly line: number;
  /** Whether the line says that the cell was queued. Otherwise it was taken or visited. */
  readonly isQueued: boolean;
}

const CELL =
  /[([{<]\s*(?:\w+\s?[=:]\s?)?(-?\d+)\s*[,; ]\s*(?:\w+\s?[=:]\s?)?(-?\d+)(?:\s*[,; ]\s*(?:\w+\s?[=:]\s?)?(-?\d+))?\s*[)\]}>]/g;
/** "Step 3:", "dist=4" and "level 2" count something else. */
const OTHER_NUMBER = /^\s*\d+[.):]\s|\b(?:step|dist(?:ance)?|d|depth|cost|moves|size|iteration|mark)\W{0,3}\d+/gi;
const QUEUES = /\b(enq|queu(ed|e?ing)|push|add|append|discover|mark|offer)/i;
const NO_VISIT =
  /^\W*(queue|stack|frontier|open|start|end|goal|size|maze|grid|neighbou?rs?)\b[\w ]{0,12}[:=]|skip|wall|block|invalid|already|bounds/i;
const PATH_HEADING = /^[^\d]*\b(path|route)\b[^\d]*$|\b(path|route)\b.*[:=]/i;

function numbersOn(line: string, dimensions: number): number[] | null {
  const cells = [...line.matchAll(CELL)].map((match) => match.slice(1).filter(Boolean).map(Number));
  // "Visit (1,2) from (1,1)" or "pop (1,2), queue: […]", but no bare list of cells.
  if (cells.length > 0)
    return cells.length === 1 || /^[^\d([]*\p{L}[^([]*[([][^([]*[)\]]\W*\p{L}/u.test(line) ? cells[0] : null;
  const numbers = (line.replace(OTHER_NUMBER, '').match(/-?\d+/g) ?? []).map(Number);
  return numbers.length === dimensions || numbers.length === 3 ? numbers : null;
}

/** The cells are taken in whichever order of axes, and from whichever base, begins at the start and fits the maze best. */
export function parseLog(text: string, maze: Maze): LoggedCell[] {
  const found: (Omit<LoggedCell, 'cell'> & { numbers: number[] })[] = [];
  for (const { number, text: line } of eachLine(text)) {
    if (found.length > 0 && PATH_HEADING.test(line)) break;
    const numbers = line.length > 2000 || NO_VISIT.test(line) ? null : numbersOn(line, maze.levels > 1 ? 3 : 2);
    if (numbers && (numbers.length === 3 || maze.levels === 1))
      found.push({ numbers, line: number, isQueued: QUEUES.test(line.split(/\d/)[0]) });
  }
  // On one level, three numbers are (level, row, col) or (row, col, distance).
  const hasLevels =
    maze.levels > 1 || found.every(({ numbers }) => numbers.length === 3 && numbers[0] === found[0].numbers[0]);
  const readings = COUNTINGS.map((counting) =>
    found.map(({ numbers, ...rest }) => ({ ...rest, cell: cellBy(counting, numbers.slice(0, hasLevels ? 3 : 2)) })),
  );
  const fitOf = (cells: readonly LoggedCell[]): number =>
    cells.filter(({ cell }) => isOpen(maze, cell)).length +
    (cells.length > 0 && sameCell(cells[0].cell, maze.start) ? 2 : 0);
  return readings.reduce((best, cells) => (fitOf(cells) > fitOf(best) ? cells : best));
}

/** Whether a text is a search's log for this maze, and no maze of its own. */
export function isLogFor(text: string, maze: Maze): boolean {
  const head = text.slice(0, 20_000);
  const cells = parseLog(head, maze).map(({ cell }) => cell);
  const open = new Set(cells.filter((cell) => isOpen(maze, cell)).map(String));
  const isNearStart = cells.length > 0 && cells[0].every((place, axis) => Math.abs(place - maze.start[axis]) <= 1);
  // The rows of a narrow table of 0 and 1 read as cells too.
  const isTable = !/[2-9(]|\p{L}{3}/u.test(head);
  return (
    isNearStart &&
    !isTable &&
    open.size >= 3 &&
    3 * open.size > cells.length &&
    4 * cells.length > head.trim().split('\n').length
  );
}
