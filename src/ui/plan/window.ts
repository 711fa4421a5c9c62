import { clamp, type Size } from '../../maze/maze.ts';

/** The part of a level that the plan shows. Lengths are in CSS pixels. */
export interface PlanWindow {
  readonly width: number;
  readonly height: number;
  /** The side of a cell. */
  readonly scale: number;
  /** Where the corner of cell (0, 0) lies. */
  readonly left: number;
  readonly top: number;
}

/** What someone has done to the plan: zoom 1 is the whole level, and the centre is in cells. */
export interface PlanFocus {
  readonly zoom: number;
  readonly row: number;
  readonly col: number;
}

export const WHOLE_LEVEL: PlanFocus = { zoom: 1, row: 0, col: 0 };
const LARGEST_CELL = 56;

function fittingScale({ rows, cols }: Size, width: number, height: number): number {
  return Math.min((width - 4) / cols, (height - 4) / rows, LARGEST_CELL);
}

export function windowOf(size: Size, width: number, height: number, { zoom, row, col }: PlanFocus): PlanWindow {
  const scale = Math.min(fittingScale(size, width, height) * zoom, LARGEST_CELL);
  // A side that fits is centred. One that does not may be scrolled up to its edges.
  const offset = (room: number, cells: number, centre: number): number =>
    cells * scale <= room ? (room - cells * scale) / 2 : clamp(room / 2 - centre * scale, room - cells * scale, 0);
  return { width, height, scale, left: offset(width, size.cols, col), top: offset(height, size.rows, row) };
}

/** Zooms by a factor about the point (x, y), and then shifts by (dx, dy). */
export function moveWindow(
  size: Size,
  from: PlanWindow,
  { factor = 1, x = from.width / 2, y = from.height / 2, dx = 0, dy = 0 },
): PlanFocus {
  const { width, height, left, top } = from;
  const fitting = fittingScale(size, width, height);
  const scale = clamp(from.scale * factor, fitting, LARGEST_CELL);
  return {
    zoom: scale / fitting,
    row: (y - top) / from.scale + (height / 2 - y - dy) / scale,
    col: (x - left) / from.scale + (width / 2 - x - dx) / scale,
  };
}
