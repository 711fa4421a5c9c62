// How a solver wants its maze, and how it gives its answer.

import type { Program } from '../formats/saved/codec.ts';
import { type MoveRule, STRAIGHT } from '../maze/moves.ts';
import type { Entry } from './protocol.ts';

export type Scalar = number | string | boolean;
type EndName = 'start' | 'end';

/** What a parameter or a global variable is given. "start1" is the second of the start's coordinates. */
export type Role = 'grid' | EndName | `${EndName}${number}` | 'levels' | 'rows' | 'cols' | 'side' | 'wall';

export interface Alphabet {
  readonly wall: Scalar;
  readonly open: Scalar;
  /** What marks an end in the grid. */
  readonly start?: Scalar;
  readonly end?: Scalar;
}

/** Where a solver's maze goes. */
export interface Wiring {
  /** Null for a whole program. */
  readonly entry: Entry | null;
  readonly params: readonly Role[];
  readonly globals: Readonly<Record<string, Role>>;
  readonly dimensions: 2 | 3;
  /** Whether it reads a Dungeon Master maze from standard input. */
  readonly isFilter?: boolean;
}

export interface Calling extends Wiring {
  readonly alphabet: Alphabet;
  readonly rows: 'lists' | 'strings' | 'text' | 'numpy';
  readonly cell: { readonly as: string; readonly keys?: readonly string[] };
  /** The axes in the order in which it names them: 0 level, 1 row, 2 column. */
  readonly axes: readonly number[];
  readonly isSquare: boolean;
}

export const ANSWER_KINDS = ['path', 'moves', 'cells', 'boolean'] as const;

export interface Answering {
  readonly kind: (typeof ANSWER_KINDS)[number];
  readonly from: 'value' | 'print' | 'end-of-table';
  /** The index or key under which the answer stands in what is returned. */
  readonly part?: string;
  readonly axes: readonly number[];
  readonly omitsStart?: boolean;
  readonly isBackwards?: boolean;
}

export interface Convention extends Calling {
  readonly answer: Answering;
  readonly rule: MoveRule;
}

/** What a person has said, where the search for a convention would choose otherwise. */
export type Hints = NonNullable<Program['hints']>;

export const RULES = {
  straight: STRAIGHT,
  cutting: { ...STRAIGHT, diagonal: true, cutCorners: true },
  diagonal: { ...STRAIGHT, diagonal: true },
} as const satisfies Record<string, MoveRule>;

/** The mazes that a solver can be given. An end that it is not told of is a corner. */
export interface Shape {
  readonly dimensions: 2 | 3;
  readonly isSquare: boolean;
  readonly hasFreeStart: boolean;
  readonly hasFreeEnd: boolean;
  /** One cell cannot hold two marks. */
  readonly areEndsApart: boolean;
}

export function isPassed({ params, globals }: Wiring, end: EndName): boolean {
  return [...params, ...Object.values(globals)].some((role) => role.startsWith(end));
}

export function shapeOf(calling: Calling): Shape {
  const { dimensions, isSquare, alphabet } = calling;
  const isMarked = (end: EndName): boolean => alphabet[end] !== undefined;
  const isFree = (end: EndName): boolean => isMarked(end) || isPassed(calling, end);
  const areEndsApart = isMarked('start') || isMarked('end');
  return { dimensions, isSquare, hasFreeStart: isFree('start'), hasFreeEnd: isFree('end'), areEndsApart };
}

export function describeRule({ diagonal, cutCorners }: MoveRule): string {
  return !diagonal ? 'no diagonals' : cutCorners ? 'diagonals that cut corners' : 'diagonals that cut no corner';
}

function describeAxes(axes: readonly number[]): string {
  return `(${axes.map((axis) => ['level', 'row', 'col'][axis]).join(', ')})`;
}

/** "bfs(grid, start, end): 2D, 1 is a wall, ends as (row, col); returns the path; no diagonals." */
export function describeConvention(convention: Convention): string {
  const { answer, rule } = convention;
  const what = {
    path: `the path${answer.isBackwards ? ' backwards' : ''}${answer.omitsStart ? ' without its start' : ''}`,
    moves: 'the number of moves',
    cells: 'the number of cells',
    boolean: 'whether there is a path',
  }[answer.kind];
  const where =
    answer.from === 'end-of-table'
      ? ' in a table'
      : answer.part
        ? ` in result[${answer.part.replace(/^\D.*/, '"$&"')}]`
        : '';
  return `${describeCalling(convention)}; ${answer.from === 'print' ? 'prints' : 'returns'} ${what}${where}; ${describeRule(rule)}.`;
}

export function describeCalling(calling: Calling): string {
  const { entry, params, globals, dimensions, alphabet, axes, isSquare } = calling;
  if (calling.isFilter) return 'The program: a Dungeon Master maze on standard input';
  const names = entry?.params.slice(0, params.length).map(({ name }) => name);
  const set = Object.keys(globals).length > 0 ? ` with ${Object.keys(globals).join(', ')} set` : '';
  const [start, end] = (['start', 'end'] as const).map((name) => {
    if (isPassed(calling, name)) return `as ${describeAxes(axes)}`;
    return alphabet[name] === undefined ? 'in the corner' : `marked ${JSON.stringify(alphabet[name])}`;
  });
  const ends = start === end ? `ends ${start.replace(/corner$/, 'corners')}` : `start ${start}, end ${end}`;
  const grid = `${dimensions}D${isSquare ? ' and square' : ''}, ${JSON.stringify(alphabet.wall)} is a wall`;
  return `${entry ? `${entry.name}(${names!.join(', ')})` : 'The program'}${set}: ${grid}, ${ends}`;
}
