import { MazeError } from '../../maze/error.ts';
import { checkSize } from '../../maze/limits.ts';
import { contains, indexOf, type Size, type Triple } from '../../maze/maze.ts';
import { type Bytes, startsWith } from '../bytes.ts';
import type { Read } from '../reader.ts';
import { type Sheet, wallSheet } from '../sheet.ts';

const FILE_HEADER = 8;
const CHUNK_HEADER = 12;

/** Each model in the file is a maze of its own. */
export const read: Read = (bytes, limit) => {
  const sheets: Sheet[] = [];
  let size: Size | null = null;
  let cells = 0;
  // A chunk's children follow its content, so stepping over the content alone visits every chunk.
  for (let at = FILE_HEADER; at < bytes.length;) {
    const chunk = bytes.subarray(at);
    const content = take(chunk, CHUNK_HEADER, numberAt(chunk, 4));
    take(chunk, CHUNK_HEADER + content.length, numberAt(chunk, 8));
    if (startsWith(chunk, 'SIZE')) {
      size = { cols: numberAt(content, 0), rows: numberAt(content, 4), levels: numberAt(content, 8) };
      cells += checkSize(size, limit);
      if (cells > limit) throw new MazeError('The models in this .vox file are too large together; save one alone.');
    } else if (size && startsWith(chunk, 'XYZI')) {
      sheets.push(readModel(size, take(content, 4, 4 * numberAt(content, 0))));
      size = null;
    }
    at += CHUNK_HEADER + content.length;
  }
  if (sheets.length === 0) throw new MazeError('This .vox file holds no model.');
  return sheets;
};

function readModel(size: Size, voxels: Bytes): Sheet {
  const walls = new Uint8Array(size.levels * size.rows * size.cols);
  for (let at = 0; at < voxels.length; at += 4) {
    const cell: Triple = [voxels[at + 2], voxels[at + 1], voxels[at]];
    if (!contains(size, cell)) throw new MazeError('This .vox file is damaged: a voxel lies outside its model.');
    walls[indexOf(size, cell)] = 1;
  }
  return wallSheet(size, walls, 'a MagicaVoxel model', ['air', 'voxel']);
}

function take(bytes: Bytes, from: number, length: number): Bytes {
  if (from + length > bytes.length) throw new MazeError('This .vox file is cut short.');
  return bytes.subarray(from, from + length);
}

function numberAt(bytes: Bytes, at: number): number {
  return new DataView(bytes.buffer, take(bytes, at, 4).byteOffset).getUint32(0, true);
}
