import { MazeError } from '../maze/error.ts';
import type { Maze, Triple } from '../maze/maze.ts';
import { addCells, DIRECTIONS } from '../maze/moves.ts';
import { plural, quote } from '../maze/words.ts';

const NO_PATH =
  /^\W*(null|none|nil|no (path|solution|route)|impossible|unreachable|trapped)\b|^\s*-1\s*$|"path"\s*:\s*null/i;
const DIRECTION_WORDS = /north|south|east|west|above|below|up|down|left|right/gi;
const BRACKETED = /[([{<][^()[\]{}<>]*[)\]}>]/g;
const SCREEN_LETTERS: Readonly<Record<string, string>> = { U: 'N', D: 'S', L: 'W', R: 'E' };
const MOST_PATH_CHARACTERS = 50_000_000;

/** Reads a path as people write one: cells, or directions from the start. Null is the answer "there is no path". */
export function parsePath(source: string, maze: Maze, diagonal: boolean = false): Triple[] | null {
  if (source.length > MOST_PATH_CHARACTERS) throw new MazeError('The path is too long: the limit is 50 MB of text.');
  if (source.trim() === '') throw new MazeError('The path is empty. Give its cells or directions, or write "no path".');
  const lines = (/"path"\s*:\s*(\[[-\d\s,[\]]*\])/.exec(source)?.[1] ?? source).split(/\r\n?|\n/).map((line) =>
    line
      .replace(/(#|\/\/|```).*/, '')
      .replace(/^[^:=()[\]]{0,60}[:=](?!>)/, '')
      .replace(/^\s*\d+[.)]\s+(?=[([])/, ''),
  );
  const text = lines.join('\n');
  if (NO_PATH.test(source) || NO_PATH.test(text)) return null;
  if (/^\s*\[\s*\]\s*$/.test(text)) return [];

  const tuples = tuplesIn(text);
  if (tuples.length > 0) return tuples.map((tuple) => cellOf(tuple, maze));
  const letters = lines.filter((line) => isDirections(line));
  if (letters.length > 0) return walk(letters.join(' '), lines, maze, diagonal);

  // One cell a line, or cells between arrows, semicolons or the spaces around "1,2".
  const cells = lines
    .filter((line) => !/\p{L}{2}/u.test(line.replace(/\bto\b/g, '')))
    .flatMap((line) => line.split(/[-=]{1,3}>|→|\bto\b/))
    .flatMap((part) => (/\d,\d.*[\s;]-?\d+,\d/.test(part) ? part.split(/[\s;]+/) : [part]))
    .filter((part) => /\d/.test(part));
  if (cells.length === 0) {
    throw new MazeError(
      `Found no path in ${quote(source.trim())}. Write cells such as (0,1) (0,2), or directions such as EESS.`,
    );
  }
  return cells.map((part) => cellOf(part, maze));
}

/** The innermost brackets that hold numbers. An aside such as "(18 moves)" is not one. */
function tuplesIn(text: string): string[] {
  const tuples = (text.match(BRACKETED) ?? []).filter(
    (tuple) => /\d/.test(tuple) && !/\d\s+\p{L}{3}\p{L}*\W*$/u.test(tuple),
  );
  const broken = /[([{<]\s*-?\d[^\n]{0,20}|-?\d+\s*,\s*-?\d+\s*[)\]}]/.exec(text.replace(BRACKETED, ' '));
  if (tuples.length > 0 && broken)
    throw new MazeError(`The numbers in ${quote(broken[0])} stand outside brackets: one is missing.`);
  return tuples;
}

function cellOf(text: string, { levels }: Maze): Triple {
  const numbers = (text.match(/-?\d{1,15}(\.0*)?/g) ?? []).map((number) => Number(number) + 0);
  if (numbers.length === 3) return [numbers[0], numbers[1], numbers[2]];
  if (numbers.length === 2 && levels === 1) return [0, numbers[0], numbers[1]];
  const expected = levels === 1 ? 'row and col' : `level, row and col, as the maze has ${levels} levels`;
  throw new MazeError(`${quote(text.trim())} has ${plural(numbers.length, 'number')}; expected ${expected}.`);
}

function lettersOf(text: string): string {
  return text.replace(DIRECTION_WORDS, (word) => word[0]).toUpperCase();
}

function isDirections(line: string): boolean {
  return /\p{L}/u.test(line) && /^[NSEWABUDLR\s,;"'[\]()>→.-]+$/.test(lettersOf(line));
}

function walk(text: string, lines: readonly string[], maze: Maze, diagonal: boolean): Triple[] {
  const first = lines.findIndex(isDirections);
  const stranger = lines.slice(first).findIndex((line) => /[\p{L}\d]/u.test(line) && !isDirections(line));
  if (stranger >= 0)
    throw new MazeError(`Line ${first + stranger + 1} is not directions: ${quote(lines[first + stranger])}.`);

  const letters = lettersOf(text);
  const byCompass = /[NSEWAB]/.test(letters);
  if (/[LR]/.test(letters) && byCompass)
    throw new MazeError('The directions mix N, S, E, W with L and R; use one kind.');
  if (maze.levels > 1 && !byCompass) {
    throw new MazeError(
      'U, D, L and R are unclear on several levels. Use N, S, E and W, with A for above and B for below.',
    );
  }
  const deltaOf = (letter: string): Triple =>
    DIRECTIONS[(byCompass ? { U: 'A', D: 'B' }[letter] : SCREEN_LETTERS[letter]) ?? letter].delta;
  // With diagonals, letters that stand together are one move, as in "NE E SE". One unbroken run is still single moves.
  const words = letters.replace(/(?<=[A-Z])-(?=[A-Z])/g, '').match(/[A-Z]+/g)!;
  const joined = diagonal && words.length > 1 && words.every((word) => word.length <= 3);
  const path = [maze.start];
  for (const move of joined ? words : words.join(''))
    path.push(move.split('').map(deltaOf).reduce(addCells, path.at(-1)!));
  return path;
}
