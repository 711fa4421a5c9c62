import { type Maze, OPEN, WALL } from '../../maze/maze.ts';
import type { WriteOptions, Writer } from '../writer.ts';
import { joinLevels, refusalOfText, rowsOf } from './rows.ts';

export const NUMERIC = { uses: ['wall'], ends: 'lost', costs: 'digits', refusal: refusalOfText } as const;

type Pair = readonly [open: string, close: string];

/** What stands around each part of an array literal, and between the cells of a row. */
export interface Brackets {
  readonly stack: Pair;
  readonly level: Pair;
  readonly row: Pair;
  readonly between: string;
}

const SQUARE: Brackets = { stack: ['[', ']'], level: ['[', ']'], row: ['[', ']'], between: ', ' };

function numberOf(cell: number, { wall }: WriteOptions): number {
  return cell === WALL ? wall : cell === OPEN ? 1 - wall : cell;
}

/** A maze of one level is a 2D array, as a program for flat mazes expects. */
export function literal(maze: Maze, options: WriteOptions, { stack, level, row, between }: Brackets): string {
  const wrap = (items: string[], [open, close]: Pair, indent: string): string =>
    `${open}\n${items.map((item) => `${indent}    ${item}`).join(',\n')}\n${indent}${close}`;
  const levels = rowsOf(maze, (cell) => numberOf(maze.cells[cell], options), between).map((rows) =>
    wrap(
      rows.map((cells) => row.join(cells)),
      level,
      maze.levels === 1 ? '' : '    ',
    ),
  );
  return maze.levels === 1 ? levels[0] : wrap(levels, stack, '');
}

export function legend(maze: Maze, { wall }: WriteOptions): string {
  const [start, end] = [maze.start, maze.end].map((cell) => cell.slice(maze.levels === 1 ? 1 : 0).join(', '));
  return `${wall} is a wall. Start (${start}), end (${end}), as (${maze.levels === 1 ? '' : 'level, '}row, col) from 0.`;
}

export const python: Writer = {
  ...NUMERIC,
  ends: 'noted',
  extension: 'py',
  name: 'Python list',
  write: ({ maze }, options) => `# ${legend(maze, options)}\nmaze = ${literal(maze, options, SQUARE)}\n`,
};

export const json: Writer = {
  ...NUMERIC,
  extension: 'json',
  name: 'JSON array',
  write: ({ maze }, options) => `${literal(maze, options, SQUARE)}\n`,
};

export const csv: Writer = {
  ...NUMERIC,
  extension: 'csv',
  name: 'CSV',
  write: ({ maze }, options) => joinLevels(rowsOf(maze, (cell) => numberOf(maze.cells[cell], options), ',')),
};

export const npy: Writer = {
  ...NUMERIC,
  extension: 'npy',
  name: 'NumPy',
  isBinary: true,
  refusal: undefined,
  async write({ maze }, options) {
    const { dump } = await import('npyjs');
    const shape = [maze.levels, maze.rows, maze.cols].slice(maze.levels === 1 ? 1 : 0);
    return new Uint8Array(
      dump(
        maze.cells.map((cell) => numberOf(cell, options)),
        shape,
      ),
    );
  },
};
