import { MazeError } from '../../maze/error.ts';
import type { Maze, Triple } from '../../maze/maze.ts';
import { addCells, DIRECTIONS } from '../../maze/moves.ts';
import { quote } from '../../maze/words.ts';

const WORDS = /north|south|east|west|above|below|up|down|left|right/gi;
const COUNTED_AFTER = new RegExp(`\\b(${WORDS.source}) [x×]?([1-9]\\d?)\\b(?!\\W*\\d)`, 'gi');
const ARROWS: Readonly<Record<string, string>> = { '↑': 'U', '↓': 'D', '←': 'L', '→': 'R' };
const SCREEN_LETTERS: Readonly<Record<string, string>> = { U: 'N', D: 'S', L: 'W', R: 'E' };

/** The letters of a line of directions, or null if it is something else. */
function lettersOf(line: string): string | null {
  // "2 east 3 south", against "east 2 south 3".
  const countsFirst = /\b\d+\s?[x×]?\p{L}+\W*$/u.test(line);
  const short = line
    .replace(/\b(?:move|go|then|and|start|end|direction)\b|[*“”]/gi, ' ')
    .replace(COUNTED_AFTER, (all, word: string, count: string) =>
      countsFirst ? all : `${word[0].toUpperCase()}${count}`,
    )
    .replace(WORDS, (word) => word[0].toUpperCase())
    .replace(/[↑↓←→]/g, (arrow) => (/\p{L}/u.test(line) ? ' ' : ARROWS[arrow]))
    .replace(/\b([1-9]\d?)\s?[x×]?([A-Z])\b/gi, (_, count: string, letter: string) =>
      `${letter} `.repeat(Number(count)),
    )
    .replace(/([A-Z])([1-9]\d?)(?!\d)/gi, (_, letter: string, count: string) => `${letter} `.repeat(Number(count)));
  // "Answer" and "Ben" are made of direction letters too, but nobody writes a path in mixed case.
  const isDirections =
    /\p{L}/u.test(short) && !/[A-Z][a-z]/.test(short) && /^[NSEWABUDLR\s,;"'[\]()>.-]+$/i.test(short);
  return isDirections ? short.toUpperCase() : null;
}

/** The walk from the start that these lines spell out. Null if they are not directions. */
export function readDirections(lines: readonly string[], maze: Maze, diagonal: boolean): Triple[] | null {
  const spelled = lines.map(lettersOf);
  const [first, last] = [spelled.findIndex(Boolean), spelled.findLastIndex(Boolean)];
  if (first < 0 || lines.some((line) => /\d\D{1,3}\d/.test(line) && !lettersOf(line))) return null;
  const stranger = lines.findIndex(
    (line, place) => place > first && place < last && !spelled[place] && /[\p{L}\d]/u.test(line),
  );
  if (stranger >= 0) throw new MazeError(`Line ${stranger + 1} is not directions: ${quote(lines[stranger])}.`);

  const letters = spelled.join(' ');
  const byCompass = /[NSEWAB]/.test(letters);
  if (/[LR]/.test(letters) && byCompass)
    throw new MazeError('The directions mix N, S, E, W with L and R; use one kind.');
  if (maze.levels > 1 && !byCompass) {
    throw new MazeError(
      'U, D, L and R are unclear on several levels. Use N, S, E and W, with A for above and B for below.',
    );
  }
  const deltaOf = (letter: string): Triple =>
    DIRECTIONS[(maze.levels > 1 ? { U: 'A', D: 'B' }[letter] : SCREEN_LETTERS[letter]) ?? letter].delta;
  // With diagonals, letters that stand together are one move, as in "NE E SE". One unbroken run is still single moves.
  const words = letters.replace(/(?<=[A-Z])-(?=[A-Z])/g, '').match(/[A-Z]+/g)!;
  const joined = diagonal && words.length > 1 && words.every((word) => word.length <= 3);
  const path = [maze.start];
  for (const move of joined ? words : words.join(''))
    path.push(move.split('').map(deltaOf).reduce(addCells, path.at(-1)!));
  return path;
}
