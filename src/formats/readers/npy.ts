import { parse } from 'npyjs';
import { MazeError } from '../../maze/error.ts';
import { checkSize } from '../../maze/limits.ts';
import { formatNumber, quote } from '../../maze/words.ts';
import type { Bytes } from '../bytes.ts';
import type { Read } from '../reader.ts';
import { Alphabet } from '../sheet.ts';

const NUMERIC_TYPE = /^[<>|=](b1|[iu][1248]|f[248])$/;

export const read: Read = (bytes, limit) => {
  // npyjs allocates before anyone can see the shape and accepts a cut file, so the header is checked here first.
  const dataAt = bytes.indexOf(0x0a, 12) + 1;
  const header = String.fromCharCode(...bytes.subarray(0, Math.min(dataAt, 4096)));
  const type = /'descr':\s*'([^']*)'/.exec(header)?.[1];
  const shape = /'shape':\s*\(([\d\s,]*)\)/.exec(header)?.[1].match(/\d+/g)?.map(Number);
  if (!type || !shape) throw new MazeError('This .npy file is cut short, or does not hold a plain array.');
  if (!NUMERIC_TYPE.test(type))
    throw new MazeError(`Expected integers, booleans or floats, found type ${quote(type)}.`);
  if (shape.length < 2 || shape.length > 3) throw new MazeError(`Expected a 2D or 3D array, found ${shape.length}D.`);

  const [levels, rows, cols] = shape.length === 2 ? [1, ...shape] : shape;
  const codes = new Uint8Array(checkSize({ levels, rows, cols }, limit));
  const length = codes.length * Number(type[2]);
  if (bytes.length - dataAt < length) {
    throw new MazeError(
      `This .npy file is cut short: expected ${formatNumber(length)} bytes of data, found ${formatNumber(bytes.length - dataAt)}.`,
    );
  }

  const { values, fortranOrder } = decode(bytes.slice(0, dataAt + length), dataAt, type, header.indexOf(type));
  if (values.length !== codes.length) throw new MazeError('The header of this .npy file is damaged.');
  const [byLevel, byRow, byCol] = fortranOrder ? [1, levels, levels * rows] : [rows * cols, cols, 1];
  const alphabet = new Alphabet<unknown>((value) => (type[1] === 'b' ? String(value !== 0) : String(value)));
  for (let level = 0, cell = 0; level < levels; level++) {
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++)
        codes[cell++] = alphabet.add(values[level * byLevel + row * byRow + col * byCol]);
    }
  }
  return [{ levels, rows, cols, codes, symbols: alphabet.symbols, format: 'a NumPy array', notes: [] }];
};

/** npyjs reads only little-endian data, and booleans only into a plain array, so `file` is rewritten to suit it. */
function decode(
  file: Bytes,
  dataAt: number,
  type: string,
  typeAt: number,
): { values: ArrayLike<unknown>; fortranOrder: boolean } {
  const width = Number(type[2]);
  if (type[0] === '>') for (let at = dataAt; at < file.length; at += width) file.subarray(at, at + width).reverse();
  file.set(new TextEncoder().encode(`<${type[1] === 'b' ? 'u' : type[1]}`), typeAt);
  try {
    const { data, fortranOrder } = parse(file.buffer);
    return { values: data as Uint8Array, fortranOrder };
  } catch (cause) {
    throw new MazeError('The header of this .npy file is damaged.', { cause });
  }
}
