import { cellAt, indexOf, isOpen, NO_CELL, OPEN, type Triple } from '../../maze/maze.ts';
import { arrivalAt, valueAt } from '../../search/arrival.ts';
import type { Palette } from '../../view/palette.ts';
import type { Picture } from '../../view/picture.ts';
import type { Page } from './window.ts';

type Pen = CanvasRenderingContext2D;

/** From this size in pixels a cell has room for its number. */
export const READABLE = 15;
const FONT = 'Figtree, system-ui, sans-serif';

function write(pen: Pen, text: string, x: number, y: number, size: number, colour: string): void {
  Object.assign(pen, { font: `650 ${size}px ${FONT}`, fillStyle: colour, textAlign: 'center', textBaseline: 'middle' });
  pen.fillText(text, x, y + 0.05 * size);
}

/** Points along (dx, dy), which is as long as the triangle. */
function triangle(pen: Pen, x: number, y: number, dx: number, dy: number): void {
  pen.beginPath();
  pen.moveTo(x + dx / 2, y + dy / 2);
  pen.lineTo(x - dx / 2 - 0.6 * dy, y - dy / 2 + 0.6 * dx);
  pen.lineTo(x - dx / 2 + 0.6 * dy, y - dy / 2 - 0.6 * dx);
  pen.fill();
}

export function paintName(pen: Pen, { level, left, top }: Page, isActive: boolean, palette: Palette): void {
  const fillStyle = isActive ? palette.path : palette.outline;
  Object.assign(pen, {
    font: `${isActive ? 750 : 500} 12px ${FONT}`,
    fillStyle,
    textAlign: 'left',
    textBaseline: 'alphabetic',
  });
  pen.fillText(`Level ${level}`, left + 2, top - 7);
}

export function paintBadge(pen: Pen, x: number, y: number, radius: number, letter: string, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: colour, strokeStyle: '#0b0f1e', lineWidth: 1.2 });
  pen.fill();
  pen.stroke();
  write(pen, letter, x, y, 1.45 * radius, '#0b0f1e');
}

/** An open cell's number, cost, links and arrow to its parent, about the origin. */
export function paintDetails(
  pen: Pen,
  picture: Picture,
  cell: Triple,
  scale: number,
  numberInk: string,
  ink: string,
): void {
  const {
    maze,
    moments: [moment],
    view,
  } = picture;
  const [level, row, col] = cell;
  const index = indexOf(maze, cell);
  const isReached = moment?.trace.isOpened(index, moment.opened);
  const isReadable = scale >= READABLE;

  pen.fillStyle = ink;
  // As in the scene, the marks are faint on open ground.
  const openSides = [-1, 1].flatMap((by) => [
    isOpen(maze, [level, row + by, col]),
    isOpen(maze, [level, row, col + by]),
  ]);
  pen.globalAlpha = openSides.filter(Boolean).length > 2 ? 0.3 : 1;
  for (const way of view.links ? [1, -1] : []) {
    if (!isOpen(maze, [level + way, row, col])) continue;
    if (isReadable && isReached) triangle(pen, 0.35 * scale, -0.36 * way * scale, 0, -0.22 * way * scale);
    else triangle(pen, 0, -0.19 * way * scale, 0, -0.36 * way * scale);
  }
  pen.globalAlpha = 1;
  const parent = isReached && view.tree ? arrivalAt(moment.trace, index, moment.step)!.parent : NO_CELL;
  if (parent !== NO_CELL) {
    const [parentLevel, parentRow, parentCol] = cellAt(maze, parent);
    const [dx, dy] = [parentCol - col, parentRow - row];
    const size = (0.2 * scale) / Math.hypot(dx, dy);
    if (dx !== 0 || dy !== 0) triangle(pen, 0.42 * dx * scale, 0.42 * dy * scale, dx * size, dy * size);
    if (parentLevel !== level && isReadable)
      write(pen, parentLevel > level ? 'A' : 'B', -0.33 * scale, 0.34 * scale, 0.3 * scale, ink);
  }
  if (!isReadable) return;
  if (maze.cells[index] > OPEN) write(pen, `×${maze.cells[index]}`, -0.24 * scale, -0.33 * scale, 0.28 * scale, ink);
  if (isReached) {
    const text = String(Number(valueAt(moment.trace, index, moment.step).toFixed(1)));
    write(pen, text, 0, 0, Math.min(0.5, 1.35 / text.length) * scale, numberInk);
  }
}
