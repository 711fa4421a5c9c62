import { cellAt, clamp, isEnd } from '../../../maze/maze.ts';
import { MARKER_INK, riderColour } from '../../palette.ts';
import { type Pen, write } from '../../pen.ts';
import { markersOf } from '../../view-model.ts';
import { centreOf, isShown } from '../layout.ts';
import type { Pixel } from '../lens.ts';
import { pointAlong } from '../poses.ts';
import type { Sight } from '../sight.ts';

/** The round part of a pin whose tip is at this pixel. It never shrinks out of sight. */
export function pinHeadOf({ x, y, scale }: Pixel): { x: number; y: number; radius: number } {
  const radius = clamp(0.58 * scale, 8.5, 16);
  return { x, y: y - 1.9 * radius, radius };
}

/** Those on a level that is not shown are left out. */
export function pinsOf({
  model: { maze, palette, fault, routes },
  run,
  layout,
  lens,
}: Sight): { tip: Pixel; text: string; colour: string; note?: string }[] {
  const pins = [
    ...markersOf(maze, palette),
    ...(fault && routes[run]
      ? [{ cell: fault.cell, text: isEnd(maze, fault.cell) ? 'E' : '✕', colour: palette.fault, note: fault.note }]
      : []),
  ];
  return pins.flatMap(({ cell, ...pin }) =>
    isShown(layout, cell[0]) ? { ...pin, tip: lens.project(centreOf(layout, cell)) } : [],
  );
}

export function paintPins(pen: Pen, sight: Sight): void {
  const { ink, casing } = sight.model.palette;
  for (const { tip, text, colour, note } of pinsOf(sight)) {
    const { x, y, radius } = pinHeadOf(tip);
    pen.beginPath();
    pen.arc(x, y, radius, Math.PI * 0.82, Math.PI * 0.18);
    pen.lineTo(tip.x, tip.y);
    pen.closePath();
    Object.assign(pen, { fillStyle: colour, strokeStyle: MARKER_INK, lineWidth: 1.8, lineJoin: 'round' }).fill();
    pen.stroke();
    write(pen, text, x, y, { size: 1.35 * radius, weight: 800, colour: MARKER_INK });
    if (note) write(pen, note, x + radius + 4, y, { size: 13, weight: 750, colour: ink, halo: casing, align: 'left' });
  }
}

export function paintRider(pen: Pen, { model, layout, lens, run }: Sight): void {
  if (!model.rider || run !== 0) return;
  const { path, place } = model.rider;
  // Between slabs that lie apart there is no line to ride.
  const isJump =
    !layout.isStacked && cellAt(layout, path[Math.floor(place)])[0] !== cellAt(layout, path[Math.ceil(place)])[0];
  const { x, y, scale } = lens.project(pointAlong(layout, path, isJump ? Math.round(place) : place));
  const radius = clamp(0.4 * scale, 7, 14);
  const colour = riderColour(model.palette, model.rider);
  pen.save();
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  Object.assign(pen, { fillStyle: colour, shadowColor: colour, shadowBlur: 3 * radius }).fill();
  Object.assign(pen, { strokeStyle: model.palette.casing, lineWidth: 5, shadowBlur: 0 }).stroke();
  Object.assign(pen, { strokeStyle: model.palette.ink, lineWidth: 2.5 }).stroke();
  pen.restore();
}
