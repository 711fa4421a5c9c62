import { Scene, type WebGLRenderer } from 'three';
import { cellAt } from '../maze/maze.ts';
import type { Moment } from '../search/moment.ts';
import { FrontierDots } from './frontier-dots.ts';
import { Outlines } from './outlines.ts';
import type { Picture, Sight } from './picture.ts';
import { Pin } from './pin.ts';
import { Ribbon } from './ribbon.ts';
import { Voxels } from './voxels.ts';

/** The maze with one search in it. */
export class Viewport {
  private readonly renderer: WebGLRenderer;
  private readonly scene = new Scene();
  private readonly voxels: Voxels;
  private readonly dots = new FrontierDots();
  private readonly outlines = new Outlines();
  // The route is the wider, and lies beneath, so that both show where they run together.
  private readonly route = new Ribbon(4);
  private readonly path = new Ribbon(8);
  private readonly pins = [new Pin('S'), new Pin('E'), new Pin('✕')];

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    this.voxels = new Voxels(renderer);
    this.scene.add(this.voxels.mesh, this.dots.points, this.outlines.lines, this.route.group, this.path.group);
    this.scene.add(...this.pins.map(({ sprite }) => sprite));
  }

  draw(picture: Picture, moment: Moment | undefined, sight: Sight): void {
    const { maze, palette, route, fault } = picture;
    const { casing } = palette;
    const path = moment?.trace.outcome?.path;
    this.voxels.update(picture, moment, sight);
    this.dots.update(moment, palette, sight);
    this.outlines.update(sight.layout, palette);
    this.path.update(
      path ? { source: path, length: path.length, cellAt: (place) => cellAt(maze, path[place]) } : null,
      { colour: palette.path, casing, width: route ? 0.14 : 0.26, lit: moment?.lit ?? 0 },
      sight,
    );
    this.route.update(
      route && { source: route, length: route.length, cellAt: (place) => route[place] },
      { colour: palette.answer, casing, width: 0.46, lit: route?.length ?? 0 },
      sight,
    );
    this.pins[0].update(maze.start, palette.start, sight);
    this.pins[1].update(maze.end, palette.end, sight);
    this.pins[2].update(fault, palette.frontier, sight);
    this.renderer.render(this.scene, sight.camera);
  }

  dispose(): void {
    for (const part of [this.voxels, this.dots, this.outlines, this.route, this.path, ...this.pins]) part.dispose();
  }
}
