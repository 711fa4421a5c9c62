// A maze, as the call that a solver expects.

import type { Language } from '../formats/languages.ts';
import { END_ROLES } from '../formats/sheet.ts';
import { dungeonText } from '../formats/writers/characters.ts';
import { indexOf, type Maze, WALL } from '../maze/maze.ts';
import type { Calling, Role } from './convention.ts';
import { demonstratorsOf } from './conventions/entries.ts';
import { dialectOf } from './dialects.ts';
import { type Argument, type Call, Inventory, type Json } from './protocol.ts';

/** Generous even for a search that takes time in the square of its cells, and still soon reached on a small maze. */
function stepLimitFor({ cells: { length } }: Maze): number {
  return 5_000 + Math.min(50 * length ** 2, 500_000 + 100 * length);
}

function gridFor(maze: Maze, { alphabet, rows, dimensions }: Calling): Json {
  const values = Array.from(maze.cells, (cell) => (cell === WALL ? alphabet.wall : alphabet.open));
  for (const end of END_ROLES) values[indexOf(maze, maze[end])] = alphabet[end] ?? values[indexOf(maze, maze[end])];
  const levels = Array.from({ length: maze.levels }, (_, level) =>
    Array.from({ length: maze.rows }, (__, row) => {
      const first = indexOf(maze, [level, row, 0]);
      const cells = values.slice(first, first + maze.cols);
      return rows === 'strings' || rows === 'text' ? cells.join('') : cells;
    }),
  );
  if (rows === 'text') return levels[0].join('\n');
  return dimensions === 2 ? levels[0] : levels;
}

function argumentFor(role: Role, maze: Maze, calling: Calling): Argument {
  if (role === 'grid')
    return {
      grid: gridFor(maze, calling),
      dimensions: calling.dimensions,
      as: calling.rows === 'numpy' ? 'numpy' : 'lists',
    };
  if (role === 'wall') return { value: calling.alphabet.wall };
  if (role === 'side') return { value: maze.rows };
  if (role === 'levels' || role === 'rows' || role === 'cols') return { value: maze[role] };
  const cell = calling.axes.map((axis) => (role.startsWith('start') ? maze.start : maze.end)[axis]);
  return /\d$/.test(role) ? { value: cell[Number(role.at(-1))] } : { cell, ...calling.cell };
}

export function callFor(maze: Maze, calling: Calling, { entries }: Inventory, more: Partial<Call> = {}): Call {
  const { entry, params, globals, isFilter } = calling;
  return {
    entry: entry ? entries.indexOf(entry) : -1,
    args: params.map((role) => argumentFor(role, maze, calling)),
    globals: Object.fromEntries(
      Object.entries(globals).map(([name, role]) => [name, argumentFor(role, maze, calling)]),
    ),
    stdin: isFilter ? dungeonText(maze) : '',
    skips: entry ? demonstratorsOf(entry, entries) : [],
    maxSteps: stepLimitFor(maze),
    maxEvents: 0,
    ...more,
  };
}

/** The maze as it would stand in the person's own test. */
export function literalFor(maze: Maze, calling: Calling, language: Language | null): string {
  if (calling.isFilter) return dungeonText(maze).trimEnd();
  const dialect = dialectOf(language);
  const spell = (value: unknown): string => {
    if (Array.isArray(value)) return dialect.list(value.map(spell).join(', '));
    if (typeof value === 'boolean') return dialect.boolean(value);
    return typeof value === 'string' && calling.rows !== 'strings' ? dialect.character(value) : JSON.stringify(value);
  };
  const named = [
    ...calling.params.map((role, place) => [calling.entry!.params[place].name, role] as const),
    ...Object.entries(calling.globals).filter(([, role]) => !calling.params.includes(role)),
  ];
  const valueOf = (name: string, argument: Argument): string => {
    if (!('cell' in argument)) return spell('grid' in argument ? argument.grid : argument.value);
    const { cell, keys } = argument;
    const as = calling.entry?.params.find((slot) => slot.name === name)?.type ?? argument.as;
    if (keys) return `{ ${keys.map((key, place) => `${key}: ${cell[place]}`).join(', ')} }`;
    if (as === 'list') return spell(cell);
    return as === 'tuple' ? `(${cell.join(', ')})` : dialect.instance(as, cell.join(', '));
  };
  return named
    .map(([name, role]) => dialect.assignment(name, valueOf(name, argumentFor(role, maze, calling))))
    .join('\n');
}
