// The readers at two sizes, and on any files that are named on the command line.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { encode } from 'fast-png';
import { dump } from 'npyjs';
import { readMazes } from '../../dist/node/index.js';
import { flat, matrixOf } from './mazes.js';
import { printTable, timeInTurns } from './measure.js';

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

for (const file of process.argv.slice(2).filter((name) => !name.endsWith('.scen'))) {
  const [time] = await timeInTurns([() => readMazes(readFileSync(file))], 3);
  console.log(`${basename(file)}: read in ${time.toFixed(0)} ms`);
}
