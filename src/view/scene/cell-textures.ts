import { Texture, WebGLRenderer } from 'three';
import { CellTexture } from './cell-texture.ts';
import type { Sight } from './sight.ts';

type Values = Uint8Array | Int32Array;

const NO_RANKS = new Int32Array(1);

/** The GPU's copy of the model's arrays. Each is sent again only when a frame would otherwise be wrong. */
export class CellTextures {
  private readonly renderer: WebGLRenderer;
  private readonly slots = new Map<string, { texture: CellTexture; source: WeakRef<Values>; version: number }>();

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
  }

  /** For cells.glsl. */
  uniformsFor({ model: { maze, shades }, snapshot }: Sight): Record<string, unknown> {
    const trace = snapshot?.trace;
    const openRanks = this.sync('opened', trace?.openRank ?? NO_RANKS, snapshot?.opened, trace?.openedCount);
    const isRanked = trace !== undefined && trace.closeRank !== trace.openRank;
    const closeRanks = this.sync('closed', isRanked ? trace.closeRank : null, snapshot?.closed, trace?.closedCount);
    const cells = this.sync('cells', maze.cells);
    // A sampler must have a texture of its type even while it is not read.
    return {
      cells,
      openRanks,
      closeRanks: closeRanks ?? openRanks,
      shades: this.sync('shades', shades) ?? cells,
      edges: this.sync('edges', maze.edges ?? null) ?? cells,
      hasEdges: maze.edges !== undefined,
      hasShades: shades !== null,
      hasCloseRanks: isRanked,
      size: [maze.cols, maze.levels, maze.rows],
    };
  }

  /** Ranks only ever go from 0 to their final value, so a copy made at the `available` count serves any up to it. */
  sync(name: string, values: Values | null, needed = 0, available = 0): Texture | null {
    let slot = this.slots.get(name);
    if (slot && values && slot.source.deref() === values && slot.version >= needed) return slot.texture.texture;
    if (slot && slot.texture.length !== values?.length) {
      slot.texture.dispose();
      this.slots.delete(name);
      slot = undefined;
    }
    if (!values) return null;
    const texture = slot?.texture ?? new CellTexture(values.length, values instanceof Int32Array ? 4 : 1);
    texture.upload(this.renderer, values);
    this.slots.set(name, { texture, source: new WeakRef(values), version: available });
    return texture.texture;
  }

  dispose(): void {
    for (const name of this.slots.keys()) this.sync(name, null);
  }
}
