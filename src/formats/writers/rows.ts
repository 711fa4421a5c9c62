import { MazeError } from '../../maze/error.ts';
import { indexOf, type Maze, OPEN, WALL } from '../../maze/maze.ts';
import { formatNumber } from '../../maze/words.ts';

/** As many as can be read back. */
const MOST_TEXT_CELLS = 2 ** 25;

/** Each level's rows, with the cells of a row joined by `separator`. */
export function rowsOf(maze: Maze, symbolOf: (cell: number) => string | number, separator: string): string[][] {
  if (maze.cells.length > MOST_TEXT_CELLS) {
    throw new MazeError(`Text formats hold at most ${formatNumber(MOST_TEXT_CELLS)} cells; use .mazestack or .npy.`);
  }
  return Array.from({ length: maze.levels }, (_, level) =>
    Array.from({ length: maze.rows }, (_, row) => {
      const first = indexOf(maze, [level, row, 0]);
      const symbols: (string | number)[] = [];
      for (let col = 0; col < maze.cols; col++) symbols.push(symbolOf(first + col));
      return symbols.join(separator);
    }),
  );
}

/** #, S and E, with `open` for an open cell and a digit for a costly one. */
export function characterOf(maze: Maze, open: string, costs: boolean = true): (cell: number) => string {
  const [start, end] = [maze.start, maze.end].map((cell) => indexOf(maze, cell));
  return (cell) => {
    const value = maze.cells[cell];
    if (cell === start) return 'S';
    if (cell === end) return 'E';
    if (value === WALL) return '#';
    return value === OPEN || !costs ? open : String(value);
  };
}

/** Levels apart by an empty line. Levels of a single row get headings, or they would read as double-spaced rows. */
export function joinLevels(
  levels: readonly string[][],
  headed: boolean = levels.length > 1 && levels[0].length === 1,
): string {
  return levels.map((rows, level) => `${headed ? `Level ${level}\n` : ''}${rows.join('\n')}\n`).join('\n');
}
