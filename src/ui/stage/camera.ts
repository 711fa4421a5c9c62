import { batch } from '@preact/signals';
import type { Display } from '../../state/display.ts';
import type { Nudge } from '../../view/camera-rig.ts';
import type { SceneHandle } from './scene-view.tsx';

/** The camera's moves as single actions, for buttons and keys. */
export interface Camera {
  readonly fit: () => void;
  readonly top: () => void;
  readonly closeInOnEnds: () => void;
  readonly nudge: (nudge: Nudge) => void;
  readonly setMode: (mode: 'stack' | 'focus' | 'solid') => void;
}

export function createCamera(scene: SceneHandle, display: Display, levels: () => number): Camera {
  const setMode: Camera['setMode'] = (mode) =>
    batch(() => {
      display.setView({ mode });
      display.camera.value = null;
    });
  return {
    setMode,
    fit: () => (display.camera.value = null),
    closeInOnEnds: () => (display.camera.value = scene.peek()?.poseAroundEnds() ?? null),
    top() {
      // From above, a stack shows only its top level.
      if (display.view.peek().mode === 'stack' && levels() > 1) setMode('focus');
      display.camera.value = scene.peek()?.rig.topPose() ?? null;
    },
    nudge: (nudge) => (display.camera.value = scene.peek()?.rig.nudged(nudge) ?? null),
  };
}
