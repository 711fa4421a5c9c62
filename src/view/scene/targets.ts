import { Vector2 } from 'three';
import { endsOf, type Triple } from '../../maze/maze.ts';
import { VIEWS } from '../../maze/view-mode.ts';
import { centreOf, isShown } from './layout.ts';
import { pinHeadOf } from './overlay/pins.ts';
import { type Hit, pick, placeUnder } from './picking.ts';
import type { Sight } from './sight.ts';

export interface Point {
  readonly clientX: number;
  readonly clientY: number;
}

/** What lies under a pointer, and how a drag from there maps to cells. */
export interface Target {
  readonly cell: Triple;
  /** Where in the cell: its row and column, not rounded. */
  readonly place: Triple;
  /** Which of the searches side by side. */
  readonly run: number;
  /** Set if the pointer is on the head of a marker's pin. */
  readonly marker: 'start' | 'end' | null;
  /** The place on the same level, which may be outside the maze. */
  readonly dragTo: (point: Point) => Triple;
  /** On whichever level is there. Null off the maze. */
  readonly carryTo: (point: Point) => Triple | null;
}

/** What the tool in hand is after. */
export interface Intent {
  readonly edits: boolean;
  readonly erases: boolean;
}

/** `locate` gives a point's place in the viewport, and `sightOf` that viewport as it is by then. */
export function targetAt(
  point: Point,
  { edits, erases }: Intent,
  sightOf: () => Sight,
  locate: (point: Point) => Vector2,
): Target | null {
  const sight = sightOf();
  const { model, layout, lens, run } = sight;
  // The flood has no walls to see, so there an edit would be made blind.
  if (edits && !VIEWS[layout.mode].showsWalls) return null;
  const hitAt = ({ x, y }: Vector2, wantsAir: boolean): Hit | null =>
    pick(lens.rayThrough(x, y), { ...sight, model: sightOf().model }, wantsAir);
  const placeAt = (at: Point, level: number, height: number): Triple => {
    const { x, y } = locate(at);
    return placeUnder(lens.rayThrough(x, y), layout, level, height);
  };
  const targetOf = ({ cell, height }: Hit, marker: Target['marker'], offset: Vector2): Target => ({
    cell,
    place: placeAt(point, cell[0], height),
    run,
    marker,
    dragTo: (to) => placeAt(to, cell[0], height),
    carryTo: (to) => hitAt(locate(to).add(offset), true)?.cell ?? null,
  });

  const pixel = locate(point);
  for (const cell of edits ? [...endsOf(model.maze), model.maze.start] : []) {
    const marker = cell === model.maze.start ? 'start' : 'end';
    const foot = lens.project(centreOf(layout, cell).setY(layout.originOf(cell[0]).y + (layout.isSlabs ? 0 : 0.5)));
    const head = pinHeadOf(lens.project(centreOf(layout, cell)));
    if (isShown(layout, cell[0]) && pixel.distanceTo(head) < head.radius + 1) {
      return targetOf({ cell, height: 0 }, marker, new Vector2().subVectors(foot, pixel));
    }
  }
  const hit = hitAt(pixel, !erases);
  return hit && targetOf(hit, null, new Vector2());
}
