import { BufferAttribute, BufferGeometry, LineBasicMaterial, LineSegments } from 'three';
import { floorOf, type Layout } from './layout.ts';
import { colourOf } from './material.ts';
import type { Palette } from './palette.ts';

const MOST_GHOSTS = 4;
const MOST_SEGMENTS = 4 * (MOST_GHOSTS + 3);

/** The edges of what is not drawn solid: the levels above the active one, or a model's bounds and its cut. */
export class Outlines {
  readonly lines: LineSegments<BufferGeometry, LineBasicMaterial>;
  private readonly positions = new BufferAttribute(new Float32Array(6 * MOST_SEGMENTS), 3);

  constructor() {
    const material = new LineBasicMaterial({ transparent: true, opacity: 0.55, depthWrite: false });
    this.lines = new LineSegments(new BufferGeometry().setAttribute('position', this.positions), material);
    Object.assign(this.lines, { frustumCulled: false, renderOrder: 1 });
  }

  update(layout: Layout, palette: Palette): void {
    const { mode, levels, rows, cols, activeLevel } = layout;
    const corners = (margin: number): number[][] => [
      [-margin, -margin],
      [cols + margin, -margin],
      [cols + margin, rows + margin],
      [-margin, rows + margin],
    ];
    const ring = (level: number, margin = 0): number[] => {
      const y = floorOf(layout, level);
      return corners(margin).flatMap(([x, z], i, all) => [x, y, z, all[(i + 1) % 4][0], y, all[(i + 1) % 4][1]]);
    };
    const posts = (from: number, to: number): number[] =>
      corners(0).flatMap(([x, z]) => [x, floorOf(layout, from), z, x, floorOf(layout, to), z]);

    const above = levels - 1 - activeLevel;
    const ghosts =
      above <= MOST_GHOSTS
        ? Array.from({ length: above }, (_, i) => ring(activeLevel + 1 + i))
        : [ring(levels - 1), posts(activeLevel, levels - 1)];
    const segments = {
      // The ring marks the active slab, and keeps a maze that is thinner than a pixel in sight.
      stack: [ring(activeLevel, levels > 1 ? 0.35 : 0)],
      focus: ghosts,
      solid: [ring(0), ring(activeLevel + 1), ring(levels), posts(0, levels)],
    }[mode].flat();
    this.positions.set(segments).needsUpdate = true;
    this.lines.geometry.setDrawRange(0, segments.length / 3);
    this.lines.material.color.setFromVector3(colourOf(palette.outline));
  }

  dispose(): void {
    this.lines.geometry.dispose();
    this.lines.material.dispose();
  }
}
