import { BackSide, BoxGeometry, Mesh } from 'three';
import { Bricks } from './bricks.ts';
import { Cached } from './cached.ts';
import { CellTextures } from './cell-textures.ts';
import { floodsAsPipes } from './layout.ts';
import { createMaterial } from './material.ts';
import type { Draw, Drawable, Part } from './part.ts';
import type { Sight } from './sight.ts';
import cells from './shaders/cells.glsl?raw';
import fragment from './shaders/volume.frag.glsl?raw';
import vertex from './shaders/volume.vert.glsl?raw';

/** Cubes without gaps, as one ray-marched box: the model in the Solid view, and the search in the Flood view. */
export class Volume implements Part {
  private readonly textures: CellTextures;
  private readonly geometry = new BoxGeometry().translate(0.5, 0.5, 0.5);
  // Only a model hides what is in it. A path is always seen through the flood.
  private readonly meshes = ['MODEL', 'SHADED', 'REACHED'].map((kind) => {
    const settings = { side: BackSide, defines: { [kind]: 1 }, depthWrite: kind === 'MODEL' };
    return new Mesh(this.geometry, createMaterial(vertex, cells + fragment, settings));
  });
  private readonly bricks = new Cached<Bricks>();

  constructor(textures: CellTextures) {
    this.textures = textures;
  }

  draw(sight: Sight, draw: Draw): void {
    const { layout, model, snapshot } = sight;
    if (layout.isSlabs) return;
    const { maze, shades, view } = model;
    const drawsWalls = view.solid === 'walls';
    const [asModel, asShaded, asReached] = this.meshes;
    const march = (mesh: Drawable, bricks: Bricks, count: number): void => {
      const bounds = bricks.boundsAt(count);
      if (!bounds || bounds[0][0] > layout.lastLevel) return;
      // A cut model has a pane as wide as its level.
      const [low, high] =
        mesh === asModel && view.cut
          ? [
              [0, 0, 0],
              [layout.lastLevel, maze.rows - 1, maze.cols - 1],
            ]
          : bounds;
      draw(mesh, {
        ...this.textures.uniformsFor(sight),
        bricks: this.textures.sync('bricks', bricks.values, Math.min(count, bricks.count), bricks.count),
        brickCount: count,
        lowCell: [low[2], low[0], low[1]],
        highCell: [high[2], Math.min(high[0], layout.lastLevel), high[1]],
        drawsWalls,
        isCut: view.cut,
      });
    };

    if (layout.mode === 'solid') {
      march(
        asModel,
        this.bricks.get([maze.cells, drawsWalls], () => new Bricks(maze).addWhere(maze.cells, drawsWalls)),
        1,
      );
    } else if (layout.mode === 'flood' && !floodsAsPipes(maze)) {
      if (shades)
        march(
          asShaded,
          this.bricks.get([shades], () => new Bricks(maze).addWhere(shades, false)),
          1,
        );
      else if (snapshot) {
        const bricks = this.bricks.get([snapshot.trace], () => new Bricks(maze));
        march(asReached, bricks.addOpened(snapshot.trace), snapshot.opened);
      }
    }
  }

  dispose(): void {
    this.geometry.dispose();
    for (const { material } of this.meshes) material.dispose();
  }
}
