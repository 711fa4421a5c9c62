import type { BufferGeometry, Mesh, Points, RawShaderMaterial } from 'three';
import type { Sight } from './sight.ts';

export type Drawable = (Mesh | Points) & { geometry: BufferGeometry; material: RawShaderMaterial };

/** Draws an object at once, with the frame's shared uniforms and these. What is drawn later lies on top. */
export type Draw = (object: Drawable, uniforms?: Readonly<Record<string, unknown>>) => void;

/** Something in the scene. It keeps on the GPU only what it can build again from a sight. */
export interface Part {
  draw(sight: Sight, draw: Draw): void;
  dispose(): void;
}
