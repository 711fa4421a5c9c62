import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { Display } from '../../state/display.ts';
import type { Tools } from '../../state/tools.ts';
import type { Picture } from '../../view/picture.ts';
import { Plan } from '../plan/plan.tsx';
import { type SceneHandle, SceneView } from './scene-view.tsx';

interface Props {
  readonly scene: SceneHandle;
  readonly picture: ReadonlySignal<Picture>;
  readonly display: Display;
  readonly tools: Tools;
  readonly isReadOnly?: boolean;
  /** What floats over the scene and means nothing without it. */
  readonly overScene: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** The scene or, where there is no WebGL2, the plan in its place. */
export function Stage({ scene, picture, display, tools, isReadOnly, overScene, children }: Props): JSX.Element {
  return (
    <div class="stage">
      {scene.value === null ? (
        <div class="flat">
          <p class="hint">
            The 3D scene needs WebGL2, which this browser does not offer. Everything else works in this plan.
          </p>
          <Plan picture={picture} display={display} tools={tools} />
        </div>
      ) : (
        <>
          <SceneView handle={scene} picture={picture} display={display} tools={isReadOnly ? null : tools} />
          {overScene}
        </>
      )}
      {children}
    </div>
  );
}
