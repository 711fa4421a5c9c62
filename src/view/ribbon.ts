import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  GreaterDepth,
  Group,
  LessEqualDepth,
  Mesh,
  type ShaderMaterial,
} from 'three';
import { clamp, type Triple } from '../maze/maze.ts';
import { countWhile } from '../search/trace.ts';
import { colourOf, createMaterial, setUniforms } from './material.ts';
import { overlayUniforms, type Sight } from './picture.ts';
import overlay from './shaders/overlay.glsl?raw';
import fragmentShader from './shaders/ribbon.frag.glsl?raw';
import vertex from './shaders/ribbon.vert.glsl?raw';

export interface Line {
  /** The geometry is rebuilt only when this changes. */
  readonly source: object;
  readonly length: number;
  readonly cellAt: (place: number) => Triple;
}

export interface RibbonStyle {
  readonly colour: string;
  readonly casing: string;
  /** In cells. */
  readonly width: number;
  /** How many cells, counted from the last, are drawn. */
  readonly lit: number;
}

const CORNERS = [0, 0, 1, 0, 0, 1, 1, 1];
const TRIANGLES = [0, 1, 2, 2, 1, 3];

/** A line through cells. Where something hides it, it is drawn on top, thin and dashed. */
export class Ribbon {
  readonly group = new Group();
  private readonly hidden: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly casing: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly core: Mesh<BufferGeometry, ShaderMaterial>;
  private source: object | null = null;
  /** The places along the line at which it begins, turns and ends. */
  private turns: number[] = [];

  constructor(firstOrder: number) {
    [this.hidden, this.casing, this.core] = [GreaterDepth, LessEqualDepth, LessEqualDepth].map((depthFunc, pass) => {
      const material = createMaterial({
        vertexShader: overlay + vertex,
        fragmentShader,
        depthFunc,
        depthWrite: false,
        side: DoubleSide,
        forceSinglePass: true,
      });
      return Object.assign(new Mesh(new BufferGeometry(), material), {
        frustumCulled: false,
        renderOrder: firstOrder + pass,
      });
    });
    this.group.add(this.hidden, this.casing, this.core);
  }

  update(line: Line | null, { colour, casing, width, lit }: RibbonStyle, sight: Sight): void {
    this.group.visible = line !== null && lit > 0;
    if (!line || lit === 0) return;
    if (line.source !== this.source) this.build(line);
    const litFrom = line.length - lit;
    const unlit = countWhile(this.turns.length - 1, (stretch) => this.turns[stretch + 1] < litFrom);
    this.core.geometry.setDrawRange(unlit * TRIANGLES.length, Infinity);

    const { viewport, pixelsPerCell, layout } = sight;
    const radius = clamp((width * pixelsPerCell) / 2, 5 * width, 30 * width);
    const shared = {
      ...overlayUniforms(sight),
      viewport: [viewport.width, viewport.height],
      litFrom,
      colour: colourOf(colour),
      opacity: 1,
      dash: 0,
      thinning: Math.max(0, Math.min(0.55 * radius, radius - 0.9)),
    };
    // Within a slab walls hide almost nothing, and a path above the cut is a ghost. In a model it is the subject.
    const ghostOpacity = layout.mode === 'solid' ? 1 : 0.6;
    this.hidden.visible = layout.levels > 1;
    setUniforms(this.hidden.material, {
      ...shared,
      ghostOpacity,
      radius: layout.mode === 'solid' ? radius : Math.max(1, 0.45 * radius),
      thinning: 0,
      opacity: 0.85,
      dash: pixelsPerCell > 4 ? 7 : 0,
    });
    setUniforms(this.casing.material, {
      ...shared,
      ghostOpacity: 0.5 * ghostOpacity,
      radius: radius + 1.1,
      colour: colourOf(casing),
      opacity: 0.9,
    });
    setUniforms(this.core.material, { ...shared, ghostOpacity, radius });
  }

  dispose(): void {
    this.core.geometry.dispose();
    for (const { material } of [this.hidden, this.casing, this.core]) material.dispose();
  }

  private build({ source, length, cellAt }: Line): void {
    const turns = [0];
    for (let place = 1, before = cellAt(0), at = cellAt(Math.min(1, length - 1)); place < length - 1; place++) {
      const next = cellAt(place + 1);
      if (at[0] * 2 !== before[0] + next[0] || at[1] * 2 !== before[1] + next[1] || at[2] * 2 !== before[2] + next[2])
        turns.push(place);
      before = at;
      at = next;
    }
    turns.push(length - 1);

    const stretches = turns.length - 1;
    const [from, to, span, corner] = [3, 3, 2, 2].map(
      (size) => new BufferAttribute(new Float32Array(4 * size * stretches), size),
    );
    const indices = new Uint32Array(TRIANGLES.length * stretches);
    for (let stretch = 0; stretch < stretches; stretch++) {
      const a = cellAt(turns[stretch]);
      const b = cellAt(turns[stretch + 1]);
      for (let k = 0; k < 4; k++) {
        from.setXYZ(4 * stretch + k, a[2], a[0], a[1]);
        to.setXYZ(4 * stretch + k, b[2], b[0], b[1]);
        span.setXY(4 * stretch + k, turns[stretch], turns[stretch + 1]);
        corner.setXY(4 * stretch + k, CORNERS[2 * k], CORNERS[2 * k + 1]);
      }
      for (let k = 0; k < TRIANGLES.length; k++) indices[TRIANGLES.length * stretch + k] = 4 * stretch + TRIANGLES[k];
    }

    const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
    Object.entries({ position: from, to, span, corner }).forEach(([name, attribute]) =>
      geometry.setAttribute(name, attribute),
    );
    this.core.geometry.dispose();
    this.hidden.geometry = this.casing.geometry = this.core.geometry = geometry;
    this.source = source;
    this.turns = turns;
  }
}
