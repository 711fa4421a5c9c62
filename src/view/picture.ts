import type { OrthographicCamera } from 'three';
import type { Maze, Triple } from '../maze/maze.ts';
import type { Moment } from '../search/moment.ts';
import type { Extent } from './camera-rig.ts';
import { type Layout, liftOf, type ViewMode } from './layout.ts';
import type { Palette } from './palette.ts';

/** Everything that is to be shown. The scene and the plan hold no other truth. */
export interface Picture {
  readonly maze: Maze;
  /** One viewport for each. With none, the bare maze is shown. */
  readonly moments: readonly Moment[];
  readonly view: { mode: ViewMode; level: number; solid: 'walls' | 'corridors'; links: boolean; tree: boolean };
  readonly palette: Palette;
  /** A SHADE for each cell. */
  readonly shades: Uint8Array | null;
  /** Cell indices, or NO_CELL. */
  readonly pointed: number;
  readonly current: number;
  /** A second line beside the search's path: someone's answer, or the route to an inspected cell. */
  readonly route: readonly Triple[] | null;
  /** Where that answer goes wrong. */
  readonly fault: Triple | null;
}

/** How one frame sees the picture. */
export interface Sight {
  readonly layout: Layout;
  readonly camera: OrthographicCamera;
  /** In CSS pixels, like `pixelsPerCell`. */
  readonly viewport: Extent;
  readonly pixelsPerCell: number;
  readonly pixelRatio: number;
}

export function overlayUniforms({ layout }: Sight): Record<string, number> {
  const { pitch, baseLevel, topLevel } = layout;
  return { pitch, baseLevel, topLevel, lift: liftOf(layout), depthBias: layout.mode === 'solid' ? 1 : 0.8 };
}
