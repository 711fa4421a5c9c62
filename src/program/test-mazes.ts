// Mazes aimed at the faults that solvers have, from the smallest up. A walled tree would hide most of them.

import { type Random, seededRandom } from '../generate/generator.ts';
import { cellAt, contains, type Ends, indexOf, isOpen, type Maze, OPEN, type Size, type Triple } from '../maze/maze.ts';
import { addCells, listMoves, type MoveRule } from '../maze/moves.ts';
import type { Shape } from './convention.ts';
import { lastCellOf, range, withShape } from './shapes.ts';

export const MAZE_COUNT = 1000;
export const AIMS = 'open, one cell wide, with loops, winding every way, with unequal sides and with no path';

type Aim = (size: Size, ends: Ends, rule: MoveRule, random: Random) => Maze;

function scattered(wallShare: number): Aim {
  return (size, ends, _, random) => {
    const cells = Uint8Array.from({ length: size.levels * size.rows * size.cols }, () =>
      Number(!random.chance(wallShare)),
    );
    return { ...size, ...ends, cells };
  };
}

/** Corridors that touch nowhere, so that the only path doubles back. Then some walls are opened, to make loops. */
function winding(loopShare: number): Aim {
  return (size, { start, end }, rule, random) => {
    const cells = new Uint8Array(size.levels * size.rows * size.cols);
    const maze = { ...size, cells, start, end };
    const deltas = listMoves(size, { ...rule, diagonal: rule.cutCorners }).map(({ delta }) => delta);
    const around = (cell: Triple): Triple[] =>
      deltas.map((delta) => addCells(cell, delta)).filter((next) => contains(size, next));
    const isFree = (cell: Triple): boolean =>
      !isOpen(maze, cell) && around(cell).filter((next) => isOpen(maze, next)).length === 1;
    cells[indexOf(size, start)] = OPEN;
    for (const route = [start]; route.length > 0;) {
      const choices = around(route.at(-1)!).filter(isFree);
      if (choices.length === 0) route.pop();
      else cells[indexOf(size, route[route.push(choices[random.below(choices.length)]) - 1])] = OPEN;
    }
    return { ...maze, cells: cells.map((cell) => cell || Number(random.chance(loopShare))) };
  };
}

const AIMED: readonly Aim[] = [
  winding(0),
  scattered(0.25),
  winding(0.25),
  scattered(0.1),
  winding(0),
  scattered(0.45),
  winding(0.1),
  scattered(0),
];

/** Every open maze of up to four cells, between every two of them. */
function tinyMazes(shape: Shape): Maze[] {
  const sizes = range(0, 27)
    .map((place) => cellAt({ levels: 3, rows: 3, cols: 3 }, place).map((side) => side + 1))
    .filter(([levels, rows, cols]) => levels * rows * cols <= 4 && (levels === 1 || shape.dimensions === 3))
    .sort((a, b) => a[0] * a[1] * a[2] - b[0] * b[1] * b[2]);
  return sizes.flatMap(([levels, rows, cols]) => {
    const grid = { levels, rows, cols, cells: new Uint8Array(levels * rows * cols).fill(OPEN) };
    const all = range(0, grid.cells.length).map((cell) => cellAt(grid, cell));
    return all.flatMap((start) => all.map((end) => ({ ...grid, start, end })));
  });
}

export function keyOf({ levels, rows, cols, cells, start, end }: Maze): string {
  return `${levels},${rows},${cols} ${String(start)} ${String(end)} ${cells.join('')}`;
}

/** The same seed gives the same mazes, and none comes twice. A shorter series grows as large, only faster. */
export function* testMazes(
  shape: Shape,
  rule: MoveRule,
  seed: number,
  count: number = MAZE_COUNT,
): Generator<Maze, void> {
  const random = seededRandom(seed);
  const seen = new Set<string>();
  const tiny = tinyMazes(shape).filter((_, place) => place < 12 || random.chance(count / MAZE_COUNT));
  for (let round = 0; seen.size < count; round++) {
    const progress = Math.max(seen.size, round / 4) / count;
    const maze = withShape(tiny[round] ?? aimedMaze(shape, rule, random, round, progress), shape);
    if (seen.size < seen.add(keyOf(maze)).size) yield maze;
  }
}

function aimedMaze(shape: Shape, rule: MoveRule, random: Random, round: number, progress: number): Maze {
  // The last few have two digits in their coordinates, where keys such as `${row}${col}` collide.
  const isLarge = progress > 0.97;
  const isFlat = shape.dimensions === 2 || (!shape.isSquare && (isLarge || random.chance(0.3)));
  const longest = Math.round(isFlat ? 3 + 6 * progress : 2.5 + 2.5 * progress);
  const side = (): number =>
    isFlat && isLarge ? 12 + random.below(4) : random.chance(0.06) ? 1 : 2 + random.below(longest - 1);
  const rows = side();
  const [levels, cols] = shape.isSquare ? [rows, rows] : [side(), side()];
  const size = { levels: isFlat ? 1 : levels, rows, cols };
  const anyCell = (): Triple => cellAt(size, random.below(size.levels * rows * cols));
  const start: Triple = shape.hasFreeStart ? anyCell() : [0, 0, 0];
  const end = !shape.hasFreeEnd ? lastCellOf(size) : random.chance(0.02) ? start : anyCell();
  return AIMED[round % AIMED.length](size, { start, end }, rule, random);
}
