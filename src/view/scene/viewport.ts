import { Camera, type WebGLRenderer } from 'three';
import { CellTextures } from './cell-textures.ts';
import { Fittings } from './fittings.ts';
import { FrontierGlow } from './frontier-glow.ts';
import { setUniforms } from './material.ts';
import type { Draw, Part } from './part.ts';
import { Paths } from './paths.ts';
import { Pipes } from './pipes.ts';
import { sharedUniforms, type Sight } from './sight.ts';
import { Slabs } from './slabs.ts';
import { Volume } from './volume.ts';

/** The shaders have their own lens. three only needs a camera to be given one. */
const NO_CAMERA = new Camera();

/** The maze with one search in it. */
export class Viewport {
  readonly paths = new Paths();
  private readonly renderer: WebGLRenderer;
  private readonly textures: CellTextures;
  /** In the order of drawing. */
  private readonly parts: readonly Part[];

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    this.textures = new CellTextures(renderer);
    const bodies = [new Slabs(this.textures), new Volume(this.textures), new Pipes()];
    this.parts = [...bodies, new Fittings(), new FrontierGlow(), this.paths];
  }

  draw(sight: Sight): void {
    const shared = sharedUniforms(sight);
    const draw: Draw = (object, uniforms) => {
      setUniforms(object.material, { ...shared, ...uniforms });
      object.material.uniformsNeedUpdate = true;
      object.frustumCulled = false;
      this.renderer.render(object, NO_CAMERA);
    };
    for (const part of this.parts) part.draw(sight, draw);
  }

  dispose(): void {
    for (const part of [...this.parts, this.textures]) part.dispose();
  }
}
