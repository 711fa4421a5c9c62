import { crc32, deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { findCandidates } from '../../src/formats/read.ts';
import { readMazes } from '../../src/index.ts';
import { fixture } from '../files.ts';
import { drawn } from '../oracle.ts';

const mazeIn = async (bytes, choices?) => (await readMazes(bytes, choices))[0].maze;
const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');

describe('PNG', () => {
  const expected = drawn(['#S#########', '#...#.....#', '###...###.#', '#...#.#...#', '#########E#']);

  // ImageMagick wrote these, so that no code of ours stands on both sides.
  test.each(['grey-1', 'grey-16', 'palette-2', 'rgb', 'rgba-clear', 'grey-alpha', 'interlaced-rgb'])(
    'reads %s',
    async (name) => {
      expect(await mazeIn(fixture(`pictures/${name}.png`))).toEqual(expected);
    },
  );

  test('names the one kind that it cannot read', async () => {
    await expect(mazeIn(fixture('pictures/interlaced-1.png'))).rejects.toThrow(/without interlacing/);
  });

  function png(width, height, raw, spare = Buffer.of()) {
    const chunk = (name, data) => {
      const body = Buffer.concat([Buffer.from(name), data]);
      return [word(data.length), body, word(crc32(body))];
    };
    const header = Buffer.concat([word(width), word(height), Buffer.of(8, 0, 0, 0, 0)]);
    return Buffer.concat([
      Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
      ...chunk('IHDR', header),
      ...chunk('IDAT', Buffer.concat([deflateSync(raw), spare])),
      ...chunk('IEND', Buffer.of()),
    ]);
  }

  test('takes spare bytes after the pixels, after their stream and after the file', async () => {
    const row = Buffer.of(0, 255, 0, 255);
    const spare = Buffer.alloc(300, 7);
    for (const file of [
      png(3, 1, Buffer.concat([row, spare])),
      png(3, 1, row, spare),
      Buffer.concat([png(3, 1, row), spare]),
    ]) {
      expect(await mazeIn(file)).toEqual(drawn(['S#E']));
    }
  });

  test('refuses a size past the limit, more or less data than declared, and a cut file', async () => {
    expect(await mazeIn(png(3, 1, Buffer.of(0, 255, 0, 255)))).toEqual(drawn(['S#E']));
    await expect(mazeIn(png(90_000, 90_000, Buffer.of(0)))).rejects.toThrow(/too large/);
    await expect(mazeIn(png(3, 1, Buffer.alloc(5e6)))).rejects.toThrow(/damaged/);
    await expect(mazeIn(png(3, 2, Buffer.of(0, 255, 0, 255, 0, 255, 255)))).rejects.toThrow(/damaged/);
    await expect(mazeIn(fixture('pictures/rgb.png').slice(0, -20))).rejects.toThrow(/cut short/);
  });
});

describe('NumPy', () => {
  function npy(type, shape, data) {
    const header = `{'descr': '${type}', 'fortran_order': False, 'shape': (${shape}), }`.padEnd(117);
    return Buffer.concat([Buffer.from(`\x93NUMPY\x01\x00\x76\x00${header}\n`, 'latin1'), data]);
  }
  const bytes = (array) => Buffer.from(array.buffer);
  const values = [0, 1, 0, 0, 0, 0];

  test.each([
    ['|b1', bytes(Uint8Array.from(values)), 'True'],
    ['<i8', bytes(BigInt64Array.from(values, BigInt)), '1'],
    ['<f4', bytes(Float32Array.from(values)), '1.0'],
    ['>f8', bytes(Float64Array.from(values)).swap64(), '1'],
    ['>u2', bytes(Uint16Array.from(values)).swap16(), '1'],
    ['<f2', bytes(Uint16Array.from(values, (value) => value * 0x3c00)), '1'],
  ])('reads %s', async (type, data, wall) => {
    expect(await mazeIn(npy(type, '2, 3', data), { wall: [wall] })).toEqual(drawn(['S#.', '..E']));
  });

  test.each([
    ['<U1', bytes(Uint32Array.from(Buffer.from('S#...E')))],
    ['|S1', Buffer.from('S#...E')],
  ])('reads the characters of %s', async (type, data) => {
    expect(await mazeIn(npy(type, '2, 3', data))).toEqual(drawn(['S#.', '..E']));
  });

  test.each([
    ['<c8', '2, 3', /type "<c8"/],
    ['|u1', '6,', /1D/],
    ['|u1', '99999, 99999', /too large/],
  ])('refuses %s (%s)', async (type, shape, message) => {
    await expect(mazeIn(npy(type, shape, Buffer.alloc(24)))).rejects.toThrow(message);
  });
});

describe('MagicaVoxel', () => {
  const words = (...fields) =>
    Buffer.concat(fields.map((field) => (typeof field === 'string' ? Buffer.from(field) : word(field).reverse())));
  const file = words(
    'VOX ',
    150,
    'MAIN',
    0,
    60,
    'SIZE',
    12,
    0,
    3,
    1,
    2,
    'XYZI',
    8,
    0,
    1,
    '\x01\x00\x01\x05',
    'rOBJ',
    4,
    0,
    0,
  );

  test('is x, y, z, and can be inverted', async () => {
    expect(await mazeIn(file)).toEqual(drawn(['S..'], ['.#E']));
    expect((await mazeIn(file, { invert: true })).cells).toEqual(Uint8Array.of(0, 0, 0, 0, 1, 0));
  });

  test('turns a model as its scene says', async () => {
    const chunk = (name, ...fields) => Buffer.concat([words(name, words(...fields).length, 0), words(...fields)]);
    // A quarter turn about z: the new x is -y, and the new y is x.
    const scene = Buffer.concat([
      words('VOX ', 150, 'MAIN', 0, 0),
      chunk('SIZE', 3, 2, 1),
      chunk('XYZI', 1, '\x02\x00\x00\x05'),
      chunk('nTRN', 0, 0, 1, 0, 0, 1, 1, 2, '_r', 2, '17'),
      chunk('nSHP', 1, 0, 1, 0, 0),
    ]);
    expect(await mazeIn(scene)).toEqual(drawn(['S#', '..', '.E']));
  });

  test('refuses a cut file', async () => {
    await expect(mazeIn(file.subarray(0, -16))).rejects.toThrow(/cut short/);
  });
});

test('past the limit of the page, the message points to the command line', async () => {
  await expect(findCandidates(new TextEncoder().encode('voxel 896 390 255\n'), 2 ** 25)).rejects.toThrow(
    /mazestack solve/,
  );
});
