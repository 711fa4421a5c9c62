import type { Maze } from '../maze/maze.ts';
import { fewestWalls, regionOf } from './breach.ts';

/** What an analysis says of a cell, as one byte. */
export const SHADE = { none: 0, onShortestPath: 1, startRegion: 2, endRegion: 3, wallToOpen: 4 } as const;

export interface NoPathExplanation {
  readonly shades: Uint8Array<ArrayBuffer>;
  readonly startCells: number;
  readonly endCells: number;
  readonly walls: Int32Array<ArrayBuffer>;
}

export function explainNoPath(maze: Maze): NoPathExplanation {
  const shades = new Uint8Array(maze.cells.length);
  const paint = (cells: Int32Array, shade: number): number => {
    for (const cell of cells) shades[cell] = shade;
    return cells.length;
  };
  const startCells = paint(regionOf(maze, 'start'), SHADE.startRegion);
  const endCells = paint(regionOf(maze, 'end'), SHADE.endRegion);
  const walls = fewestWalls(maze);
  paint(walls, SHADE.wallToOpen);
  return { shades, startCells, endCells, walls };
}
