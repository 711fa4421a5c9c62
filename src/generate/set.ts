// Mazes for a class. No two have the same answer, and where there are loops depth-first search goes the long way.

import { DOOR_NORTH_OR_SOUTH, DOOR_WEST_OR_EAST } from '../maze/edges.ts';
import { MazeError } from '../maze/error.ts';
import { cellAt, clamp, type Maze, type Size } from '../maze/maze.ts';
import { formatNumber, formatSize, plural } from '../maze/words.ts';
import { dfs } from '../search/engine/algorithms/dfs.ts';
import { searchOptions } from '../search/engine/options.ts';
import { solve } from '../search/engine/solve.ts';
import { traceSearch } from '../search/trace/run-trace.ts';
import type { SearchTrace } from '../search/trace/search-trace.ts';
import { findGenerator, generateMaze, generateOptions, type GenerateRequest, MAX_SEED } from './generate.ts';

export const MAX_SET_COUNT = 500;
const MAX_SET_CELLS = 2 ** 22;
/** In a tree every search finds the same path. */
export const SET_LOOPS = 0.1;
const TRIES = { perMaze: 30, cells: 2_000_000, ends: 6 };

interface Chosen {
  readonly maze: Maze;
  /** Its place in the order of seeds. */
  readonly place: number;
}

function checkSetSize({ levels, rows, cols }: Size, count: number): void {
  if (!Number.isInteger(count) || count < 1 || count > MAX_SET_COUNT)
    throw new MazeError(`A set has from 1 to ${MAX_SET_COUNT} mazes; found ${count}.`);
  if (count * levels * rows * cols > MAX_SET_CELLS)
    throw new MazeError(`A set has at most ${formatNumber(MAX_SET_CELLS)} cells in all.`);
}

/** The same request gives the same set. The ends stay in their corners unless that leaves too few answers. */
export function generateSet(request: GenerateRequest, count: number): Maze[] {
  const options = generateOptions({ ...request, loops: request.loops ?? SET_LOOPS, solvable: true });
  checkSetSize(options, count);
  const hasLoops = options.loops > 0 || !findGenerator(options.kind).settings.includes('loops');
  const teaches = (maze: Maze, moves: number): boolean =>
    !hasLoops || solve(maze, { algorithm: dfs.id }).moves! > moves;
  const tries = clamp(TRIES.cells / (options.levels * options.rows * options.cols), 2 * count, TRIES.perMaze * count);

  const pool: Maze[] = [];
  const byAnswer = new Map<number, Chosen>();
  while (byAnswer.size < count && pool.length < tries) {
    const maze = generateMaze({ ...options, seed: (options.seed + pool.length) % (MAX_SEED + 1) });
    const moves = solve(maze).moves!;
    if (!byAnswer.has(moves) && teaches(maze, moves)) byAnswer.set(moves, { maze, place: pool.length });
    pool.push(maze);
  }
  const chosen = byAnswer.size === count ? [...byAnswer.values()] : withMovedEnds(pool, count, teaches);
  if (chosen.length < count) {
    throw new MazeError(
      `Found only ${plural(chosen.length, 'different answer')} among such mazes of ${formatSize(options)}. Make them larger, or ask for fewer.`,
    );
  }
  return chosen.sort((a, b) => a.place - b.place).map(({ maze }) => maze);
}

/** Each maze starts at a far end of itself, and ends as far from there as no other does. */
function withMovedEnds(
  pool: readonly Maze[],
  count: number,
  teaches: (maze: Maze, moves: number) => boolean,
): Chosen[] {
  const floodOf = (maze: Maze): SearchTrace => traceSearch(maze, searchOptions({ flood: true }));
  const floods = pool.map((maze, place) => {
    const { opened, openedCount } = floodOf(maze);
    const edges = maze.edges?.map((sides) => sides & ~(DOOR_NORTH_OR_SOUTH | DOOR_WEST_OR_EAST));
    return {
      place,
      flood: floodOf({ ...maze, ...(edges && { edges }), start: cellAt(maze, opened[openedCount - 1]) }),
    };
  });
  floods.sort((a, b) => b.flood.waveEnds.length - a.flood.waveEnds.length);

  const byAnswer = new Map<number, Chosen>();
  const used = new Set<number>();
  for (const isWanted of [teaches, () => true]) {
    for (const { place, flood } of floods) {
      let moves = flood.waveEnds.length - 1;
      while (byAnswer.has(moves)) moves--;
      if (byAnswer.size === count || used.has(place) || moves < 1) continue;
      const ends = flood.opened
        .subarray(flood.waveEnds.at(moves - 1), flood.waveEnds.at(moves))
        .subarray(0, TRIES.ends);
      const maze = Array.from(ends, (end) => ({ ...flood.maze, end: cellAt(flood.maze, end) })).find((each) =>
        isWanted(each, moves),
      );
      if (!maze) continue;
      byAnswer.set(moves, { maze, place });
      used.add(place);
    }
  }
  return [...byAnswer.values()];
}
