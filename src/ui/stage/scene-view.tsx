import { effect, type ReadonlySignal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Display } from '../../state/display.ts';
import type { Tools } from '../../state/tools.ts';
import type { Picture } from '../../view/picture.ts';
import { MazeScene } from '../../view/scene.ts';
import { attachTool } from '../pointer-tool.ts';

/** Undefined until it has been tried, and null where there is no WebGL2. */
export type SceneHandle = Signal<MazeScene | null | undefined>;

interface Props {
  readonly handle: SceneHandle;
  readonly picture: ReadonlySignal<Picture>;
  readonly display: Display;
  /** Null in an embed, where every drag is the camera's. */
  readonly tools: Tools | null;
}

export function SceneView({ handle, picture, display, tools }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const scene = (handle.value = MazeScene.create(canvas.current!, (pose) => (display.camera.value = pose)));
    if (!scene) return undefined;
    const surface = {
      targetAt: scene.targetAt.bind(scene),
      takeDrag: (takes: boolean) => (scene.rig.takesDrag = takes),
    };
    const stops = [
      effect(() => scene.show(picture.value, display.camera.value)),
      tools && attachTool(canvas.current!, surface, tools, display),
      () => scene.dispose(),
    ];
    return () => stops.forEach((stop) => stop?.());
  }, []);
  return <canvas ref={canvas} class="scene" role="img" aria-label="The maze in 3D" />;
}
