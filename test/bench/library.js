// The built library beside the npm package `pathfinding` and beside C, in several fresh processes.
// Name a Moving AI .scen file, with its .map beside it, to race on that too. CC and BFS_C choose the compiler and the C.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { median, printTable } from './measure.js';

const PROCESSES = 5;
const { CC = 'cc', BFS_C = 'test/bench/bfs.c' } = process.env;

const folder = mkdtempSync(join(tmpdir(), 'mazestack-bench-'));
const yardstick = join(folder, 'bfs');
execFileSync(CC, ['-O3', '-o', yardstick, BFS_C]);
const args = ['test/bench/races.js', yardstick, ...process.argv.filter((name) => name.endsWith('.scen'))];
const runs = Array.from({ length: PROCESSES }, () =>
  JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })),
);
rmSync(folder, { recursive: true });

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
printTable(`Beside pathfinding: medians of ${PROCESSES} processes, in ms`, [
  ['', 'theirs', 'without set-up', 'ours', 'times faster', 'worst process', 'without their set-up', 'worst process'],
  ...Object.keys(runs[0].races).map((name) => {
    const all = runs.map(({ races }) => races[name]);
    const [whole, search, ours] = [0, 1, 2].map((column) => median(all.map((times) => times[column])));
    const worst = (column) => Math.min(...all.map((times) => times[column] / times[2]));
    return [name, whole, search, ours, whole / ours, worst(0), search / ours, worst(1)];
  }),
]);
const [ours, theirs] = [0, 1].map((column) => median(runs.map(({ c }) => c[column])));
printTable('Beside C at -O3, set-up included', [
  ['', 'C ms', 'ours ms', 'times its time', 'worst process'],
  ['BFS, 100³ with a third walls', theirs, ours, ours / theirs, Math.max(...runs.map(({ c }) => c[0] / c[1]))],
]);
