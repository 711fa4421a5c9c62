import { cellAt, indexOf, NO_CELL, WALL } from '../../maze/maze.ts';
import type { Snapshot } from '../../search/trace/snapshot.ts';
import { eyeOf } from '../eye.ts';
import { inkOn, riderColour, type Rgb } from '../palette.ts';
import type { Pen } from '../pen.ts';
import { markersOf, type ViewModel } from '../view-model.ts';
import { DETAILED, paintCells, paintThinWalls, visibleCells } from './ground.ts';
import { lineColoursIn, paintLines } from './lines.ts';
import { colourer } from './looks.ts';
import { paintArrow, paintBadge, paintDetails, paintHeadings } from './marks.ts';
import { centreIn, READABLE, type PlanPage } from './window.ts';

const MAX_FRONTIER_DOTS = 5_000;

export function paintPlan(pen: Pen, model: ViewModel, pages: readonly PlanPage[]): void {
  pen.clearRect(0, 0, pages[0].width, pages[0].height);
  for (const page of pages) {
    paintLevel(pen, model, page);
    paintHeadings(pen, model, page, pages.length > 1);
  }
}

export function paintLevel(pen: Pen, model: ViewModel, page: PlanPage): void {
  const { maze, snapshots, palette, shades, rider } = model;
  const { scale, level } = page;
  const colourOf = colourer(maze, palette, snapshots[0], shades);
  paintCells(pen, maze, level, page, colourOf);
  paintThinWalls(pen, maze, level, page, palette.outline);
  if (snapshots[0] && scale < 2) paintFrontier(pen, snapshots[0], page, palette.frontier);
  paintLines(pen, model, page);
  if (scale >= DETAILED) paintEachCell(pen, model, page, colourOf);
  paintRings(pen, model, page);
  paintMarkers(pen, model, page);
  if (!rider) return;
  const { cell, heading } = eyeOf(maze, rider);
  if (Math.round(cell[0]) === level)
    paintArrow(pen, ...centreIn(page, cell), Math.max(6, 0.45 * scale), heading, riderColour(palette, rider));
}

function paintEachCell(pen: Pen, model: ViewModel, page: PlanPage, colourOf: (cell: number) => Rgb): void {
  const { maze } = model;
  const under = lineColoursIn(model, page);
  for (const cell of visibleCells(maze, page.level, page)) {
    const index = indexOf(maze, cell);
    if (maze.cells[index] === WALL) continue;
    pen.save();
    pen.translate(...centreIn(page, cell));
    paintDetails(pen, model, cell, page.scale, inkOn(under.get(index) ?? colourOf(index)), inkOn(colourOf(index)));
    pen.restore();
  }
}

/** Around the current cell and the one pointed at. */
function paintRings(pen: Pen, { maze, palette, currents, pointed }: ViewModel, page: PlanPage): void {
  for (const index of [currents[0] ?? NO_CELL, pointed]) {
    if (index === NO_CELL || cellAt(maze, index)[0] !== page.level) continue;
    const [x, y] = centreIn(page, cellAt(maze, index));
    const side = Math.max(page.scale, 7);
    for (const [strokeStyle, lineWidth] of [
      [palette.casing, 4],
      [palette.ink, 2],
    ]) {
      Object.assign(pen, { strokeStyle, lineWidth }).strokeRect(x - side / 2, y - side / 2, side, side);
    }
  }
}

function paintMarkers(pen: Pen, { maze, palette, fault, snapshots: [snapshot] }: ViewModel, page: PlanPage): void {
  const { scale, level } = page;
  const faults = fault ? [{ cell: fault.cell, text: '✕', colour: palette.fault }] : [];
  for (const { cell, text, colour } of [...markersOf(maze, palette), ...faults]) {
    if (cell[0] !== level) continue;
    const [x, y] = centreIn(page, cell);
    // On a large numbered cell the badge moves to a corner, and the number stays readable.
    const shift =
      scale >= 2 * READABLE && snapshot?.trace.isOpened(indexOf(maze, cell), snapshot.opened) ? 0.34 * scale : 0;
    paintBadge(pen, x - shift, y - shift, Math.max(6.5, scale * (shift ? 0.24 : 0.42)), text, colour);
  }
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
