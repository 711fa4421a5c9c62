import { Box3, MOUSE, OrthographicCamera, Ray, Spherical, TOUCH, Vector2, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { clamp } from '../maze/maze.ts';
import type { Angles, Layout } from './layout.ts';

export interface Pose {
  readonly target: [number, number, number];
  readonly azimuth: number;
  readonly elevation: number;
  /** 1 fits the maze from the home view. */
  readonly zoom: number;
}

export interface Extent {
  readonly width: number;
  readonly height: number;
}

const LOWEST = 0.25;
const HIGHEST = Math.PI / 2 - 1e-3;
const MOST_PIXELS_PER_CELL = 160;
/** Kept free around a fitted maze, for the pins and for the controls that float over the scene. */
const MARGIN = { x: 0.05, y: 32, yWithCaptions: 46 };

/**
 * One orthographic camera for every viewport. Without perspective all slabs are the same size, the gap that keeps
 * them apart is exact, and a cell covers the same number of pixels everywhere.
 */
export class CameraRig {
  readonly camera = new OrthographicCamera();
  private readonly controls: OrbitControls;
  private frame = new Box3();
  private viewport: Extent = { width: 1, height: 1 };
  /** Pixels per cell at zoom 1. */
  private scale = 1;
  private margin = MARGIN.y;
  private isPlacing = false;

  constructor(canvas: HTMLCanvasElement, onMove: (pose: Pose) => void) {
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.minPolarAngle = Math.PI / 2 - HIGHEST;
    this.controls.maxPolarAngle = Math.PI / 2 - LOWEST;
    this.controls.minZoom = 0.25;
    this.controls.mouseButtons.MIDDLE = MOUSE.ROTATE;
    this.controls.addEventListener('change', () => !this.isPlacing && onMove(this.pose));
  }

  get pixelsPerCell(): number {
    return this.scale * this.camera.zoom;
  }

  get pose(): Pose {
    const { controls, camera } = this;
    const elevation = Math.PI / 2 - controls.getPolarAngle();
    return { target: controls.target.toArray(), azimuth: controls.getAzimuthalAngle(), elevation, zoom: camera.zoom };
  }

  /** Whether the next one-finger or left-button drag turns the camera. */
  set takesDrag(takes: boolean) {
    this.controls.mouseButtons.LEFT = takes ? MOUSE.ROTATE : null;
    this.controls.touches.ONE = takes ? TOUCH.ROTATE : null;
  }

  /** The frustum spans the whole canvas, which keeps a pan under the pointer. Each viewport shows its middle. */
  arrange(
    { frame, home, levels, rows, cols, pitch }: Layout,
    canvas: Extent,
    viewport: Extent,
    pose: Pose | null,
  ): void {
    const { camera, controls } = this;
    const reach = Math.hypot(rows, cols, levels * pitch) + 4;
    this.frame = frame;
    this.viewport = viewport;
    const isSplit = viewport.width < canvas.width || viewport.height < canvas.height;
    this.margin = isSplit ? MARGIN.yWithCaptions : MARGIN.y;
    this.scale = this.scaleToFit(frame, home);
    const [right, top] = [canvas.width / 2 / this.scale, canvas.height / 2 / this.scale];
    Object.assign(camera, { left: -right, right, top, bottom: -top, near: -3 * reach, far: 5 * reach });
    const [left, above] = [(canvas.width - viewport.width) / 2, (canvas.height - viewport.height) / 2];
    camera.setViewOffset(canvas.width, canvas.height, left, above, viewport.width, viewport.height);
    controls.maxZoom = Math.max(2, MOST_PIXELS_PER_CELL / this.scale);
    controls.zoomToCursor = !isSplit;

    const { target, azimuth, elevation, zoom } = pose ?? this.fitted(frame, home);
    controls.target.fromArray(target).clamp(frame.min.clone().subScalar(reach), frame.max.clone().addScalar(reach));
    camera.position
      .setFromSpherical(new Spherical(reach, Math.PI / 2 - clamp(elevation, LOWEST, HIGHEST), azimuth))
      .add(controls.target);
    camera.zoom = clamp(zoom, controls.minZoom, controls.maxZoom);
    camera.updateProjectionMatrix();
    this.isPlacing = true;
    controls.update();
    this.isPlacing = false;
    camera.updateMatrixWorld();
  }

  /** Straight down on the whole footprint, with row 0 at the top. */
  topPose(): Pose {
    return this.fitted(this.frame, { azimuth: 0, elevation: HIGHEST });
  }

  /** From the present angles, close enough to see a box with room around it. */
  poseAround(box: Box3): Pose {
    const { azimuth, elevation } = this.pose;
    const roomy = box.clone().expandByScalar(Math.max(12, 0.25 * box.getSize(new Vector3()).length()));
    const pose = this.fitted(roomy, { azimuth, elevation });
    return pose.zoom > 1 ? pose : this.fitted(this.frame, { azimuth, elevation });
  }

  /** The present pose, turned by angles, zoomed by a factor and panned by shares of the viewport. */
  nudged({ turn = 0, tilt = 0, zoom = 1, right = 0, up = 0 }: Nudge): Pose {
    const { pose, controls, camera, viewport, pixelsPerCell } = this;
    const shift = new Vector3(right * viewport.width, up * viewport.height, 0).divideScalar(pixelsPerCell);
    return {
      target: shift.applyQuaternion(camera.quaternion).add(controls.target).toArray(),
      azimuth: pose.azimuth + turn,
      elevation: clamp(pose.elevation + tilt, LOWEST, HIGHEST),
      zoom: clamp(pose.zoom * zoom, controls.minZoom, controls.maxZoom),
    };
  }

  /** Through a point given in pixels from the viewport's top left. */
  rayThrough({ x, y }: Vector2): Ray {
    const { width, height } = this.viewport;
    const origin = new Vector3((2 * x) / width - 1, 1 - (2 * y) / height, 0).unproject(this.camera);
    return new Ray(origin, this.camera.getWorldDirection(new Vector3()));
  }

  pixelOf(point: Vector3): Vector2 {
    const { x, y } = point.clone().project(this.camera);
    return new Vector2(((x + 1) * this.viewport.width) / 2, ((1 - y) * this.viewport.height) / 2);
  }

  dispose(): void {
    this.controls.dispose();
  }

  private fitted(box: Box3, angles: Angles): Pose {
    return {
      ...angles,
      target: box.getCenter(new Vector3()).toArray(),
      zoom: this.scaleToFit(box, angles) / this.scale,
    };
  }

  private scaleToFit(box: Box3, { azimuth, elevation }: Angles): number {
    const { x, y, z } = box.getSize(new Vector3());
    const [sin, cos] = [Math.abs(Math.sin(azimuth)), Math.abs(Math.cos(azimuth))];
    const width = x * cos + z * sin;
    const height = (x * sin + z * cos) * Math.sin(elevation) + y * Math.cos(elevation);
    const freeHeight = Math.max(0.6 * this.viewport.height, this.viewport.height - 2 * this.margin);
    return Math.min((this.viewport.width * (1 - 2 * MARGIN.x)) / width, freeHeight / height, MOST_PIXELS_PER_CELL / 2);
  }
}

export type Nudge = Partial<Record<'turn' | 'tilt' | 'zoom' | 'right' | 'up', number>>;
