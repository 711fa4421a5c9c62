import { MazeError } from './error.ts';
import { cellAt, type Grid, type Triple, WALL } from './maze.ts';

export interface DefaultEnds {
  readonly start: Triple;
  readonly end: Triple;
  readonly from: 'doors' | 'corners';
}

/** The ends of a maze that marks none: its two doors, or else its first and last open cell. */
export function defaultEnds(grid: Grid): DefaultEnds {
  const doors = grid.levels === 1 ? findDoors(grid) : [];
  if (doors.length === 2) return { start: cellAt(grid, doors[0]), end: cellAt(grid, doors[1]), from: 'doors' };
  const first = grid.cells.findIndex((cell) => cell !== WALL);
  if (first < 0) throw new MazeError('Every cell is a wall, so there is nowhere to start.');
  const last = grid.cells.findLastIndex((cell) => cell !== WALL);
  return { start: cellAt(grid, first), end: cellAt(grid, last), from: 'corners' };
}

/** Open border cells in reading order. A third one settles the matter, so it stops there. */
function findDoors({ rows, cols, cells }: Grid): number[] {
  const doors: number[] = [];
  for (let row = 0; row < rows; row++) {
    const stride = row === 0 || row === rows - 1 ? 1 : Math.max(1, cols - 1);
    for (let col = 0; col < cols; col += stride) {
      if (cells[row * cols + col] !== WALL && doors.push(row * cols + col) > 2) return doors;
    }
  }
  return doors;
}
