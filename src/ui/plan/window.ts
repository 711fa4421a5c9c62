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
/** Leaves room for the badge of an end that lies on the edge. */
const MARGIN = 14;
const LARGEST_CELL = 56;

function fittingScale({ rows, cols }: Size, width: number, height: number): number {
  return Math.min((width - MARGIN) / cols, (height - MARGIN) / rows, LARGEST_CELL);
}

export function windowOf(size: Size, width: number, height: number, { zoom, row, col }: PlanFocus): PlanWindow {
  const scale = Math.min(fittingScale(size, width, height) * zoom, LARGEST_CELL);
  // A side that fits is centred. One that does not may be scrolled up to its edges.
  const offset = (room: number, cells: number, centre: number): number =>
    cells * scale <= room ? (room - cells * scale) / 2 : clamp(room / 2 - centre * scale, room - cells * scale, 0);
  return { width, height, scale, left: offset(width, size.cols, col), top: offset(height, size.rows, row) };
}

/** Room above each level for its name, where the plan shows several. */
const NAME_HEIGHT = 24;

export interface Page extends PlanWindow {
  readonly level: number;
}

/** The active level or, where that leaves room for them at about the same size, all of them with the top one first. */
export function pagesOf(size: Size, window: PlanWindow, activeLevel: number): Page[] {
  const { levels, rows, cols } = size;
  const { width, height } = window;
  const scale = Math.min(window.scale, (height / levels - NAME_HEIGHT - 4) / rows);
  const showsAll = levels > 1 && window.scale * cols <= width && scale >= Math.min(0.85 * window.scale, 24);
  if (!showsAll) return [{ ...window, level: activeLevel }];
  const pitch = Math.min(height / levels, rows * scale + 2 * NAME_HEIGHT);
  const top = (height - (levels - 1) * pitch - rows * scale + NAME_HEIGHT) / 2;
  return Array.from({ length: levels }, (_, i) => ({
    width,
    height,
    scale,
    left: (width - cols * scale) / 2,
    top: top + i * pitch,
    level: levels - 1 - i,
  }));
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
