import { Vector3 } from 'three';
import type { Triple } from '../../maze/maze.ts';
import { centreOf, isShown, type Layout } from './layout.ts';
import { Lens, type Pixel } from './lens.ts';

export interface Line {
  readonly length: number;
  readonly cellAt: (place: number) => Triple;
}

/** A corner of the line as it is drawn. */
export interface Waypoint {
  readonly point: Vector3;
  readonly pixel: Pixel;
  readonly place: number;
  readonly level: number;
  /** Whether a stretch leads here from the waypoint before. */
  readonly isJoined: boolean;
}

export interface Limits {
  /** The places to draw, both included. */
  readonly span: readonly [number, number];
  /** A run of cells within this many pixels of its middle is drawn as that middle. */
  readonly tolerance: number;
  readonly maxWaypoints: number;
}

const LEAF_CELLS = 4;
// The floats of a node. The first three are the mean of its cells, and REACH is how far they stray across a level.
const [REACH, LOWEST, HIGHEST, NODE_FLOATS] = [3, 4, 5, 6];

/** A path in runs of 4, 8, 16… cells. Drawing it visits only the runs that are in view and large enough to have a shape. */
export class PathTree {
  readonly line: Line;
  private readonly tiers: Float32Array<ArrayBuffer>[];

  constructor(line: Line) {
    this.line = line;
    const { length, cellAt } = line;
    const leaves = new Float32Array(Math.ceil(length / LEAF_CELLS) * NODE_FLOATS);
    const cells = new Float32Array(LEAF_CELLS * NODE_FLOATS);
    for (let first = 0; first < length; first += LEAF_CELLS) {
      const count = Math.min(LEAF_CELLS, length - first);
      for (let i = 0, at = 0; i < count; i++, at += NODE_FLOATS) {
        const cell = cellAt(first + i);
        cells[at] = cells[at + LOWEST] = cells[at + HIGHEST] = cell[0];
        cells[at + 1] = cell[1];
        cells[at + 2] = cell[2];
      }
      merge(cells, 0, count, leaves, first / LEAF_CELLS);
    }
    this.tiers = [leaves];
    for (let below = leaves; below.length > NODE_FLOATS; below = this.tiers.at(-1)!) {
      const count = below.length / NODE_FLOATS;
      const tier = new Float32Array(Math.ceil(count / 2) * NODE_FLOATS);
      for (let node = 0; node < count; node += 2) merge(below, node, Math.min(2, count - node), tier, node / 2);
      this.tiers.push(tier);
    }
  }

  /** Null if that takes too many waypoints. */
  trace(layout: Layout, lens: Lens, { span: [from, to], tolerance, maxWaypoints }: Limits): Waypoint[] | null {
    const { line, tiers } = this;
    const waypoints: Waypoint[] = [];
    let [isBroken, wasOutside] = [true, false];
    const add = (cell: Triple, place: number, isOutside = false): void => {
      if (!isShown(layout, Math.round(cell[0]))) return void (isBroken = true);
      const point = centreOf(layout, cell);
      const level = layout.isSlabs ? Math.round(cell[0]) : cell[0];
      const canJoin = layout.isStacked || level === waypoints.at(-1)?.level;
      // A straight stretch between two runs that are out of view might cut across it.
      const isJoined = !isBroken && canJoin && !(isOutside && wasOutside);
      waypoints.push({ point, pixel: lens.project(point), place, level, isJoined });
      [isBroken, wasOutside] = [false, isOutside];
    };
    const visit = (tier: number, node: number): void => {
      const first = node * (LEAF_CELLS << tier);
      const last = Math.min(line.length, first + (LEAF_CELLS << tier)) - 1;
      if (first > to || last < from || waypoints.length > maxWaypoints) return;
      const [level, row, col, reach, lowest, highest] = tiers[tier].subarray(node * NODE_FLOATS);
      if (highest < layout.firstLevel || lowest > layout.lastLevel) return void (isBroken = true);
      const pixel = lens.project(centreOf(layout, [level, row, col]));
      const pixels = Math.hypot(reach, (highest - lowest) * layout.pitch) * pixel.scale;
      const isWhole = first > from && last < to && isShown(layout, lowest) && isShown(layout, highest);
      const isOutside = !lens.sees(pixel, 2 * pixels + 30);
      if (isWhole && (isOutside || pixels < tolerance)) add([level, row, col], (first + last) / 2, isOutside);
      else if (tier > 0) for (const child of [2 * node, 2 * node + 1]) visit(tier - 1, child);
      else for (let place = Math.max(first, from); place <= Math.min(last, to); place++) add(line.cellAt(place), place);
    };
    visit(tiers.length - 1, 0);
    return waypoints.length > maxWaypoints ? null : waypoints;
  }
}

function merge(nodes: Float32Array, first: number, count: number, into: Float32Array, node: number): void {
  const [begin, end, at] = [first * NODE_FLOATS, (first + count) * NODE_FLOATS, node * NODE_FLOATS];
  into[at + LOWEST] = Infinity;
  for (let child = begin; child < end; child += NODE_FLOATS) {
    for (let axis = 0; axis < 3; axis++) into[at + axis] += nodes[child + axis] / count;
    into[at + LOWEST] = Math.min(into[at + LOWEST], nodes[child + LOWEST]);
    into[at + HIGHEST] = Math.max(into[at + HIGHEST], nodes[child + HIGHEST]);
  }
  for (let child = begin; child < end; child += NODE_FLOATS) {
    const [down, across] = [nodes[child + 1] - into[at + 1], nodes[child + 2] - into[at + 2]];
    into[at + REACH] = Math.max(into[at + REACH], nodes[child + REACH] + Math.sqrt(down * down + across * across));
  }
}
