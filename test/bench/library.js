// The built library beside the npm package `pathfinding`, and the readers at two sizes.
// Any files named on the command line are timed as well.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { encode } from 'fast-png';
import { dump } from 'npyjs';
import PF from 'pathfinding';
import { createMaze, generateMaze, readMazes, solve } from '../../dist/node/index.js';
import { printTable, timeInTurns } from './measure.js';

const flat = (side, more) => generateMaze({ levels: 1, rows: side, cols: side, ...more });
const matrixOf = ({ rows, cols, cells }) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from(cells.subarray(row * cols, (row + 1) * cols), (cell) => 1 - cell),
  );

/** Both sides begin with plain data, build what they need, and end with the path's coordinates. */
async function race(name, maze, Finder, options = {}) {
  const matrix = matrixOf(maze);
  const diagonalMovement = options.diagonal ? PF.DiagonalMovement.OnlyWhenNoObstacles : PF.DiagonalMovement.Never;
  const theirs = () =>
    new Finder({ diagonalMovement }).findPath(
      maze.start[2],
      maze.start[1],
      maze.end[2],
      maze.end[1],
      new PF.Grid(matrix),
    );
  const ours = () => solve(createMaze(maze), options);
  assert.equal(ours().cost.toFixed(6), PF.Util.pathLength(theirs()).toFixed(6));
  // Apart, so that the garbage of one side is not collected on the other's time.
  const [ourTime] = await timeInTurns([ours], 21);
  const [theirTime] = await timeInTurns([theirs], 7);
  return [name, theirTime, ourTime, theirTime / ourTime];
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
const perfect = flat(512);
const blocks = flat(1024, { kind: 'random', walls: 0.25, solvable: true });
printTable('Search, set-up included', [
  ['', 'pathfinding ms', 'mazestack ms', 'times faster'],
  await race('BFS, 512² perfect', perfect, PF.BreadthFirstFinder),
  await race('BFS, 1024² with 25% walls', blocks, PF.BreadthFirstFinder),
  await race('A*, 512² perfect', perfect, PF.AStarFinder, { algorithm: 'astar' }),
  await race('A*, 1024² with 25% walls', blocks, PF.AStarFinder, { algorithm: 'astar' }),
  await race('A*, the same with diagonals', blocks, PF.AStarFinder, { algorithm: 'astar', diagonal: true }),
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
