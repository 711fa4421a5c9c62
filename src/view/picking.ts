import type { Ray } from 'three';
import { contains, indexOf, type Maze, type Triple, WALL } from '../maze/maze.ts';
import { floorOf, type Layout } from './layout.ts';

export interface Hit {
  readonly cell: Triple;
  /** The height at which the ray met it. A drag stays in this plane, so that new walls do not move the pointer. */
  readonly height: number;
}

/** The cell of this level where the ray passes `height`. It may lie outside the maze. */
export function cellUnder({ origin, direction }: Ray, level: number, height: number): Triple {
  const distance = (height - origin.y) / direction.y;
  return [level, Math.floor(origin.z + direction.z * distance), Math.floor(origin.x + direction.x * distance)];
}

/** The editable cell that a ray meets first: on any slab in the Stack view, and otherwise on the active level. */
export function pick(ray: Ray, maze: Maze, layout: Layout, wallHeight: number): Hit | null {
  if (layout.mode === 'solid') {
    const height = floorOf(layout, layout.activeLevel + 1);
    const cell = cellUnder(ray, layout.activeLevel, height);
    return contains(maze, cell) ? { cell, height } : null;
  }
  const lowest = layout.mode === 'stack' ? 0 : layout.activeLevel;
  for (let level = layout.topLevel; level >= lowest; level--) {
    const hit = walkSlab(ray, maze, level, floorOf(layout, level), wallHeight);
    if (hit) return hit;
  }
  return null;
}

/** The shader's walk: from the height of the walls down to the floor, one cell at a time. */
function walkSlab(ray: Ray, maze: Maze, level: number, floor: number, wallHeight: number): Hit | null {
  const { origin, direction } = ray;
  const heightAt = (edge: number, axis: 'x' | 'z'): number =>
    direction[axis] === 0
      ? -Infinity
      : origin.y + (direction.y * (edge + Number(direction[axis] > 0) - origin[axis])) / direction[axis];
  let height = floor + wallHeight;
  for (const cell = cellUnder(ray, level, height); ;) {
    const [acrossRow, acrossCol] = [heightAt(cell[1], 'z'), heightAt(cell[2], 'x')];
    const isInside = contains(maze, cell);
    if (isInside && maze.cells[indexOf(maze, cell)] === WALL)
      return { cell, height: (height + Math.max(floor, acrossRow, acrossCol)) / 2 };
    height = Math.max(acrossRow, acrossCol);
    if (height <= floor) return isInside ? { cell, height: floor } : null;
    if (acrossRow > acrossCol) cell[1] += Math.sign(direction.z);
    else cell[2] += Math.sign(direction.x);
  }
}
