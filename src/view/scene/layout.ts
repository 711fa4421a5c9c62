// In the scene one unit is one cell: x is the column, z the row, and y is up.

import { Box3, Vector3 } from 'three';
import { characterOfGrid } from '../../maze/character.ts';
import { clamp, endsOf, type Maze, type Size, type Triple, WALL } from '../../maze/maze.ts';
import type { Extent } from '../../maze/tiling.ts';
import { SPREAD_ELEVATION, spreadGrid, type ViewMode } from '../../maze/view-mode.ts';
import type { ViewModel } from '../view-model.ts';

export interface Angles {
  readonly azimuth: number;
  readonly elevation: number;
}

/** Where each level is, and which are drawn. */
export interface Layout extends Size {
  readonly mode: ViewMode;
  /** Whether a level is a slab with low walls, or a layer of cubes. */
  readonly isSlabs: boolean;
  readonly activeLevel: number;
  readonly firstLevel: number;
  readonly lastLevel: number;
  /** Whether each level lies over the one below, so that a line can join them. */
  readonly isStacked: boolean;
  /** The most by which the same cell on two neighbouring levels lies apart. */
  readonly pitch: number;
  readonly wallHeight: number;
  /** What the camera fits. */
  readonly frame: Box3;
  /** What it looks at first, where that is less: a model, without the air around it. */
  readonly subject?: Box3;
  readonly home: Angles;
  /** The corner of a level's floor at row 0 and column 0. */
  readonly originOf: (level: number) => Vector3;
}

const WALL_HEIGHT = 0.42;
export const SLAB_THICKNESS = 0.34;
/** More slabs than this would each be less than a pixel. Those around the active one are drawn. */
export const MAX_SLABS = 2048;
/** Above this many open cells a pipe would be no wider than its cell's few pixels. */
const MAX_PIPE_CELLS = 32_000;

/** Slabs are seen steeply and nearly square on, which keeps corridors in sight. A volume is best seen from a corner. */
const STACKED: Angles = { azimuth: 0.24, elevation: 0.84 };
const LONE: Angles = { azimuth: 0.12, elevation: 1.06 };
const SPREAD: Angles = { azimuth: 0, elevation: SPREAD_ELEVATION };
const MODEL: Angles = { azimuth: -0.62, elevation: 0.66 };
/** The skin of a flood from the first cell to the last half faces the camera. */
const FLOOD: Angles = { azimuth: -0.44, elevation: 0.42 };

export function floodsAsPipes(maze: Maze): boolean {
  const { exitsPerCell, openShare } = characterOfGrid(maze);
  return exitsPerCell < 2.6 && openShare * maze.cells.length <= MAX_PIPE_CELLS;
}

export function layoutOf(maze: Maze, { mode, level, cut }: ViewModel['view'], room: Extent): Layout {
  const { levels, rows, cols } = maze;
  const common = { levels, rows, cols, mode, activeLevel: level, wallHeight: WALL_HEIGHT };
  const firstLevel = clamp(level - MAX_SLABS / 2, 0, Math.max(0, levels - MAX_SLABS));
  const slabs = { ...common, isSlabs: true, firstLevel, lastLevel: Math.min(levels, firstLevel + MAX_SLABS) - 1 };
  const boxTo = (x: number, y: number, z: number): Box3 =>
    new Box3(new Vector3(0, -SLAB_THICKNESS, 0), new Vector3(x, y + WALL_HEIGHT, z));

  if (mode === 'focus') {
    const lone = { firstLevel: level, lastLevel: level, isStacked: false, pitch: 0, home: LONE };
    return { ...slabs, ...lone, frame: boxTo(cols, 0, rows), originOf: () => new Vector3() };
  }
  if (mode === 'stack') {
    // Just enough that, from the home view, no slab covers the one below.
    const pitch =
      Math.min(rows / Math.cos(STACKED.azimuth), cols / Math.sin(STACKED.azimuth)) * Math.tan(STACKED.elevation) + 1.6;
    const frame = boxTo(cols, (levels - 1) * pitch, rows);
    const originOf = (at: number): Vector3 => new Vector3(0, at * pitch, 0);
    return { ...slabs, isStacked: true, pitch, frame, home: levels > 1 ? STACKED : LONE, originOf };
  }
  if (mode === 'spread') {
    const { across, down, width, depth } = spreadGrid(maze, room);
    const frame = boxTo((across - 1) * width + cols, 0, (down - 1) * depth + rows);
    // Level 0 is at the front left, so that higher is still higher on the screen.
    const originOf = (at: number): Vector3 =>
      new Vector3((at % across) * width, 0, (down - 1 - Math.floor(at / across)) * depth);
    return { ...slabs, isStacked: false, pitch: Math.hypot(across * width, depth), frame, home: SPREAD, originOf };
  }
  if (mode === 'solid' && maze.layout === 'rooms') {
    // Thin walls fill no cube, so this is the slabs with no gaps and walls of full height.
    const [wallHeight, pitch] = [0.8, 0.8 + SLAB_THICKNESS];
    const lastLevel = cut ? level : slabs.lastLevel;
    const originOf = (at: number): Vector3 => new Vector3(0, at * pitch, 0);
    return {
      ...slabs,
      lastLevel,
      isStacked: true,
      pitch,
      wallHeight,
      frame: boxTo(cols, levels * pitch, rows),
      home: MODEL,
      originOf,
    };
  }
  // Pipes can be pulled apart, which lets the eye in between a few wide levels.
  const pitch =
    mode === 'flood' && floodsAsPipes(maze) ? Math.max(1, (0.75 * Math.min(rows, cols)) / Math.max(levels, 4)) : 1;
  return {
    ...common,
    isSlabs: false,
    firstLevel: 0,
    lastLevel: cut ? level : levels - 1,
    isStacked: true,
    pitch,
    frame: new Box3(new Vector3(), new Vector3(cols, (levels - 1) * pitch + 1, rows)),
    subject: mode === 'solid' && !cut ? subjectOf(maze) : undefined,
    home: mode === 'solid' && cut ? MODEL : FLOOD,
    originOf: (at) => new Vector3(0, at * pitch, 0),
  };
}

const subjects = new WeakMap<Maze, Box3>();

/** The walls and both ends, with some air for the path to go round by. */
function subjectOf(maze: Maze): Box3 {
  if (subjects.has(maze)) return subjects.get(maze)!;
  const { levels, rows, cols, cells } = maze;
  const box = new Box3().setFromPoints(
    [maze.start, ...endsOf(maze)].map(([level, row, col]) => new Vector3(col, level, row)),
  );
  for (let line = 0; line < levels * rows; line++) {
    const row = cells.subarray(line * cols, (line + 1) * cols);
    const first = row.indexOf(WALL);
    for (const col of first < 0 ? [] : [first, row.lastIndexOf(WALL)])
      box.expandByPoint(new Vector3(col, Math.floor(line / rows), line % rows));
  }
  box
    .expandByScalar(1 + 0.03 * box.getSize(new Vector3()).length())
    .intersect(new Box3(new Vector3(), new Vector3(cols, levels, rows)));
  return subjects.set(maze, box).get(maze)!;
}

/** A layout on its way to another: the slabs move. */
export function blendLayouts(from: Layout, to: Layout, share: number): Layout {
  return {
    ...to,
    firstLevel: from.lastLevel - from.firstLevel < to.lastLevel - to.firstLevel ? from.firstLevel : to.firstLevel,
    isStacked: false,
    pitch: Math.max(from.pitch, to.pitch),
    frame: from.frame.clone().union(to.frame),
    originOf: (level) => from.originOf(level).lerp(to.originOf(level), share),
  };
}

export function isShown({ firstLevel, lastLevel }: Layout, level: number): boolean {
  return level >= firstLevel && level <= lastLevel;
}

/** The middle of a cell, at the height of a path or a marker. The coordinates need not be whole. */
export function centreOf(layout: Layout, [level, row, col]: Triple): Vector3 {
  const origin = layout.originOf(layout.isSlabs ? Math.round(level) : level);
  return origin.set(origin.x + col + 0.5, origin.y + (layout.isSlabs ? 0.24 : 0.5), origin.z + row + 0.5);
}

/** The corners of a level's floor, clockwise from its origin. */
export function cornersOf(layout: Layout, level: number): Vector3[] {
  const { rows, cols } = layout;
  return [
    [0, 0],
    [cols, 0],
    [cols, rows],
    [0, rows],
  ].map(([x, z]) => layout.originOf(level).add(new Vector3(x, 0, z)));
}

/** Walls flatten as cells shrink towards a pixel, where their sides would be only noise. */
export function wallHeightAt({ wallHeight }: Layout, pixelsPerCell: number): number {
  return wallHeight * clamp((pixelsPerCell - 2) / 4, 0.01, 1);
}
