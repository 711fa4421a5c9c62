import { type Maze, OPEN, WALL } from '../../maze/maze.ts';
import type { WriteOptions, Writer } from '../writer.ts';
import { joinLevels, rowsOf } from './rows.ts';

const NUMERIC = { uses: ['wall'], ends: 'lost', costs: 'digits' } as const;

function numberOf(cell: number, { wall }: WriteOptions): number {
  return cell === WALL ? wall : cell === OPEN ? 1 - wall : cell;
}

/** A maze of one level is a 2D array, as a program for flat mazes expects. */
function literal(maze: Maze, options: WriteOptions, [open, close]: string): string {
  const wrap = (items: string[], indent: string): string =>
    `${open}\n${items.map((item) => `${indent}    ${item}`).join(',\n')}\n${indent}${close}`;
  const levels = rowsOf(maze, (cell) => numberOf(maze.cells[cell], options), ', ').map((rows) =>
    wrap(
      rows.map((row) => open + row + close),
      maze.levels === 1 ? '' : '    ',
    ),
  );
  return maze.levels === 1 ? levels[0] : wrap(levels, '');
}

function legend(maze: Maze, { wall }: WriteOptions): string {
  const [start, end] = [maze.start, maze.end].map((cell) => cell.slice(maze.levels === 1 ? 1 : 0).join(', '));
  return `${wall} is a wall. Start (${start}), end (${end}).`;
}

export const java: Writer = {
  ...NUMERIC,
  extension: 'java',
  name: 'Java array',
  write: ({ maze }, options) =>
    `// ${legend(maze, options)}\nint${'[]'.repeat(maze.levels === 1 ? 2 : 3)} maze = ${literal(maze, options, '{}')};\n`,
};

export const python: Writer = {
  ...NUMERIC,
  extension: 'py',
  name: 'Python list',
  write: ({ maze }, options) => `# ${legend(maze, options)}\nmaze = ${literal(maze, options, '[]')}\n`,
};

export const json: Writer = {
  ...NUMERIC,
  extension: 'json',
  name: 'JSON array',
  write: ({ maze }, options) => `${literal(maze, options, '[]')}\n`,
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
