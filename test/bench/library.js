// The built library beside the npm package `pathfinding`, and the readers at two sizes.
// Any files named on the command line are timed as well.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { encode } from 'fast-png';
import { dump } from 'npyjs';
import PF from 'pathfinding';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { createMaze, generateMaze, readMazes, solve } from '../../dist/node/index.js';
import { printTable, timeInTurns } from './measure.js';

const flat = (side, more) => generateMaze({ levels: 1, rows: side, cols: side, ...more });
const matrixOf = ({ rows, cols, cells }) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from(cells.subarray(row * cols, (row + 1) * cols), (cell) => 1 - cell),
  );

/** Joined pairs of cells, spread over the maze as a scenario file's are. */
function queriesOn(maze, count) {
  const random = mersenne(1);
  const anyCell = () => [0, uniformInt(random, 0, maze.rows - 1), uniformInt(random, 0, maze.cols - 1)];
  const queries = [];
  while (queries.length < count) {
    const query = { ...maze, start: anyCell(), end: anyCell() };
    if (solve(query).path) queries.push(query);
  }
  return queries;
}

/** For every query, both sides begin with plain data, build what they need, and end with the path's coordinates. */
async function race(name, queries, Finder, options = {}) {
  const matrix = matrixOf(queries[0]);
  const diagonalMovement = options.diagonal ? PF.DiagonalMovement.OnlyWhenNoObstacles : PF.DiagonalMovement.Never;
  const theirs = () =>
    queries.map(({ start, end }) =>
      new Finder({ diagonalMovement }).findPath(start[2], start[1], end[2], end[1], new PF.Grid(matrix)),
    );
  const ours = () => queries.map((maze) => solve(createMaze(maze), options));
  assert.deepEqual(
    ours().map(({ cost }) => cost.toFixed(6)),
    theirs().map((path) => PF.Util.pathLength(path).toFixed(6)),
  );
  // The middle run is not counted: it pays for collecting the other side's garbage.
  const [theirTime, , ourTime] = await timeInTurns([theirs, ours, ours], Math.ceil(30 / queries.length));
  return [name, theirTime, ourTime, theirTime / ourTime];
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
const perfect = flat(512);
const blocks = flat(1024, { kind: 'random', walls: 0.25, solvable: true });
const diagonalAStar = { algorithm: 'astar', diagonal: true };
printTable('Search, set-up included', [
  ['', 'pathfinding ms', 'mazestack ms', 'times faster'],
  await race('BFS, 512² perfect (backtracker)', [perfect], PF.BreadthFirstFinder),
  await race('BFS, 512² perfect (Prim)', [flat(512, { kind: 'prim' })], PF.BreadthFirstFinder),
  await race('BFS, 1024² with 25% walls', [blocks], PF.BreadthFirstFinder),
  await race('A*, 10 queries, 512² perfect', queriesOn(perfect, 10), PF.AStarFinder, { algorithm: 'astar' }),
  await race('A*, 10 queries, 1024² with 25% walls', queriesOn(blocks, 10), PF.AStarFinder, { algorithm: 'astar' }),
  await race('A*, the same with diagonals', queriesOn(blocks, 10), PF.AStarFinder, diagonalAStar),
  await race('A*, diagonals, corner to corner', [blocks], PF.AStarFinder, diagonalAStar),
]);

const FORMATS = {
  characters: (matrix) => matrix.map((row) => row.map((wall) => '.#'[wall]).join('')).join('\n'),
  CSV: (matrix) => matrix.join('\n'),
  JSON: (matrix) => JSON.stringify(matrix),
  '.3dmap': (matrix) =>
    [
      `voxel ${matrix.length} ${matrix.length} 1`,
      ...matrix.flatMap((row, y) => row.flatMap((wall, x) => (wall ? `${x} ${y} 0` : []))),
    ].join('\n'),
  PNG: (matrix) =>
    encode({
      width: matrix.length,
      height: matrix.length,
      channels: 1,
      data: Uint8Array.from(matrix.flat(), (wall) => 255 * (1 - wall)),
    }),
  '.npy': (matrix) => new Uint8Array(dump(Uint8Array.from(matrix.flat()), [matrix.length, matrix.length])),
};
const matrices = [633, 2001].map((side) => matrixOf(flat(side)));
const reading = [['', '0.4 M cells ms', '4 M cells ms', 'ratio']];
for (const [name, write] of Object.entries(FORMATS)) {
  const choices = ['CSV', 'JSON', '.npy'].includes(name) ? { wall: ['1'] } : {};
  const [small, large] = await timeInTurns(
    matrices.map(write).map((file) => () => readMazes(file, choices)),
    3,
  );
  reading.push([name, small, large, large / small]);
}
printTable('Reading, at ten times the size', reading);

for (const file of process.argv.slice(2)) {
  const [time] = await timeInTurns([() => readMazes(readFileSync(file))], 3);
  console.log(`${basename(file)}: read in ${time.toFixed(0)} ms`);
}
