import { decode, type DecodedPng } from 'fast-png';
import { MazeError } from '../../maze/error.ts';
import { checkSize } from '../../maze/limits.ts';
import { type Bytes, inflate, startsWith } from '../bytes.ts';
import type { Read } from '../reader.ts';
import { wallSheet } from '../sheet.ts';

const SIGNATURE_BYTES = 8;
const CHUNK_OVERHEAD = 12;
const PIXEL_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];

/** One cell a pixel, and dark is wall. */
export const read: Read = async (bytes, limit) => {
  try {
    const chunks = pixelChunks(bytes);
    const header = new DataView(bytes.buffer, chunks[0].byteOffset + 8);
    const size = { levels: 1, rows: header.getUint32(4), cols: header.getUint32(0) };
    const count = checkSize(size, limit);
    const [depth, interlaced] = [header.getUint8(8), header.getUint8(12)];
    if (interlaced && depth < 8) {
      // fast-png would return noise for it.
      throw new MazeError(
        'An interlaced PNG with fewer than 8 bits a pixel cannot be read. Save it without interlacing.',
      );
    }
    // fast-png inflates without a bound. A pixel has at most four samples, and a row a few bytes more.
    const data = chunks.filter((chunk) => startsWith(chunk.subarray(4), 'IDAT')).map((chunk) => chunk.subarray(8, -4));
    const raw = await inflate(data, (count * depth) / 2 + 8 * size.rows + 64);
    const image = decode(await new Blob([bytes.subarray(0, SIGNATURE_BYTES), ...chunks]).arrayBuffer(), {
      checkCrc: true,
    });
    if (raw.length < size.rows * (1 + Math.ceil((size.cols * depth * image.channels) / 8)))
      throw new RangeError('Too few pixels.');
    return [wallSheet(size, darkPixels(image), 'a picture with one cell a pixel', ['light', 'dark'])];
  } catch (cause) {
    if (cause instanceof MazeError) throw cause;
    throw new MazeError('This PNG is damaged or cut short.', { cause });
  }
};

/** Leaves out text and colour profiles, which are deflated too and say nothing about the maze. */
function pixelChunks(bytes: Bytes): Bytes[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const chunks: Bytes[] = [];
  for (let at = SIGNATURE_BYTES; ;) {
    const chunk = bytes.subarray(at, (at += view.getUint32(at) + CHUNK_OVERHEAD));
    const kind = PIXEL_CHUNKS.find((name) => startsWith(chunk.subarray(4), name));
    if (kind && (kind === 'IHDR') !== (chunks.length === 0)) throw new RangeError('One header must come first.');
    if (kind) chunks.push(chunk);
    if (kind === 'IEND') return chunks;
  }
}

function darkPixels({ width, height, data, depth, channels, palette, transparency }: DecodedPng): Bytes {
  const most = 2 ** depth - 1;
  const rowLength = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const sampleAt = (row: number, place: number): number => {
    if (depth >= 8) return data[row * rowLength + place];
    const bit = place * depth;
    return (data[row * rowLength + (bit >> 3)] >> (8 - depth - (bit & 7))) & most;
  };
  const darkEntries = palette?.map(([red, green, blue, alpha = 255]) =>
    isDark(red / 255, green / 255, blue / 255, alpha / 255),
  );
  const colour = channels >= 3 ? 1 : 0;

  const dark = new Uint8Array(width * height);
  for (let row = 0, cell = 0; row < height; row++) {
    for (let place = 0; place < width * channels; place += channels) {
      const red = sampleAt(row, place);
      if (darkEntries && channels === 1) {
        dark[cell++] = darkEntries[red];
        continue;
      }
      const green = sampleAt(row, place + colour);
      const blue = sampleAt(row, place + 2 * colour);
      const isKeyedOut =
        transparency?.[0] === red && transparency[colour] === green && transparency[2 * colour] === blue;
      const alpha = channels % 2 === 0 ? sampleAt(row, place + channels - 1) / most : Number(!isKeyedOut);
      dark[cell++] = isDark(red / most, green / most, blue / most, alpha);
    }
  }
  return dark;
}

/** As seen on white paper. A strong colour is a drawn route or a marker, never a wall, unless it is dark itself. */
function isDark(red: number, green: number, blue: number, alpha: number): number {
  return Number((1 - Math.max(red, green, blue)) * alpha > 0.5);
}
