import { Box3, Vector3 } from 'three';
import { clamp, type Size, type Triple } from '../maze/maze.ts';

// In the scene one unit is one cell: x is the column, z the row, and y is up.

export type ViewMode = 'stack' | 'focus' | 'solid';

export interface Angles {
  readonly azimuth: number;
  readonly elevation: number;
}

/** Slabs are seen steeply and nearly square on, which keeps corridors in sight. A model is best seen from a corner. */
const HOME: Angles = { azimuth: 0.24, elevation: 0.84 };
const MODEL_HOME: Angles = { azimuth: -0.62, elevation: 0.66 };

export const WALL_HEIGHT = 0.36;
export const SLAB_THICKNESS = 0.3;

export interface Layout extends Size {
  readonly mode: ViewMode;
  readonly activeLevel: number;
  /** The highest level that is drawn solid. */
  readonly topLevel: number;
  /** From one floor to the next. */
  readonly pitch: number;
  /** The level whose floor is at y = 0. */
  readonly baseLevel: number;
  /** What the camera fits. In a tall stack that is only the levels around the active one. */
  readonly frame: Box3;
  readonly home: Angles;
}

export function layoutOf({ levels, rows, cols }: Size, mode: ViewMode, activeLevel: number): Layout {
  const side = Math.max(rows, cols);
  const pitch = {
    // Just enough that, from the home view, no slab covers the one below.
    stack: Math.min(rows / Math.cos(HOME.azimuth), cols / Math.sin(HOME.azimuth)) * Math.tan(HOME.elevation) + 1.6,
    focus: clamp((0.45 * side) / levels, 0.8, Math.max(1.5, 0.12 * side)),
    solid: 1,
  }[mode];
  const framed = mode === 'focus' ? Math.min(levels, Math.max(5, Math.ceil((1.1 * side) / pitch))) : levels;
  const height = (framed - 1) * pitch + (mode === 'solid' ? 1 : WALL_HEIGHT);
  return {
    levels,
    rows,
    cols,
    mode,
    activeLevel,
    pitch,
    home: mode === 'solid' ? MODEL_HOME : HOME,
    topLevel: mode === 'stack' ? levels - 1 : activeLevel,
    baseLevel: clamp(activeLevel - Math.floor(framed / 2), 0, levels - framed),
    frame: new Box3(new Vector3(0, -SLAB_THICKNESS, 0), new Vector3(cols, height, rows)),
  };
}

export function floorOf({ baseLevel, pitch }: Layout, level: number): number {
  return (level - baseLevel) * pitch;
}

/** How far above its floor a path or a marker sits. */
export function liftOf({ mode }: Layout): number {
  return mode === 'solid' ? 0.5 : 0.1;
}

export function centreOf(layout: Layout, [level, row, col]: Triple): Vector3 {
  return new Vector3(col + 0.5, floorOf(layout, level) + liftOf(layout), row + 0.5);
}

/** Walls flatten as cells shrink towards a pixel, where their sides would be only noise. */
export function wallHeightAt(pixelsPerCell: number): number {
  return WALL_HEIGHT * clamp((pixelsPerCell - 2) / 4, 0.01, 1);
}
