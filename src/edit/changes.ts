// Each change returns a new Maze and leaves both ends on open cells.

import { checkSize, PAGE_LIMIT } from '../maze/limits.ts';
import { clampCell, indexOf, type Maze, OPEN, type Size, swapWalls, type Triple, WALL } from '../maze/maze.ts';

export type Marker = 'start' | 'end';

/** Sets cells to a value. The markers' cells are skipped, unless they are being opened. */
export function paint(maze: Maze, targets: Iterable<number>, value: number): Maze {
  const markers = value === OPEN ? [] : [indexOf(maze, maze.start), indexOf(maze, maze.end)];
  const changing = [...targets].filter((cell) => maze.cells[cell] !== value && !markers.includes(cell));
  if (changing.length === 0) return maze;
  const cells = maze.cells.slice();
  for (const cell of changing) cells[cell] = value;
  return { ...maze, cells };
}

export function placeMarker(maze: Maze, marker: Marker, cell: Triple): Maze {
  return openEnds({ ...maze, [marker]: cell });
}

export function clear(maze: Maze): Maze {
  return { ...maze, cells: new Uint8Array(maze.cells.length).fill(OPEN) };
}

export function invert(maze: Maze): Maze {
  return openEnds({ ...maze, cells: swapWalls(maze.cells) });
}

/** Keeps the top left of each level. New cells are open. */
export function resize(maze: Maze, size: Size): Maze {
  return restack(
    maze,
    size,
    (level) => (level < maze.levels ? level : null),
    (level) => level,
  );
}

/** Puts an open level on top of level `below`. */
export function addLevel(maze: Maze, below: number): Maze {
  return restack(
    maze,
    { ...maze, levels: maze.levels + 1 },
    (level) => (level === below + 1 ? null : level - Number(level > below)),
    (level) => level + Number(level > below),
  );
}

export function removeLevel(maze: Maze, gone: number): Maze {
  return restack(
    maze,
    { ...maze, levels: maze.levels - 1 },
    (level) => level + Number(level >= gone),
    (level) => level - Number(level > gone),
  );
}

function restack(
  maze: Maze,
  { levels, rows, cols }: Size,
  oldLevelOf: (level: number) => number | null,
  newLevelOf: (level: number) => number,
): Maze {
  const size = { levels, rows, cols };
  const cells = new Uint8Array(checkSize(size, PAGE_LIMIT)).fill(OPEN);
  for (let level = 0; level < levels; level++) {
    const old = oldLevelOf(level);
    if (old === null) continue;
    for (let row = 0; row < Math.min(rows, maze.rows); row++) {
      const from = indexOf(maze, [old, row, 0]);
      cells.set(maze.cells.subarray(from, from + Math.min(cols, maze.cols)), indexOf(size, [level, row, 0]));
    }
  }
  const move = ([level, row, col]: Triple): Triple => clampCell(size, [newLevelOf(level), row, col]);
  return openEnds({ ...size, cells, start: move(maze.start), end: move(maze.end) });
}

function openEnds(maze: Maze): Maze {
  const blocked = [maze.start, maze.end].map((cell) => indexOf(maze, cell)).filter((cell) => maze.cells[cell] === WALL);
  return paint(maze, blocked, OPEN);
}
