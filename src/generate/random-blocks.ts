import { type Maze, OPEN, WALL } from '../maze/maze.ts';
import { fewestWalls } from '../search/breach.ts';
import { solve } from '../search/solve.ts';
import type { GenerateOptions, MazeGenerator, Random } from './generator.ts';

const MOST_TRIES = 200;
const MOST_CELLS_TRIED = 4_000_000;

export const randomBlocks: MazeGenerator = {
  id: 'random',
  name: 'Random blocks',
  settings: ['walls', 'solvable'],
  generate(options, random) {
    let maze = scatter(options, random);
    if (!options.solvable) return maze;
    // Redrawing keeps the walls truly random, but may never succeed. After a bounded effort a way is opened instead.
    const tries = Math.min(MOST_TRIES, MOST_CELLS_TRIED / maze.cells.length);
    for (let tried = 1; tried < tries && solve(maze).path === null; tried++) maze = scatter(options, random);
    for (const wall of fewestWalls(maze)) maze.cells[wall] = OPEN;
    return maze;
  },
};

function scatter({ levels, rows, cols, walls }: GenerateOptions, random: Random): Maze {
  const cells = new Uint8Array(levels * rows * cols);
  for (let i = 0; i < cells.length; i++) cells[i] = random.chance(walls) ? WALL : OPEN;
  cells[0] = cells[cells.length - 1] = OPEN;
  return { levels, rows, cols, cells, start: [0, 0, 0], end: [levels - 1, rows - 1, cols - 1] };
}
