import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  ChevronsDown,
  ChevronsUp,
  Grid2x2,
  type LucideIcon,
  Maximize,
  Orbit,
  RotateCcw,
  RotateCw,
  ZoomIn,
  ZoomOut,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Display } from '../../state/display.ts';
import type { Nudge } from '../../view/camera-rig.ts';
import { Button } from '../parts/button.tsx';
import { Menu } from '../parts/menu.tsx';
import type { Camera } from './camera.ts';

export const MODES = [
  ['stack', 'Stack', 'Every level, spread apart'],
  ['focus', 'Focus', 'One level, with the others as ghosts'],
  ['solid', 'Solid', 'No gaps, cut away above the active level'],
] as const;

const NUDGES: readonly (readonly [string, LucideIcon, Nudge])[] = [
  ['Turn left', RotateCw, { turn: -0.3 }],
  ['Turn right', RotateCcw, { turn: 0.3 }],
  ['Tilt up', ChevronsUp, { tilt: 0.15 }],
  ['Tilt down', ChevronsDown, { tilt: -0.15 }],
  ['Zoom in', ZoomIn, { zoom: 1.5 }],
  ['Zoom out', ZoomOut, { zoom: 1 / 1.5 }],
  ['Pan left', ArrowLeft, { right: -0.2 }],
  ['Pan right', ArrowRight, { right: 0.2 }],
  ['Pan up', ArrowUp, { up: 0.2 }],
  ['Pan down', ArrowDown, { up: -0.2 }],
];

export function ViewBar({ camera, display }: { camera: Camera; display: Display }): JSX.Element {
  return (
    <div class="view-bar">
      <div class="cluster" role="group" aria-label="View">
        {MODES.map(([mode, label, hint]) => (
          <Button
            key={mode}
            label={label}
            hint={hint}
            pressed={display.view.value.mode === mode}
            onClick={() => camera.setMode(mode)}
          />
        ))}
      </div>
      <div class="cluster">
        <Button label="Fit" hint="Fit the maze to the screen (F)" icon={Maximize} look="icon" onClick={camera.fit} />
        <Button label="Top view" hint="Top view (T)" icon={Grid2x2} look="icon" onClick={camera.top} />
        <Menu label="Camera" icon={Orbit} look="icon" staysOpen>
          <div class="pairs">
            {NUDGES.map(([label, icon, nudge]) => (
              <Button key={label} label={label} icon={icon} onClick={() => camera.nudge(nudge)} />
            ))}
          </div>
          <p>Or drag the background to orbit, right-drag to pan, and scroll or pinch to zoom.</p>
        </Menu>
      </div>
    </div>
  );
}
