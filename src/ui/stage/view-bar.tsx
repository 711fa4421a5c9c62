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
import { offeredModes, VIEWS } from '../../maze/view-mode.ts';
import { capitalise } from '../../maze/words.ts';
import type { Nudge } from '../../view/scene/poses.ts';
import { Button } from '../components/button.tsx';
import { Menu } from '../components/menu.tsx';
import type { Page } from '../page.ts';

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

export function ViewBar({
  camera,
  viewMode,
  isConcealed,
}: Pick<Page, 'camera' | 'viewMode' | 'isConcealed'>): JSX.Element {
  return (
    <div class="view-bar">
      <div class="cluster" role="group" aria-label="View">
        {offeredModes(isConcealed.value).map((mode) => (
          <Button
            key={mode}
            label={capitalise(mode)}
            hint={VIEWS[mode].hint}
            pressed={viewMode.value === mode}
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
