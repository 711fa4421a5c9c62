import { generateMaze } from '../../dist/node/index.js';

export const flat = (side, more) => generateMaze({ levels: 1, rows: side, cols: side, ...more });

/** As `pathfinding` wants it, with 1 for a wall. */
export const matrixOf = ({ rows, cols, cells }) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from(cells.subarray(row * cols, (row + 1) * cols), (cell) => 1 - cell),
  );
