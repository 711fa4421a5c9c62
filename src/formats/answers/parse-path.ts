import { MazeError } from '../../maze/error.ts';
import type { Maze, Triple } from '../../maze/maze.ts';
import { quote } from '../../maze/words.ts';
import { readCells } from './cells.ts';
import { readDirections } from './directions.ts';

const MAX_PATH_CHARACTERS = 50_000_000;
const NO_PATH =
  /^\W{0,9}(null|none|nil|no|false|undefined|-1)\W{0,9}$|\bno[ _](?!(?:shorter|better|other|faster|quicker|cheaper) )(\w+ )?(path|solution|route)|(not|n[’']?t|never) (found|possible|reachable|solvable)|(can[’']?t|cannot|can not) (be )?reach|(doesn[’']?t|does not) exist|impossible|unreachable|unsolvable|trapped/i;
/** "Path:", "Shortest path from (0,0) to (2,2):", "path =", "The route is". */
const PATH_LABEL =
  /^(?:[^:=]{0,80}(?:path|route|answer|solution|directions)[^:=]{0,60}(?::|=(?!>))|.{0,60}(?:path|route) is\b)/i;
/** "Name:", "Start:", "Moves =". A numbered step is not one. */
const OTHER_LABEL = /^\s{0,9}(?!(?:step|move) ?#?\d|(?:[xyzlrc]|row|col|level) ?=)\p{L}[\p{L} ]{0,30}(?::|=(?!>))/iu;
const ASIDES =
  /\(?\b\d{1,9} (?:moves?|steps?|cells?)\b\)?|^\s{0,9}(?:(?:step|move) ?#?\d{1,9}[:.]|\d{1,9}[.):](?=\s))|(?<=^|\s)(?:#|\/\/).*|`+\p{Ll}*$|`|shape=\([\d, ]*\)/giu;

export function saysNoPath(text: string): boolean {
  return NO_PATH.test(text);
}

export function checkAnswerLength({ length }: string): void {
  if (length > MAX_PATH_CHARACTERS) throw new MazeError('The path is too long: the limit is 50 MB of text.');
}

/** Reads a path as people write one: cells, or directions from the start. Null is the answer "there is no path". */
export function parsePath(source: string, maze: Maze, diagonal: boolean = false): Triple[] | null {
  checkAnswerLength(source);
  if (source.trim() === '') throw new MazeError('The path is empty. Give its cells or directions, or write "no path".');
  const json = /"path"\s*:\s*(null|\[[-\d\s,[\]]*\])/.exec(source)?.[1];
  const lines = answerIn((json ?? source).normalize('NFKC').split(/\r\n?|\n/)).map((line) =>
    line.replace(/np\.\w{1,9}\((-?\d+)\)/g, '$1').replace(ASIDES, ''),
  );
  const text = lines.join('\n').trim();
  if (/^\[\s*\]$/.test(text)) return [];

  // "There is no path from (0,0) to (1,1)" names two cells, and is no path.
  const saysNone = NO_PATH.test(text) || (NO_PATH.test(source) && !/\d/.test(text));
  if (saysNone && (text.match(/\d+/g)?.length ?? 0) <= 6) return null;
  const path = readDirections(lines, maze, diagonal) ?? readCells(lines, maze);
  if (path) return path;
  throw new MazeError(
    `Found no path in ${quote(source.trim())}. Write cells such as (0,1) (0,2), or directions such as EESS.`,
  );
}

/** What follows the last label that announces a path or, with none, everything without a label. Other lines are emptied. */
function answerIn(lines: readonly string[]): string[] {
  const isLabelled = (line: string): boolean => OTHER_LABEL.test(line) && !/^[^:=]*[([{]/.test(line);
  const announces = (line: string): boolean =>
    PATH_LABEL.test(line) && !/(length|cost|found)\W*[:=]\s*\w{1,9}\s*$/i.test(line);
  const first = lines.findLastIndex(announces);
  if (first < 0) {
    const bare = lines.map((line) => (isLabelled(line) ? '' : line));
    // A lone labelled line is the answer, whatever it is called.
    return bare.join('').trim() === '' && lines.filter(isLabelled).length === 1
      ? lines.map((line) => line.replace(OTHER_LABEL, ''))
      : bare;
  }
  const end = lines.findIndex((line, place) => place > first && isLabelled(line));
  return lines
    .slice(0, end < 0 ? undefined : end)
    .map((line, place) => (place < first ? '' : place === first ? line.replace(PATH_LABEL, '') : line));
}
