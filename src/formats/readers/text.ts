import { MazeError } from '../../maze/error.ts';
import type { Read } from '../reader.ts';
import { findArrays } from '../text/array-literal.ts';
import { findGrids } from '../text/grids.ts';
import { linesOf } from '../text/lines.ts';
import { toSheet } from '../text/table.ts';
import { findThinWalls } from '../text/thin-walls.ts';

export const read: Read = (bytes, limit) => {
  if (bytes.includes(0)) {
    throw new MazeError('This is not a file that Mazestack reads: it is not UTF-8 text, a PNG, .vox or .npy.');
  }
  const lines = linesOf(bytes);
  if (lines.every(({ text }) => text.trim() === '')) throw new MazeError('The file is empty.');
  const tables = findThinWalls(lines) ?? findArrays(lines) ?? findGrids(lines);
  let cells = 0;
  return tables.map((table) => {
    const sheet = toSheet(table, limit);
    cells += sheet.codes.length;
    if (cells > limit) throw new MazeError('The mazes in this file are too large together; open them one by one.');
    return sheet;
  });
};
