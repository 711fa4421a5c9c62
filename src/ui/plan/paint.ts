import { cellAt, indexOf, type Maze, NO_CELL, type Triple, WALL } from '../../maze/maze.ts';
import { frontierOf, type Moment } from '../../search/moment.ts';
import { type Rgb, rgbOf } from '../../view/palette.ts';
import type { Picture } from '../../view/picture.ts';
import { colourer, inkOn } from './looks.ts';
import { paintBadge, paintDetails, paintName, READABLE } from './marks.ts';
import type { Page, PlanWindow } from './window.ts';

type Pen = CanvasRenderingContext2D;

/** From this size in pixels a cell has room for grid lines and small marks. */
const DETAILED = 8;
/** A large level is sampled on a grid of at most this many points a side. */
const MOST_SAMPLES = 400;
const MOST_FRONTIER_DOTS = 5_000;

export function paintPlan(pen: Pen, picture: Picture, pages: readonly Page[]): void {
  pen.clearRect(0, 0, pages[0].width, pages[0].height);
  for (const page of pages) {
    paintLevel(pen, picture, page);
    if (pages.length > 1) paintName(pen, page, page.level === picture.view.level, picture.palette);
  }
}

function paintLevel(pen: Pen, picture: Picture, window: Page): void {
  const {
    maze,
    moments: [moment],
    palette,
    shades,
    route,
    fault,
  } = picture;
  const { scale, level } = window;
  const colourOf = colourer(maze, palette, moment, shades);
  const centre = ([, row, col]: Triple): [number, number] => [
    window.left + (col + 0.5) * scale,
    window.top + (row + 0.5) * scale,
  ];
  const line = (length: number, cellOf: (place: number) => Triple, colour: string, width: number): void => {
    pen.beginPath();
    for (let place = 0, drawn = [NaN, NaN], isJoined = false; place < length; place++) {
      const cell = cellOf(place);
      const [x, y] = centre(cell);
      // Points within a pixel of the last add nothing, and a long path has many.
      if (cell[0] === level && !(isJoined && Math.abs(x - drawn[0]) + Math.abs(y - drawn[1]) < 1.5)) {
        if (!isJoined) pen.moveTo(x, y);
        pen.lineTo(x, y + 0.01);
        drawn = [x, y];
      }
      isJoined = cell[0] === level;
    }
    Object.assign(pen, { lineCap: 'round', lineJoin: 'round' });
    if (scale < DETAILED) Object.assign(pen, { strokeStyle: palette.casing, lineWidth: width + 2 }).stroke();
    Object.assign(pen, { strokeStyle: colour, lineWidth: width }).stroke();
  };

  paintCells(pen, maze, level, window, colourOf);
  if (moment && scale < 2) paintFrontier(pen, moment, window, palette.frontier);
  // Where cells carry numbers the lines are wide enough to be their background.
  const isReadable = scale >= READABLE;
  if (route) line(route.length, (place) => route[place], palette.answer, Math.max(3, scale * (isReadable ? 0.8 : 0.6)));
  const lit = moment?.lit ? moment.trace.outcome!.path!.subarray(-moment.lit) : new Int32Array();
  line(lit.length, (place) => cellAt(maze, lit[place]), palette.path, Math.max(1.5, scale * (isReadable ? 0.62 : 0.3)));

  if (scale >= DETAILED) {
    const onPath = new Set(isReadable ? lit : []);
    const onRoute = new Set(isReadable ? route?.map((cell) => indexOf(maze, cell)) : []);
    for (const cell of visibleCells(maze, level, window)) {
      const index = indexOf(maze, cell);
      if (maze.cells[index] === WALL) continue;
      const under = onPath.has(index) ? palette.path : onRoute.has(index) ? palette.answer : null;
      pen.save();
      pen.translate(...centre(cell));
      paintDetails(pen, picture, cell, scale, inkOn(under ? rgbOf(under) : colourOf(index)), inkOn(colourOf(index)));
      pen.restore();
    }
  }

  for (const index of [picture.current, picture.pointed]) {
    if (index === NO_CELL || cellAt(maze, index)[0] !== level) continue;
    const [x, y] = centre(cellAt(maze, index));
    const side = Math.max(scale, 7);
    for (const [strokeStyle, lineWidth] of [
      [palette.casing, 4],
      [palette.path, 2],
    ]) {
      Object.assign(pen, { strokeStyle, lineWidth }).strokeRect(x - side / 2, y - side / 2, side, side);
    }
  }
  for (const [cell, letter, colour] of [
    [maze.start, 'S', palette.start],
    [maze.end, 'E', palette.end],
    [fault, '✕', palette.frontier],
  ] as const) {
    if (cell?.[0] !== level) continue;
    const [x, y] = centre(cell);
    // On a large numbered cell the badge moves to a corner, and the number stays readable.
    const shift =
      scale >= 2 * READABLE && moment?.trace.isOpened(indexOf(maze, cell), moment.opened) ? 0.34 * scale : 0;
    paintBadge(pen, x - shift, y - shift, Math.max(6.5, scale * (shift ? 0.24 : 0.42)), letter, colour);
  }
}

/** Sampling would miss a frontier that is one tiny cell wide. */
function paintFrontier(pen: Pen, moment: Moment, { level, left, top, scale }: Page, colour: string): void {
  const frontier = frontierOf(moment);
  const stride = Math.ceil(frontier.length / MOST_FRONTIER_DOTS);
  pen.fillStyle = colour;
  for (let i = 0; i < frontier.length; i += stride) {
    const [at, row, col] = cellAt(moment.trace.maze, frontier[i]);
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
    Math.max(1, Math.min(count, MOST_SAMPLES, Math.ceil(count * scale * 1.5))),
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
