import { Box2, Vector2 } from 'three';
import { type Pen, write } from '../../pen.ts';
import type { Sight } from '../sight.ts';
import { paintLevelChanges } from './badges.ts';
import { paintCellNumbers, paintRings } from './cell-marks.ts';
import { paintAxes, paintLevelNames } from './labels.ts';
import { paintPins, paintRider, pinHeadOf, pinsOf } from './pins.ts';

/** All that is written or pinned over one viewport. On a 2D canvas, it stays sharp while the scene is drawn coarsely. */
export function paintOverlay(pen: Pen, sight: Sight, isSmoothed: boolean): void {
  paintLevelNames(pen, sight);
  paintAxes(pen, sight);
  paintRings(pen, sight);
  paintCellNumbers(pen, sight);
  const pinHeads = pinsOf(sight).map(({ tip }) => {
    const head = pinHeadOf(tip);
    return new Box2().setFromCenterAndSize(new Vector2().copy(head), new Vector2(1.7, 2).multiplyScalar(head.radius));
  });
  paintLevelChanges(pen, sight, pinHeads);
  paintPins(pen, sight);
  paintRider(pen, sight);
  if (!isSmoothed || sight.model.rider !== null) return;
  const { outline, background } = sight.model.palette;
  const style = { size: 12, weight: 500, colour: outline, halo: background, align: 'left' } as const;
  const top = sight.model.snapshots.length > 1 ? 58 : 22;
  ['The path is smoothed.', 'Ride it for every turn.'].forEach((line, i) => write(pen, line, 12, top + 15 * i, style));
}
