import { thinWallsIn } from '../../maze/edges.ts';
import { cellAt, clamp, endsOf, indexOf, type Maze, NO_CELL, type Triple, WALL } from '../../maze/maze.ts';
import type { Snapshot } from '../../search/trace/snapshot.ts';
import { eyeOf } from '../eye.ts';
import { cssOf, inkOn, pathColourAt, rgbOf, riderColour, type Rgb } from '../palette.ts';
import type { Pen } from '../pen.ts';
import type { ViewModel } from '../view-model.ts';
import { colourer } from './looks.ts';
import { paintArrow, paintBadge, paintDetails, paintHeadings } from './marks.ts';
import { type PlanPage, type PlanWindow, READABLE } from './window.ts';

/** From this size in pixels a cell has room for grid lines and small marks. */
const DETAILED = 8;
/** A large level is sampled on a grid of at most this many points a side. */
const MAX_SAMPLES = 400;
const PATH_COLOURS = 48;
const MAX_LINE_POINTS = 12_000;
const MAX_FRONTIER_DOTS = 5_000;

export function paintPlan(pen: Pen, model: ViewModel, pages: readonly PlanPage[]): void {
  pen.clearRect(0, 0, pages[0].width, pages[0].height);
  for (const page of pages) {
    paintLevel(pen, model, page);
    paintHeadings(pen, model, page, pages.length > 1);
  }
}

export function paintLevel(pen: Pen, model: ViewModel, window: PlanPage): void {
  const {
    maze,
    snapshots: [snapshot],
    palette,
    shades,
    routes: [route],
    fault,
  } = model;
  const { scale, level } = window;
  const colourOf = colourer(maze, palette, snapshot, shades);
  const centre = ([, row, col]: Triple): [number, number] => [
    window.left + (col + 0.5) * scale,
    window.top + (row + 0.5) * scale,
  ];
  const pathLength = snapshot?.lit ? snapshot.trace.outcome!.path!.length : 0;
  const leastStride = scale >= 1 ? 1 : Math.floor(Math.max(1.5 / scale, pathLength / MAX_LINE_POINTS));
  const line = (from: number, to: number, cellOf: (place: number) => Triple, colour: string, width: number): void => {
    pen.beginPath();
    for (let place = from, isJoined = false; ;) {
      const cell = cellOf(place);
      const [x, y] = centre(cell);
      if (cell[0] === level && !isJoined) pen.moveTo(x, y);
      if (cell[0] === level) pen.lineTo(x, y + 0.01);
      if (place === to) break;
      // A move goes one cell at most, so a line that is far from the window, or within a pixel, can be passed over.
      const outside = Math.max(-x, x - window.width, -y, y - window.height) / scale - 2;
      const away = Math.floor(Math.max(outside, Math.abs(cell[0] - level)));
      isJoined = cell[0] === level && away < 1;
      place = Math.min(to, place + Math.max(1, away, leastStride));
    }
    Object.assign(pen, { lineCap: 'round', lineJoin: 'round', strokeStyle: colour, lineWidth: width }).stroke();
  };

  paintCells(pen, maze, level, window, colourOf);
  paintThinWalls(pen, maze, level, window, palette.outline);
  if (snapshot && scale < 2) paintFrontier(pen, snapshot, window, palette.frontier);
  // Where cells carry numbers the lines are wide enough to be their background.
  const isReadable = scale >= READABLE;
  if (route)
    line(0, route.length - 1, (place) => route[place], palette.answer, Math.max(3, scale * (isReadable ? 0.85 : 0.6)));
  const path = snapshot?.lit ? snapshot.trace.outcome!.path! : new Int32Array();
  const litFrom = path.length - (snapshot?.lit ?? 0);
  const colourAt = (place: number): Rgb => pathColourAt(palette, place / Math.max(1, path.length - 1));
  for (let from = litFrom, stride = Math.ceil(path.length / PATH_COLOURS); from < path.length; from += stride) {
    const width = Math.max(2, scale * (isReadable ? 0.62 : 0.4));
    line(
      from,
      Math.min(from + stride, path.length - 1),
      (place) => cellAt(maze, path[place]),
      cssOf(colourAt(from)),
      width,
    );
  }

  if (scale >= DETAILED) {
    const under = new Map<number, Rgb>();
    for (const cell of isReadable ? (route ?? []) : []) under.set(indexOf(maze, cell), rgbOf(palette.answer));
    const middle: Triple = [level, (window.height / 2 - window.top) / scale, (window.width / 2 - window.left) / scale];
    for (let place = isReadable ? litFrom : path.length; place < path.length;) {
      const [at, row, col] = cellAt(maze, path[place]);
      const outside = Math.max(
        Math.abs(row - middle[1]) - window.height / scale,
        Math.abs(col - middle[2]) - window.width / scale,
      );
      if (at === level && outside < 1) under.set(path[place], colourAt(place));
      place += Math.max(1, Math.abs(at - level), Math.floor(outside));
    }
    for (const cell of visibleCells(maze, level, window)) {
      const index = indexOf(maze, cell);
      if (maze.cells[index] === WALL) continue;
      pen.save();
      pen.translate(...centre(cell));
      paintDetails(pen, model, cell, scale, inkOn(under.get(index) ?? colourOf(index)), inkOn(colourOf(index)));
      pen.restore();
    }
  }

  for (const index of [model.currents[0] ?? NO_CELL, model.pointed]) {
    if (index === NO_CELL || cellAt(maze, index)[0] !== level) continue;
    const [x, y] = centre(cellAt(maze, index));
    const side = Math.max(scale, 7);
    for (const [strokeStyle, lineWidth] of [
      [palette.casing, 4],
      [palette.ink, 2],
    ]) {
      Object.assign(pen, { strokeStyle, lineWidth }).strokeRect(x - side / 2, y - side / 2, side, side);
    }
  }
  for (const [cell, letter, colour] of [
    [maze.start, 'S', palette.start],
    ...endsOf(maze).map((end) => [end, 'E', palette.end] as const),
    [fault?.cell, '✕', palette.fault],
  ] as const) {
    if (cell?.[0] !== level) continue;
    const [x, y] = centre(cell);
    // On a large numbered cell the badge moves to a corner, and the number stays readable.
    const shift =
      scale >= 2 * READABLE && snapshot?.trace.isOpened(indexOf(maze, cell), snapshot.opened) ? 0.34 * scale : 0;
    paintBadge(pen, x - shift, y - shift, Math.max(6.5, scale * (shift ? 0.24 : 0.42)), letter, colour);
  }
  if (!model.rider) return;
  const { cell, heading } = eyeOf(maze, model.rider);
  if (Math.round(cell[0]) === level)
    paintArrow(pen, ...centre(cell), Math.max(6, 0.45 * scale), heading, riderColour(palette, model.rider));
}

/** Sampling would miss a frontier that is one tiny cell wide. */
function paintFrontier(pen: Pen, snapshot: Snapshot, { level, left, top, scale }: PlanPage, colour: string): void {
  const frontier = snapshot.trace.frontierAt(snapshot);
  const stride = Math.ceil(frontier.length / MAX_FRONTIER_DOTS);
  pen.fillStyle = colour;
  for (let i = 0; i < frontier.length; i += stride) {
    const [at, row, col] = cellAt(snapshot.trace.maze, frontier[i]);
    if (at === level) pen.fillRect(left + col * scale - 0.5, top + row * scale - 0.5, 2, 2);
  }
}

function rangeOf(offset: number, room: number, count: number, scale: number): [first: number, count: number] {
  const first = Math.max(0, Math.floor(-offset / scale));
  return [first, Math.min(count, Math.ceil((room - offset) / scale)) - first];
}

function* visibleCells(maze: Maze, level: number, { left, top, width, height, scale }: PlanWindow): Generator<Triple> {
  const [firstRow, rows] = rangeOf(top, height, maze.rows, scale);
  const [firstCol, cols] = rangeOf(left, width, maze.cols, scale);
  for (let row = 0; row < rows; row++)
    for (let col = 0; col < cols; col++) yield [level, firstRow + row, firstCol + col];
}

/** One pixel a cell, stretched. Its cost follows the window, not the maze. */
export function paintCells(
  pen: Pen,
  maze: Maze,
  level: number,
  window: PlanWindow,
  colourOf: (cell: number) => Rgb,
): void {
  const { left, top, width, height, scale } = window;
  const [firstRow, rows] = rangeOf(top, height, maze.rows, scale);
  const [firstCol, cols] = rangeOf(left, width, maze.cols, scale);
  const [high, wide] = [rows, cols].map((count) =>
    Math.max(1, Math.min(count, MAX_SAMPLES, Math.ceil(count * scale * 1.5))),
  );
  const image = new ImageData(wide, high);
  // Sampling odd and even cells in turn keeps a maze's regular pattern from beating against the grid of samples.
  const sample = (at: number, samples: number, count: number, turn: number): number =>
    samples === count ? at : Math.min(count - 1, (Math.floor((at * count) / samples) & ~1) | (turn & 1));
  for (let y = 0, byte = 0; y < high; y++) {
    const first = indexOf(maze, [level, firstRow + sample(y, high, rows, y), firstCol]);
    for (let x = 0; x < wide; x++, byte += 4) {
      const colour = colourOf(first + sample(x, wide, cols, x));
      image.data[byte] = colour[0];
      image.data[byte + 1] = colour[1];
      image.data[byte + 2] = colour[2];
      image.data[byte + 3] = 255;
    }
  }
  const sheet = new OffscreenCanvas(wide, high);
  sheet.getContext('2d', { willReadFrequently: true })!.putImageData(image, 0, 0);
  const [x, y] = [left + firstCol * scale, top + firstRow * scale];
  pen.imageSmoothingEnabled = scale < 2;
  pen.drawImage(sheet, x, y, Math.max(1, cols * scale), Math.max(1, rows * scale));

  if (scale < DETAILED) return;
  pen.fillStyle = 'rgb(70 80 120 / 0.3)';
  for (let row = 0; row <= rows; row++) pen.fillRect(x, y + row * scale - 0.5, cols * scale, 1);
  for (let col = 0; col <= cols; col++) pen.fillRect(x + col * scale - 0.5, y, 1, rows * scale);
}

/** Below two pixels a room they would be only a grey wash. */
export function paintThinWalls(pen: Pen, maze: Maze, level: number, window: PlanWindow, colour: string): void {
  const { left, top, width, height, scale } = window;
  if (scale < 2) return;
  const [[firstRow, rows], [firstCol, cols]] = [
    rangeOf(top, height, maze.rows, scale),
    rangeOf(left, width, maze.cols, scale),
  ];
  pen.beginPath();
  for (const [x, y, toX, toY] of thinWallsIn(maze, level, [firstRow, firstRow + rows], [firstCol, firstCol + cols])) {
    pen.moveTo(left + x * scale, top + y * scale);
    pen.lineTo(left + toX * scale, top + toY * scale);
  }
  Object.assign(pen, { strokeStyle: colour, lineWidth: clamp(0.13 * scale, 0.7, 5), lineCap: 'square' }).stroke();
}
