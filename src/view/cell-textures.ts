import type { Texture, WebGLRenderer } from 'three';
import type { Moment } from '../search/moment.ts';
import { bricksOf } from './bricks.ts';
import { CellTexture } from './cell-texture.ts';
import type { Picture } from './picture.ts';

type Values = Uint8Array | Int32Array;

/** The GPU's copy of the picture's arrays. Each is sent again only when a frame would otherwise be wrong. */
export class CellTextures {
  private readonly renderer: WebGLRenderer;
  private readonly slots = new Map<string, { texture: CellTexture; source: WeakRef<Values>; version: number }>();

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
  }

  uniformsFor({ maze, view, shades }: Picture, moment: Moment | undefined): Record<string, Texture> {
    const drawsWalls = view.solid === 'walls';
    const trace = moment?.trace;
    // Ranks only ever go from 0 to their final value, so a copy serves every moment up to the count it was made at.
    const openRanks = this.sync('opened', trace?.openRank ?? new Int32Array(1), moment?.opened, trace?.openedCount);
    const isRanked = trace && trace.closeRank !== trace.openRank;
    const closeRanks = this.sync('closed', isRanked ? trace.closeRank : null, moment?.closed, trace?.closedCount);
    const cells = this.sync('cells', maze.cells)!;
    const solidCells = view.mode === 'solid' ? maze.cells : null;
    this.sync(drawsWalls ? 'corridor bricks' : 'wall bricks', null);
    const bricks = this.sync(drawsWalls ? 'wall bricks' : 'corridor bricks', solidCells, 0, 0, () =>
      bricksOf(maze, drawsWalls),
    );
    // A sampler must have a texture of its type even while it is not read.
    return {
      cells,
      openRanks: openRanks!,
      closeRanks: closeRanks ?? openRanks!,
      shades: this.sync('shades', shades) ?? cells,
      bricks: bricks ?? cells,
    };
  }

  dispose(): void {
    for (const name of this.slots.keys()) this.sync(name, null);
  }

  private sync(name: string, source: Values | null, needed = 0, available = 0, derive?: () => Values): Texture | null {
    let slot = this.slots.get(name);
    if (slot && source && slot.source.deref() === source && slot.version >= needed) return slot.texture.texture;
    const values = source && (derive?.() ?? source);
    if (slot && slot.texture.length !== values?.length) {
      slot.texture.dispose();
      this.slots.delete(name);
      slot = undefined;
    }
    if (!values) return null;
    const texture = slot?.texture ?? new CellTexture(values.length, values instanceof Int32Array ? 4 : 1);
    texture.upload(this.renderer, values);
    this.slots.set(name, { texture, source: new WeakRef(source), version: available });
    return texture.texture;
  }
}
