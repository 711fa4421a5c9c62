import { Box3, Vector2, Vector4, WebGLRenderer } from 'three';
import type { Triple } from '../maze/maze.ts';
import { CameraRig, type Extent, type Pose } from './camera-rig.ts';
import { FrameLoop } from './frame-loop.ts';
import { centreOf, type Layout, layoutOf, wallHeightAt } from './layout.ts';
import { cellUnder, pick } from './picking.ts';
import type { Picture } from './picture.ts';
import { PIN_HEAD, pinHeightAt } from './pin.ts';
import { Surface } from './surface.ts';
import { Viewport } from './viewport.ts';

/** A re-solve usually lands within this, and waiting for it keeps the flood from blinking during a stroke. */
const PATIENCE_MILLISECONDS = 50;

export interface Point {
  readonly clientX: number;
  readonly clientY: number;
}

/** What lies under a pointer, and how a drag from there maps to cells. */
export interface Target {
  readonly cell: Triple;
  /** Set if the pointer is on the head of a marker's pin. */
  readonly marker: 'start' | 'end' | null;
  readonly dragTo: (point: Point) => Triple;
}

/** The three.js scene: one viewport for each search, under one camera. */
export class MazeScene {
  readonly rig: CameraRig;
  private readonly canvas: HTMLCanvasElement;
  private readonly renderer: WebGLRenderer;
  private readonly surface: Surface;
  private readonly loop: FrameLoop;
  private readonly resizes = new ResizeObserver(([{ contentRect }]) => this.resize(contentRect));
  private viewports: Viewport[] = [];
  private size: Extent;
  private shown: { picture: Picture; layout: Layout; pose: Pose | null } | null = null;

  /** Null where there is no WebGL2. */
  static create(canvas: HTMLCanvasElement, onCameraMove: (pose: Pose) => void): MazeScene | null {
    const gl = canvas.getContext('webgl2', { alpha: true, antialias: false });
    return gl && new MazeScene(canvas, gl, onCameraMove);
  }

  private constructor(canvas: HTMLCanvasElement, gl: WebGL2RenderingContext, onCameraMove: (pose: Pose) => void) {
    this.canvas = canvas;
    this.size = { width: canvas.clientWidth || 1, height: canvas.clientHeight || 1 };
    this.renderer = new WebGLRenderer({ canvas, context: gl, alpha: true });
    this.surface = new Surface(this.renderer);
    this.rig = new CameraRig(canvas, onCameraMove);
    this.loop = new FrameLoop(gl, (pixelRatio) => this.draw(pixelRatio));
    this.resizes.observe(canvas);
    canvas.addEventListener('webglcontextlost', () => this.release());
    canvas.addEventListener('webglcontextrestored', () => this.loop.invalidate());
  }

  show(picture: Picture, pose: Pose | null): void {
    const { maze, view, moments } = picture;
    this.shown = { picture, pose, layout: layoutOf(maze, view.mode, view.level) };
    this.aim();
    this.loop.invalidate(
      moments.some(({ trace }) => trace.openedCount === 0 && !trace.outcome) ? PATIENCE_MILLISECONDS : 0,
    );
  }

  /** `withPins` lets the head of a pin stand for its cell. */
  targetAt(point: Point, withPins: boolean): Target | null {
    if (!this.shown) return null;
    const { rig } = this;
    const { picture, layout } = this.shown;
    const { width, height } = this.viewportSize();
    const canvasPixel = ({ clientX, clientY }: Point): Vector2 => {
      const { left, top } = this.canvas.getBoundingClientRect();
      return new Vector2(clientX - left, clientY - top);
    };
    const pressed = canvasPixel(point);
    const origin = new Vector2(Math.floor(pressed.x / width) * width, Math.floor(pressed.y / height) * height);
    const pixel = pressed.sub(origin);
    const dragger =
      (level: number, y: number, offset: Vector2) =>
      (to: Point): Triple =>
        cellUnder(rig.rayThrough(canvasPixel(to).sub(origin).add(offset)), level, y);

    const pinHeight = pinHeightAt(rig.pixelsPerCell);
    for (const marker of withPins ? (['end', 'start'] as const) : []) {
      const cell = picture.maze[marker];
      const foot = centreOf(layout, cell);
      const toFoot = rig.pixelOf(foot).sub(pixel);
      const isOnHead = Math.hypot(toFoot.x, toFoot.y - PIN_HEAD.height * pinHeight) < PIN_HEAD.radius * pinHeight + 1;
      if (isOnHead) return { cell, marker, dragTo: dragger(cell[0], foot.y, toFoot) };
    }
    const hit = pick(rig.rayThrough(pixel), picture.maze, layout, wallHeightAt(rig.pixelsPerCell));
    return hit && { cell: hit.cell, marker: null, dragTo: dragger(hit.cell[0], hit.height, new Vector2()) };
  }

  poseAroundEnds(): Pose {
    const { layout, picture } = this.shown!;
    return this.rig.poseAround(
      new Box3().setFromPoints([picture.maze.start, picture.maze.end].map((cell) => centreOf(layout, cell))),
    );
  }

  /** The view at full quality, on its background. */
  snapshot(): HTMLCanvasElement {
    this.draw(2, 2);
    const { width, height } = this.canvas;
    const copy = Object.assign(document.createElement('canvas'), { width, height });
    const pen = copy.getContext('2d')!;
    pen.fillStyle = this.shown!.picture.palette.background;
    pen.fillRect(0, 0, width, height);
    pen.drawImage(this.canvas, 0, 0);
    return copy;
  }

  /** Draws at once. The frame loop is the usual caller. */
  draw(drawing: number, canvas: number = Math.min(2, devicePixelRatio)): void {
    const { renderer, rig, size, shown } = this;
    if (!shown || renderer.getContext().isContextLost()) return;
    const { picture, layout } = shown;
    const count = Math.max(1, picture.moments.length);
    while (this.viewports.length < count) this.viewports.push(new Viewport(renderer));
    while (this.viewports.length > count) this.viewports.pop()!.dispose();

    const viewport = this.viewportSize();
    this.surface.frame(size, { canvas, drawing }, (pixelRatio, confine) => {
      const sight = { layout, camera: rig.camera, viewport, pixelsPerCell: rig.pixelsPerCell, pixelRatio };
      this.viewports.forEach((each, place) => {
        const [x, y] =
          viewport.width < size.width ? [place * viewport.width, 0] : [0, (count - 1 - place) * viewport.height];
        confine(new Vector4(x, y, viewport.width, viewport.height));
        each.draw(picture, picture.moments[place], sight);
      });
    });
  }

  dispose(): void {
    this.release();
    this.resizes.disconnect();
    this.rig.dispose();
    this.renderer.dispose();
  }

  /** Lets go of everything on the GPU. The next frame builds it again from the picture. */
  private release(): void {
    this.loop.stop();
    this.surface.release();
    for (const viewport of this.viewports.splice(0)) viewport.dispose();
  }

  /** Two searches stand side by side, or one above the other where the canvas is upright. */
  private viewportSize(): Extent {
    const { width, height } = this.size;
    const count = Math.max(1, this.shown?.picture.moments.length ?? 1);
    return width > height ? { width: width / count, height } : { width, height: height / count };
  }

  private resize({ width, height }: Extent): void {
    this.size = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
    this.aim();
    this.loop.invalidate();
  }

  private aim(): void {
    if (this.shown) this.rig.arrange(this.shown.layout, this.size, this.viewportSize(), this.shown.pose);
  }
}
