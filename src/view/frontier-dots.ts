import { BufferAttribute, BufferGeometry, DynamicDrawUsage, Points, type ShaderMaterial } from 'three';
import { clamp } from '../maze/maze.ts';
import { frontierOf, type Moment } from '../search/moment.ts';
import { colourOf, createMaterial, setUniforms } from './material.ts';
import type { Palette } from './palette.ts';
import { overlayUniforms, type Sight } from './picture.ts';
import fragmentShader from './shaders/dots.frag.glsl?raw';
import vertex from './shaders/dots.vert.glsl?raw';
import overlay from './shaders/overlay.glsl?raw';

/** A larger frontier is thinned out, which keeps the cost of a frame from following the size of the maze. */
const MOST_DOTS = 5_000;
/** Below this many pixels a frontier cell is too small to see as a cell. */
const SMALL_CELL = 3;

/** The frontier where the cells cannot show it: above the active level, in mid-air, or smaller than a pixel. */
export class FrontierDots {
  readonly points: Points<BufferGeometry, ShaderMaterial>;
  private readonly positions = new BufferAttribute(new Float32Array(3 * MOST_DOTS), 3).setUsage(DynamicDrawUsage);

  constructor() {
    const material = createMaterial({ vertexShader: overlay + vertex, fragmentShader, depthWrite: false });
    this.points = new Points(new BufferGeometry().setAttribute('position', this.positions), material);
    Object.assign(this.points, { frustumCulled: false, renderOrder: 1 });
  }

  update(moment: Moment | undefined, palette: Palette, sight: Sight): void {
    const { layout, pixelsPerCell, pixelRatio } = sight;
    const { rows, cols, levels, mode, topLevel } = layout;
    const showsAll = mode === 'solid' || pixelsPerCell < SMALL_CELL;
    this.points.visible = moment !== undefined && (showsAll || topLevel < levels - 1);
    if (!moment || !this.points.visible) return;

    const frontier = frontierOf(moment);
    const firstShown = showsAll ? 0 : (topLevel + 1) * rows * cols;
    // Choosing by a hash of the cell keeps the same dots from one frame to the next.
    const bar = Math.min(1, (0.9 * MOST_DOTS) / frontier.length) * 2 ** 32;
    let count = 0;
    for (let i = 0; i < frontier.length && count < MOST_DOTS; i++) {
      const cell = frontier[i];
      if (cell < firstShown || Math.imul(cell ^ (cell >> 7), 0x9e3779b1) >>> 0 >= bar) continue;
      const line = Math.floor(cell / cols);
      this.positions.setXYZ(count++, cell % cols, Math.floor(line / rows), line % rows);
    }
    this.positions.needsUpdate = true;
    this.points.geometry.setDrawRange(0, count);
    // Once the path is out it matters more than the frontier left behind.
    const strength = moment.lit > 0 && levels > 1 ? 0.35 : 1;
    setUniforms(this.points.material, {
      ...overlayUniforms(sight),
      colour: colourOf(palette.frontier),
      diameter: clamp(0.45 * pixelsPerCell, 2.6, 14) * pixelRatio,
      opacities: [strength * (mode === 'solid' ? 0.6 : 1), strength * 0.6],
    });
  }

  dispose(): void {
    this.points.geometry.dispose();
    this.points.material.dispose();
  }
}
