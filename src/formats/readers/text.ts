import { MazeError } from '../../maze/error.ts';
import { PAGE_LIMIT } from '../../maze/limits.ts';
import { formatNumber } from '../../maze/words.ts';
import type { Read } from '../reader.ts';
import { findArrays } from '../text/array-literal.ts';
import { findGrids } from '../text/grids.ts';
import { stackUnderHeadings } from '../text/headings.ts';
import { linesOf } from '../text/lines.ts';
import { toSheet } from '../text/table.ts';
import { findThinWalls } from '../text/thin-walls.ts';
import { removeTrimmings } from '../text/trimmings.ts';

/** Each value of a table or an array is a string while it is read. The spare tenth is for what stands around them. */
const MOST_VALUES = 1.1 * PAGE_LIMIT;

export const read: Read = (bytes, limit) => {
  if (bytes.includes(0)) {
    throw new MazeError('This is not a file that Mazestack reads: it is not UTF-8 text, a PNG, .vox or .npy.');
  }
  checkValueCount(bytes);
  const lines = linesOf(bytes);
  if (lines.every(({ text }) => text.trim() === '')) throw new MazeError('The file is empty.');
  const bare = removeTrimmings(lines);
  const drawn = findThinWalls(bare) ?? findArrays(lines);
  const tables = drawn ? stackUnderHeadings(drawn, lines) : findGrids(bare);
  let cells = 0;
  return tables.map((table) => {
    const sheet = toSheet(table, limit);
    cells += sheet.codes.length;
    if (cells > limit) throw new MazeError('The mazes in this file are too large together; open them one by one.');
    return sheet;
  });
};

function checkValueCount(bytes: Uint8Array): void {
  const [comma, semicolon, bar, tab, space, zero, nine] = new TextEncoder().encode(',;|\t 09');
  let values = 0;
  for (let i = bytes.length > MOST_VALUES ? 1 : bytes.length; i < bytes.length; i++) {
    const byte = bytes[i];
    const endsNumber = byte === space && bytes[i - 1] >= zero && bytes[i - 1] <= nine;
    if (endsNumber || byte === comma || byte === semicolon || byte === bar || byte === tab) values++;
  }
  if (values <= MOST_VALUES) return;
  throw new MazeError(
    `The table is too large: as text the limit is ${formatNumber(PAGE_LIMIT)} cells. Save it as .npy.`,
  );
}
