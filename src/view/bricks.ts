import { type Grid, WALL } from '../maze/maze.ts';

/** Must match the shader. */
const BRICK_SIDE = 8;

/** For each brick of 8³ cells, whether anything in it is drawn. Rays cross an empty brick in one step. */
export function bricksOf({ levels, rows, cols, cells }: Grid, drawsWalls: boolean): Uint8Array {
  const [high, deep, wide] = [levels, rows, cols].map((side) => Math.ceil(side / BRICK_SIDE));
  const bricks = new Uint8Array(high * deep * wide);
  for (let level = 0, cell = 0; level < levels; level++) {
    for (let row = 0; row < rows; row++) {
      const first = ((level >> 3) * deep + (row >> 3)) * wide;
      for (let col = 0; col < cols; col++) if ((cells[cell++] === WALL) === drawsWalls) bricks[first + (col >> 3)] = 1;
    }
  }
  return bricks;
}
