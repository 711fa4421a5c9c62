// An answer in the shape of the maze: a number on each cell, or a mark on each cell of the route.

import { indexOf, markedCells, WALL, type Maze } from '../../maze/maze.ts';
import type { WrittenAnswer } from '../../maze/written-answer.ts';
import { tally } from '../tally.ts';

const HEADING = /^\W*(level|floor|layer)\b|[:=]\s*$/i;
const LABEL = /^[\p{L} ]{3,30}[:=]|\b(?:np\.\w+|array)\(|, dtype=\w+/giu;
const ENTRY = /-?\d+(?:\.\d*)?(?:e\+?\d+)?|-?\p{L}+|[^\s,;|[\]{}()"']/gu;
const ROUTE_MARK = /^(\*|\+|[ox]|[<>^v]|[←→↑↓]|true)$/i;

/** Empty if the text has another shape than the maze. */
export function readMatrix(text: string, maze: Maze): WrittenAnswer[] {
  const entries = entriesOf(text, maze);
  if (!entries) return [];
  const ends = new Set(markedCells(maze));
  const inner = new Set(entries.filter((_, cell) => maze.cells[cell] !== WALL && !ends.has(cell)));
  const [atStart, values] = [entries[indexOf(maze, maze.start)], Float64Array.from(entries, Number)];
  const drawn = (isMark: (entry: string) => boolean): WrittenAnswer => ({
    form: 'drawing',
    isMarked: Uint8Array.from(entries, (entry, cell) => Number(maze.cells[cell] !== WALL && isMark(entry))),
  });
  const numbers = [...inner].filter((entry) => Number.isFinite(Number(entry)));
  if (numbers.length === 0 && [...inner].some((entry) => ROUTE_MARK.test(entry)))
    return [drawn((entry) => ROUTE_MARK.test(entry))];
  if (numbers.length === 0 && Number.isNaN(Number(atStart))) return [];
  // The rat in the maze: the start's 1 on every cell of the route, and 0 elsewhere.
  const isTwoValued = inner.size <= 2 && (tally(entries).get(atStart) ?? 0) > 1 && Number(atStart) > 0;
  return [...(isTwoValued ? [drawn((entry) => entry === atStart)] : []), { form: 'distances', values }];
}

function entriesOf(text: string, { levels, rows, cols }: Maze): string[] | null {
  const lines = text
    .replace(LABEL, '')
    .split(/[\r\n]+|(?<=[\]}])\s*,?\s*(?=[[{])/)
    .filter((line) => !HEADING.test(line));
  const splitters = [
    (line: string) => line.match(ENTRY) ?? [],
    (line: string) => (/^[^,;\t]*$/.test(line) ? [] : line.split(/[,;\t]/).map((entry) => entry.trim() || '.')),
    (line: string) => Array.from(line),
  ];
  for (const split of splitters) {
    const all = lines
      .filter((line) => !/\p{L}{2,} \p{L}{2,}/u.test(line) || /\d.*\d|none|inf|null|true|false/i.test(line))
      .map(split);
    // As pandas and spreadsheets print it: under a header, and each row behind its number.
    const numbered = all.filter(({ length }) => length === cols + 1).slice(-levels * rows);
    const isNumbered = numbered.every(([first], row) => Number(first) === Number(numbered[0][0]) + (row % rows));
    if (rows > 1 && numbered.length === levels * rows && all.length > numbered.length && isNumbered)
      return numbered.flatMap((row) => row.slice(1));
    const fitting = all.filter(({ length }) => length === cols);
    if (fitting.length === levels * rows && all.filter(({ length }) => length > 2).length <= fitting.length + 1)
      return fitting.flat();
  }
  return null;
}
