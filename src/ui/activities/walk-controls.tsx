import {
  ArrowDown,
  ArrowDownLeft,
  ArrowDownRight,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  ArrowUpLeft,
  ArrowUpRight,
  ChevronsDown,
  ChevronsUp,
  CornerUpLeft,
  CornerUpRight,
  type LucideIcon,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { sameCell, type Size, type Triple } from '../../maze/maze.ts';
import { deltaFacing, type Walk } from '../../state/exercises/walk.ts';
import type { Point } from '../../view/scene/targets.ts';
import { Button } from '../components/button.tsx';

/** One way to steer, for the pad, the keys and swipes alike. */
export interface Control {
  readonly label: string;
  readonly icon: LucideIcon;
  /** Its place in the pad's grid. */
  readonly area: string;
  readonly keys: readonly string[];
  /** Where it leads, unless it only turns. */
  readonly delta?: Triple;
  readonly act: () => unknown;
}

const COMPASS: readonly (readonly [area: string, label: string, LucideIcon, ...keys: string[]])[] = [
  ['e', 'East', ArrowRight, 'arrowright', 'd', '6'],
  ['se', 'South-east', ArrowDownRight, '3'],
  ['s', 'South', ArrowDown, 'arrowdown', 's', '2'],
  ['sw', 'South-west', ArrowDownLeft, '1'],
  ['w', 'West', ArrowLeft, 'arrowleft', 'a', '4'],
  ['nw', 'North-west', ArrowUpLeft, '7'],
  ['n', 'North', ArrowUp, 'arrowup', 'w', '8'],
  ['ne', 'North-east', ArrowUpRight, '9'],
];
const SWIPE_PIXELS = 24;

export function controlsOf(walk: Walk, { levels }: Size, diagonal: boolean, isFirstPerson: boolean): Control[] {
  const compass = COMPASS.map(([area, label, icon, ...keys], eighths): Control => {
    const delta = deltaFacing(eighths);
    return { area, label, icon, keys, delta, act: () => walk.go(delta) };
  });
  const [east, , south, , west, , north] = compass;
  const [ahead, behind] = [0, 4].map((turn) => deltaFacing(walk.facing.value + turn));
  const onLevel: Control[] = isFirstPerson
    ? [
        { ...north, label: 'Forward', delta: ahead, act: walk.forward },
        { ...south, label: 'Back', delta: behind, act: () => walk.go(behind, true) },
        { ...west, label: 'Turn left', icon: CornerUpLeft, delta: undefined, act: () => walk.turn(-1) },
        { ...east, label: 'Turn right', icon: CornerUpRight, delta: undefined, act: () => walk.turn(1) },
      ]
    : compass.filter((_, eighths) => diagonal || eighths % 2 === 0);
  const climbs: Control[] = [
    {
      area: 'up',
      label: 'Up',
      icon: ChevronsUp,
      keys: ['pageup', 'e'],
      delta: [1, 0, 0],
      act: () => walk.go([1, 0, 0]),
    },
    {
      area: 'down',
      label: 'Down',
      icon: ChevronsDown,
      keys: ['pagedown', 'q'],
      delta: [-1, 0, 0],
      act: () => walk.go([-1, 0, 0]),
    },
  ];
  return [...onLevel, ...(levels > 1 ? climbs : [])];
}

export function Pad({ controls, walk }: { controls: readonly Control[]; walk: Walk }): JSX.Element {
  const lookOf = ({ delta }: Control): string => {
    if (!delta) return '';
    if (walk.hinted.value && sameCell(walk.hinted.value.delta, delta)) return 'hinted';
    return walk.exits.value.some((move) => sameCell(move.delta, delta)) ? '' : 'barred';
  };
  return (
    <div class="pad" role="group" aria-label="Moves">
      {controls.map((control) => (
        <div key={control.area} style={{ gridArea: control.area }}>
          <Button
            label={control.label}
            icon={control.icon}
            look={control.delta?.[0] ? 'plain' : 'icon'}
            className={lookOf(control)}
            onClick={control.act}
          />
        </div>
      ))}
    </div>
  );
}

/** Takes every press on the stage, in place of the camera. A swipe's direction is in eighths of a turn from the right. */
export function attachSwipes(
  stage: HTMLElement,
  onSwipe: (eighths: number) => void,
  onTap: (point: Point) => void,
): () => void {
  const surface = Object.assign(document.createElement('div'), { className: 'swipes' });
  let from: PointerEvent | null = null;
  surface.onpointerdown = (event) => (from = event.isPrimary && event.button === 0 ? event : null);
  surface.onpointermove = ({ clientX, clientY }) => {
    const [dx, dy] = [clientX - (from?.clientX ?? NaN), clientY - (from?.clientY ?? NaN)];
    if (!(Math.hypot(dx, dy) > SWIPE_PIXELS)) return;
    from = null;
    onSwipe((4 * Math.atan2(dy, dx)) / Math.PI);
  };
  surface.onpointerup = (event) => {
    if (from) onTap(event);
    from = null;
  };
  surface.onpointerleave = () => (from = null);
  // Otherwise the browser takes a swipe for a fling, and the next tap for its stop, and makes no click of that.
  surface.addEventListener('touchstart', (event) => event.preventDefault());
  stage.append(surface);
  return () => surface.remove();
}
