import type { Size } from './maze.ts';
import { type Extent, tile, type Tiling } from './tiling.ts';

export const VIEW_MODES = ['stack', 'spread', 'flood', 'focus', 'solid'] as const;
export type ViewMode = (typeof VIEW_MODES)[number];

/** How steeply the Spread view is seen. */
export const SPREAD_ELEVATION = 1.17;
const LABEL_PIXELS = 22;

/** Spread's slabs and their pitch. The gaps hold labels, whose size in cells depends on the scale, so the grid is found a few times over. */
export function spreadGrid({ levels, rows, cols }: Size, room: Extent): Tiling & { width: number; depth: number } {
  const slant = Math.sin(SPREAD_ELEVATION);
  let grid = { across: 1, down: 1, scale: Infinity, width: cols, depth: rows };
  for (let round = 0; round < 3; round++) {
    const label = Math.min(LABEL_PIXELS / grid.scale, 0.6 * rows + 1);
    const [width, depth] = [cols + Math.max(0.7, 0.6 * label), rows + 0.5 + label / slant];
    grid = { ...tile(levels, { width, height: depth * slant }, room), width, depth };
  }
  return grid;
}

/** One that draws the maze whole, and not slab by slab. */
export function isVolume(mode: ViewMode): boolean {
  return mode === 'flood' || mode === 'solid';
}
