import { MazeError } from '../../maze/error.ts';
import { type Maze, sameCell, type Triple } from '../../maze/maze.ts';
import { plural, quote } from '../../maze/words.ts';

const BRACKETED = /[([{<][^()[\]{}<>]{0,200}[)\]}>]/g;
const NUMBER = /(?<!\d)-?\d{1,15}(?:\.\d*)?/g;
// x and y are left out: as many people mean the row by x as the column.
const KEYS = ['level|floor|layer|l', 'row|r', 'column|col|c'].map(
  (names) => new RegExp(`\\b(?:${names})\\W{1,4}?(-?\\d+)`, 'i'),
);

/** Cells in brackets, between arrows or semicolons, or one a line. Null if there are none. */
export function readCells(lines: readonly string[], maze: Maze): Triple[] | null {
  const parts = inBrackets(lines.join('\n')) ?? bare(lines);
  if (parts.length === 0) return null;
  const lists = parts.map(numbersIn);
  // A column that counts the steps is no level.
  const isIndexed =
    lists.length > 1 &&
    lists.every((list, i) => list.length === (maze.levels === 1 ? 3 : 4) && list[0] === lists[0][0] + i);
  const cells = lists.map((list, i) => cellOf(isIndexed ? list.slice(1) : list, parts[i], maze));
  // One move a line names each cell twice.
  const isEdges =
    cells.length > 2 &&
    cells.length % 2 === 0 &&
    cells.every((cell, i) => i % 2 === 1 || i === 0 || sameCell(cell, cells[i - 1]));
  return isEdges ? cells.filter((_, i) => i === 0 || i % 2 === 1) : cells;
}

function inBrackets(text: string): string[] | null {
  const tuples = (text.match(BRACKETED) ?? []).filter((tuple) => /\d/.test(tuple));
  if (tuples.length === 0) return null;
  const broken = /[([{<]\s{0,9}-?\d.{0,20}|\d\s{0,9},\s{0,9}-?\d{1,15}\s{0,9}[)\]}]/.exec(text.replace(BRACKETED, ' '));
  if (broken) throw new MazeError(`The numbers in ${quote(broken[0])} stand outside brackets: one is missing.`);
  return tuples;
}

function bare(lines: readonly string[]): string[] {
  const parts = lines
    .flatMap((line) => line.split(/[-=]{1,3}>|→|\bto\b/))
    .flatMap((part) => (/\d, ?-?\d/.test(part) ? part.split(/[;|]|(?<=\d)\s+(?=-?\d)/) : [part]))
    .filter((part) => /\d/.test(part));
  // A number alone at the top or the bottom is the length.
  return parts.filter(
    (part, i) => !((i === 0 || i === parts.length - 1) && parts.length > 2 && numbersIn(part).length === 1),
  );
}

function numbersIn(text: string): number[] {
  const [level, row, col] = KEYS.map((key) => key.exec(text)?.[1]);
  const named = row && col ? [level, row, col].filter((value) => value !== undefined) : null;
  // Adding 0 turns -0 into 0.
  return (named ?? text.match(NUMBER) ?? []).map((number) => Number(number) + 0);
}

function cellOf(numbers: readonly number[], text: string, { levels }: Maze): Triple {
  if (!numbers.every(Number.isInteger))
    throw new MazeError(`${quote(text.trim())} is not a cell: those are whole numbers.`);
  if (numbers.length === 3) return [numbers[0], numbers[1], numbers[2]];
  if (numbers.length === 2 && levels === 1) return [0, numbers[0], numbers[1]];
  const expected = levels === 1 ? 'row and col' : `level, row and col, as the maze has ${levels} levels`;
  throw new MazeError(`${quote(text.trim())} has ${plural(numbers.length, 'number')}; expected ${expected}.`);
}
