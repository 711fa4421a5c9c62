import { CanvasTexture, Sprite, SpriteMaterial } from 'three';
import { clamp, type Triple } from '../maze/maze.ts';
import { centreOf } from './layout.ts';
import type { Sight } from './picture.ts';

const TEXTURE_SIDE = 128;
const INK = '#0b0f1e';
/** The head's centre and radius, as shares of the pin's height above its tip. */
export const PIN_HEAD = { height: 0.63, radius: 0.33 };

export function pinHeightAt(pixelsPerCell: number): number {
  return clamp(1.9 * pixelsPerCell, 30, 52);
}

/** A lettered pin that stands on a cell. Nothing hides it, and it never shrinks out of sight. */
export class Pin {
  readonly sprite = new Sprite(new SpriteMaterial({ depthTest: false }));
  private readonly letter: string;
  private painted = '';

  constructor(letter: string) {
    this.letter = letter;
    this.sprite.center.set(0.5, 0);
    Object.assign(this.sprite, { frustumCulled: false, renderOrder: 20 });
  }

  update(cell: Triple | null, colour: string, { layout, pixelsPerCell }: Sight): void {
    const { sprite } = this;
    sprite.visible = cell !== null;
    if (!cell) return;
    // In the Focus view a pin on another level seems to stand on the active one, so it says which way it really is.
    const way = layout.mode === 'focus' ? Math.sign(cell[0] - layout.activeLevel) : 0;
    const text = this.letter + ['↓', '', '↑'][way + 1];
    if (text + colour !== this.painted) this.paint(text, colour);
    sprite.position.copy(centreOf(layout, cell));
    sprite.scale.setScalar(pinHeightAt(pixelsPerCell) / pixelsPerCell);
    sprite.material.opacity = way === 0 ? 1 : 0.75;
  }

  dispose(): void {
    this.sprite.material.map?.dispose();
    this.sprite.material.dispose();
  }

  private paint(text: string, colour: string): void {
    const canvas = Object.assign(document.createElement('canvas'), { width: TEXTURE_SIDE, height: TEXTURE_SIDE });
    const pen = canvas.getContext('2d')!;
    const [x, y, radius] = [0.5, 1 - PIN_HEAD.height, PIN_HEAD.radius].map((share) => share * TEXTURE_SIDE);
    pen.arc(x, y, radius, Math.PI * 0.82, Math.PI * 0.18);
    pen.lineTo(x, TEXTURE_SIDE - 4);
    pen.closePath();
    Object.assign(pen, { fillStyle: colour, strokeStyle: INK, lineWidth: 6, lineJoin: 'round' });
    pen.fill();
    pen.stroke();
    Object.assign(pen, {
      fillStyle: INK,
      font: `800 58px ${getComputedStyle(document.body).fontFamily}`,
      textAlign: 'center',
    });
    pen.fillText(text, x, y + 21, 1.6 * radius);

    const { material } = this.sprite;
    material.map?.dispose();
    material.map = new CanvasTexture(canvas);
    material.needsUpdate = true;
    this.painted = text + colour;
  }
}
