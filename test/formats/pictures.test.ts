import { encode as encodePng } from 'fast-png';
import { encode as encodeJpeg } from 'jpeg-js';
import { expect, test } from 'vitest';
import { seededRandom } from '../../src/generate/generator.ts';
import { generateMaze, readMazes, solve } from '../../src/index.ts';
import { drawn } from '../oracle.ts';

const mazeIn = async (bytes, choices?) => (await readMazes(bytes, choices))[0].maze;
const [BLACK, WHITE] = [
  [0, 0, 0],
  [255, 255, 255],
];
const SAMPLES = [
  [0.2, 0.4],
  [0.6, 0.15],
  [0.8, 0.65],
  [0.4, 0.85],
];

/** Smoothed, as a drawing program would. */
function picture(width, height, colourAt, format = 'png') {
  [width, height] = [Math.ceil(width), Math.ceil(height)];
  const data = new Uint8Array(4 * width * height).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const colours = SAMPLES.map(([x, y]) => colourAt((pixel % width) + x, Math.floor(pixel / width) + y));
    for (const channel of [0, 1, 2])
      data[4 * pixel + channel] = colours.reduce((sum, colour) => sum + colour[channel], 0) / 4;
  }
  return format === 'png' ? encodePng({ width, height, data }) : encodeJpeg({ width, height, data }, 70).data;
}

function styles(seed, count) {
  const random = seededRandom(seed);
  const pick = (items) => items[random.below(items.length)];
  return Array.from({ length: count }, (_, round) => ({
    seed: round + 1,
    rows: 4 + random.below(7),
    cols: 4 + random.below(7),
    pitch: pick([10, 12, 16, 13.37, 18.6]),
    margin: pick([0, 1, 7, 20.5]),
    thickness: pick([1.6, 2, 3]),
    ink: pick([BLACK, BLACK, [20, 40, 200], [150, 150, 150]]),
    format: pick(['png', 'png', 'jpeg']),
  }));
}

test.each(styles(1, 30))('lines become rooms with their doors: %j', async (style) => {
  const { rows, cols, pitch, margin, thickness, ink, format, seed } = style;
  const maze = generateMaze({ levels: 1, rows, cols, layout: 'rooms', seed });
  const sidesOf = (row, col) => maze.edges[row * cols + col];
  const colourAt = (x, y) => {
    const [across, down] = [x - margin, y - margin];
    if (across < 0 || down < 0 || across >= cols * pitch + thickness || down >= rows * pitch + thickness) return WHITE;
    const [col, row] = [Math.floor(across / pitch), Math.floor(down / pitch)];
    const [isUpright, isLevel] = [across % pitch < thickness, down % pitch < thickness];
    if (isUpright === isLevel) return isUpright ? ink : WHITE;
    if (isUpright)
      return (col % cols === 0 ? !(sidesOf(row, Math.max(0, col - 1)) & 16) : sidesOf(row, col - 1) & 1) ? ink : WHITE;
    return (row % rows === 0 ? !(sidesOf(Math.max(0, row - 1), col) & 8) : sidesOf(row - 1, col) & 2) ? ink : WHITE;
  };
  const sideOf = (count) => count * pitch + thickness + 2 * margin;
  expect(await mazeIn(picture(sideOf(cols), sideOf(rows), colourAt, format))).toEqual(maze);
});

test.each(styles(2, 20))('blocks become cells, with two spots as the ends: %j', async (style) => {
  const { pitch, margin, ink, format, seed } = style;
  const maze = generateMaze({ levels: 1, rows: 2 * (style.rows >> 1) + 3, cols: 2 * (style.cols >> 1) + 5, seed });
  const { rows, cols, cells, start, end } = maze;
  const colourAt = (x, y) => {
    const [row, col] = [y, x].map((at) => Math.floor((at - margin) / pitch));
    const isOn = ([, r, c]) => Math.hypot(y - margin - (r + 0.5) * pitch, x - margin - (c + 0.5) * pitch) < 0.4 * pitch;
    if (isOn(start) || isOn(end)) return isOn(end) ? [0, 170, 0] : [230, 20, 20];
    return row >= 0 && col >= 0 && row < rows && col < cols && !cells[row * cols + col] ? ink : WHITE;
  };
  const bytes = picture(cols * pitch + 2 * margin, rows * pitch + 2 * margin, colourAt, format);
  expect(await mazeIn(bytes)).toEqual({ ...maze, start: end, end: start });
});

test('a round maze is solved by pixel, inside its outer wall', async () => {
  // Doors at the top and the right, with a wall between them: the way inside goes three quarters round.
  const colourAt = (x, y) => {
    const [radius, degrees] = [Math.hypot(x - 100, y - 100), (Math.atan2(y - 100, x - 100) * 180) / Math.PI];
    const isDoor = Math.abs(degrees) < 6 || Math.abs(degrees + 90) < 6;
    const isSpoke = radius > 60 && radius < 90 && Math.abs(degrees + 45) < 1.5;
    return (Math.abs(radius - 90) < 1.5 && !isDoor) || Math.abs(radius - 60) < 1.5 || isSpoke ? BLACK : WHITE;
  };
  const maze = await mazeIn(picture(200, 200, colourAt));
  expect([maze.start[1], maze.end[2]]).toEqual([expect.closeTo(10, -1), expect.closeTo(190, -1)]);
  expect(solve(maze).moves).toBeGreaterThan(400);
});

test('a path does not cross the yard that an outer wall bends around', async () => {
  // An L of two corridors, 20 wide. Each has a door onto the yard near its far end.
  const colourAt = (x, y) => {
    const isIn = (inset) =>
      x >= 10 + inset &&
      y >= 10 + inset &&
      ((x < 36 - inset && y < 213 - inset) || (x < 187 - inset && y < 36 - inset));
    const isDoor = (x > 30 && y > 190 && y < 204) || (y > 30 && x > 164 && x < 178);
    return isIn(0) && !isIn(3) && !isDoor ? BLACK : WHITE;
  };
  const maze = await mazeIn(picture(200, 225, colourAt));
  expect([maze.start, maze.end].map(([, row, col]) => [row, col])).toEqual(
    [
      [35, 171],
      [197, 35],
    ].map((cell) => cell.map((place) => expect.closeTo(place, -1))),
  );
  expect(solve(maze, { diagonal: true }).moves).toBeGreaterThan(280);
});

test.each([
  ['P1\n# bits\n3 2\n010\n0 0 0'],
  ['P2 3 2 15\n15 0 15\n15 15 15\n'],
  ['P4\n3 2\n\x40\x00'],
  ['P5\n3 2\n65535\n\xff\xff\0\0\xff\xff\xff\xff\xff\xff\xff\xff'],
])('reads the Netpbm picture %j', async (text) => {
  expect(await mazeIn(Buffer.from(text, 'latin1'))).toEqual(drawn(['S#.', '..E']));
});
