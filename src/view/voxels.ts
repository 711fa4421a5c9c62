import { BackSide, BoxGeometry, Mesh, type ShaderMaterial, Vector3, type WebGLRenderer } from 'three';
import type { Moment } from '../search/moment.ts';
import { BAND_COUNT, bandsOf } from './bands.ts';
import { CellTextures } from './cell-textures.ts';
import { floorOf, SLAB_THICKNESS, WALL_HEIGHT, wallHeightAt } from './layout.ts';
import { colourOf, createMaterial, setUniforms } from './material.ts';
import type { Picture, Sight } from './picture.ts';
import vertexShader from './shaders/box.vert.glsl?raw';
import cells from './shaders/cells.glsl?raw';
import slabs from './shaders/slabs.frag.glsl?raw';
import solid from './shaders/solid.frag.glsl?raw';

/** Every cell of the maze, as one box whose shader follows each pixel's ray. Its cost follows pixels, not cells. */
export class Voxels {
  readonly mesh: Mesh<BoxGeometry, ShaderMaterial>;
  private readonly textures: CellTextures;
  private readonly slabs = createMaterial({ vertexShader, fragmentShader: cells + slabs, side: BackSide });
  private readonly tinySlabs = createMaterial({
    vertexShader,
    fragmentShader: cells + slabs,
    side: BackSide,
    defines: { TINY_CELLS: 1 },
  });
  private readonly solid = createMaterial({ vertexShader, fragmentShader: cells + solid, side: BackSide });

  constructor(renderer: WebGLRenderer) {
    this.textures = new CellTextures(renderer);
    this.mesh = new Mesh(new BoxGeometry().translate(0.5, 0.5, 0.5), this.slabs);
    this.mesh.frustumCulled = false;
  }

  update(picture: Picture, moment: Moment | undefined, { layout, camera, pixelsPerCell, pixelRatio }: Sight): void {
    const { maze, view, palette, shades, pointed, current } = picture;
    const { mode, pitch, baseLevel, topLevel, activeLevel } = layout;
    const bottom = floorOf(layout, 0) - (mode === 'solid' ? 0 : SLAB_THICKNESS);
    const top = floorOf(layout, topLevel) + (mode === 'solid' ? 1 : WALL_HEIGHT);
    this.mesh.position.y = bottom;
    this.mesh.scale.set(maze.cols, top - bottom, maze.rows);
    const drawnPixels = pixelsPerCell * Math.min(1, pixelRatio);
    this.mesh.material = mode === 'solid' ? this.solid : drawnPixels < 2 ? this.tinySlabs : this.slabs;

    // The shaders divide by each part of the direction.
    const direction = camera
      .getWorldDirection(new Vector3())
      .toArray()
      .map((part) => (Math.abs(part) < 1e-6 ? 1e-6 : part));
    setUniforms(this.mesh.material, {
      ...this.textures.uniformsFor(picture, moment),
      ...Object.fromEntries(
        Object.entries(palette).map(([role, hex]: [string, string]) => [`${role}Colour`, colourOf(hex)]),
      ),
      size: [maze.cols, maze.levels, maze.rows],
      openedCount: moment?.opened ?? 0,
      closedCount: moment?.closed ?? 0,
      bands: moment ? bandsOf(moment.trace) : new Int32Array(BAND_COUNT),
      hasShades: shades !== null,
      ringed: [pointed, moment === picture.moments[0] ? current : -1],
      direction,
      depthPerUnit: 1 / (camera.far - camera.near),
      pixelsPerCell: drawnPixels,
      pitch,
      baseLevel,
      topLevel,
      activeLevel,
      wallHeight: wallHeightAt(pixelsPerCell),
      thickness: SLAB_THICKNESS,
      dimsLower: mode === 'focus',
      showsLinks: view.links && maze.levels > 1,
      drawsWalls: view.solid === 'walls',
    });
  }

  dispose(): void {
    for (const part of [this.textures, this.slabs, this.tinySlabs, this.solid, this.mesh.geometry]) part.dispose();
  }
}
