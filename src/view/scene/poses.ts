// Where the camera goes for each of the things that move it.

import { Box3, Vector3 } from 'three';
import { cellAt, clamp, type Triple } from '../../maze/maze.ts';
import type { Rider } from '../../maze/rider.ts';
import { ELEVATION, Framing, MIN_ZOOM, type Pose } from './framing.ts';
import { centreOf, cornersOf, type Layout } from './layout.ts';
import { Lens } from './lens.ts';

export type Nudge = Partial<Record<'turn' | 'tilt' | 'zoom' | 'right' | 'up', number>>;

const LEGIBLE_PIXELS = 7;
const RIDING_PIXELS = 26;
const WALKING_PIXELS = 13;
const SAMPLES = 25;

/** Straight down on the whole footprint, with row 0 at the top. */
export function topPose(framing: Framing): Pose {
  return framing.poseAround(framing.layout.frame, { azimuth: 0, elevation: ELEVATION.highest });
}

/** Turned by angles, zoomed by a factor and panned by shares of the viewport. */
export function nudgedPose(
  framing: Framing,
  lens: Lens,
  { turn = 0, tilt = 0, zoom = 1, right = 0, up = 0 }: Nudge,
): Pose {
  const { aim, viewport } = lens;
  const target = aim.target
    .clone()
    .addScaledVector(lens.right, (right * viewport.width) / aim.scale)
    .addScaledVector(lens.up, (up * viewport.height) / aim.scale);
  return {
    target: target.toArray(),
    azimuth: aim.azimuth + turn,
    elevation: clamp(aim.elevation + tilt, ELEVATION.lowest, ELEVATION.highest),
    zoom: clamp((aim.scale / framing.scale) * zoom, MIN_ZOOM, framing.maxZoom),
  };
}

/** From the present angles, close enough to see these cells with room around them. */
export function poseAroundCells(framing: Framing, { aim }: Lens, cells: readonly Triple[]): Pose {
  const box = new Box3().setFromPoints(cells.map((cell) => centreOf(framing.layout, cell)));
  const pose = framing.poseAround(box.expandByScalar(Math.max(12, 0.25 * box.getSize(new Vector3()).length())), aim);
  return pose.zoom > 1 ? pose : framing.poseAround(framing.layout.frame, aim);
}

/** Null if the slab is in view already, and large enough to read or as large as it can be. */
export function poseShowingLevel(framing: Framing, lens: Lens, level: number): Pose | null {
  const { layout } = framing;
  if (!layout.isSlabs || layout.mode === 'focus') return null;
  const corners = cornersOf(layout, level);
  const box = new Box3()
    .setFromPoints(corners)
    .expandByVector(new Vector3(0, layout.isStacked ? 0.6 * layout.pitch : 0, 0));
  const close = framing.poseAround(box, lens.aim);
  const isLegible =
    lens.aim.scale >= Math.min(LEGIBLE_PIXELS * (layout.isStacked ? 1 : 0.5), 0.7 * close.zoom * framing.scale);
  if (!isLegible) return close;
  const isWhole = corners.every((corner) => lens.sees(lens.project(corner)));
  if (isWhole || layout.levels === 1) return null;
  const zoom = Math.min(lens.aim.scale / framing.scale, Math.max(1, close.zoom));
  return { ...close, zoom };
}

/** A point along the path, which between two cells lies on the line that joins them. */
export function pointAlong(layout: Layout, path: Int32Array, place: number): Vector3 {
  const [before, after] = [Math.floor(place), Math.ceil(place)].map((at) => centreOf(layout, cellAt(layout, path[at])));
  return before.lerp(after, place % 1);
}

/** Looks at the mean of the path around the rider, so that corners and jumps to another slab become glides. */
export function ridingPose(framing: Framing, { path, place, heading }: Rider, chosen: Pose | null): Pose | null {
  // A walker needs the whole maze in view, if it can be read at that size.
  if (heading !== undefined && framing.scale >= WALKING_PIXELS) return null;
  const reach = heading === undefined ? clamp(path.length / 70, 6, 20) : 3;
  const target = new Vector3();
  for (let i = 0; i < SAMPLES; i++) {
    const at = clamp(place + reach * ((2 * i) / (SAMPLES - 1) - 1), 0, path.length - 1);
    target.addScaledVector(pointAlong(framing.layout, path, at), 1 / SAMPLES);
  }
  // The faster a long path is ridden, the more of it has to be in view.
  const pixels = Math.min(
    RIDING_PIXELS,
    Math.min(framing.viewport.width, framing.viewport.height) / (3 * Math.sqrt(6 * reach)),
  );
  return { ...(chosen ?? { ...framing.home, zoom: Math.max(1.15, pixels / framing.scale) }), target: target.toArray() };
}
