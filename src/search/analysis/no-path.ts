import { EAST_SIDE, SOUTH_SIDE } from '../../maze/edges.ts';
import { endsOf, type Maze } from '../../maze/maze.ts';
import { type MoveRule, STRAIGHT } from '../../maze/moves.ts';
import { type Barriers, fewestWalls, regionOf } from './fewest-walls.ts';
import { SHADE } from './shade.ts';

export interface NoPathExplanation extends Barriers {
  readonly shades: Uint8Array<ArrayBuffer>;
  readonly startCells: number;
  readonly endCells: number;
}

export function explainNoPath(maze: Maze, rule: MoveRule = STRAIGHT): NoPathExplanation {
  const shades = new Uint8Array(maze.cells.length);
  const paint = (regions: Iterable<Int32Array>, shade: number): number => {
    let count = 0;
    for (const cells of regions) {
      for (const cell of cells) shades[cell] = shade;
      count += cells.length;
    }
    return count;
  };
  const startCells = paint(regionOf(maze, [maze.start], rule), SHADE.startRegion);
  const endCells = paint(regionOf(maze, endsOf(maze), rule), SHADE.endRegion);
  const barriers = fewestWalls(maze, rule);
  // A closed edge is shown by the cells on both its sides.
  const strideOf = (side: number): number =>
    side === EAST_SIDE ? 1 : side === SOUTH_SIDE ? maze.cols : maze.rows * maze.cols;
  const besideEdges = Int32Array.from(barriers.edges.flatMap(([cell, side]) => [cell, cell + strideOf(side)]));
  paint([barriers.walls, besideEdges], SHADE.wallToOpen);
  return { shades, startCells, endCells, ...barriers };
}
