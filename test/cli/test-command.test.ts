import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { decodeSaved } from '../../src/formats/saved/codec.ts';
import { fixture, fixtureText } from '../files.ts';
import { planted } from '../program/hosts.ts';
import { requireProgram } from '../programs.js';
import { file, folder, recordsOf, run } from './run.ts';

beforeAll(() => void requireProgram('python3', 'python3'), 600_000);

const RIGHT = fixtureText('solvers/parents.py');
const NEVER_DOWN = planted(RIGHT, ', (-1, 0, 0)]', ']');

test('prints the failing maze as a literal, and saves it with the program', async () => {
  const { status, stdout } = run(['test', file('up.py', NEVER_DOWN), '-o', 'failing.mazestack']);
  expect(status).toBe(1);
  expect(stdout).toContain('It never moves down');
  expect(stdout).toContain('maze = [[[1]], [[1]]]\nstart = (1, 0, 0)\nend = (0, 0, 0)');
  const { maze, setup } = await decodeSaved(readFileSync(join(folder, 'failing.mazestack'), 'utf8'));
  expect([maze.levels, setup.program.source]).toEqual([2, NEVER_DOWN]);
});

test('grades a class with one row each, and one that does not compile stops no other', () => {
  const files = [file('a.py', 'def f(:'), file('b.py', NEVER_DOWN), file('c.mjs', fixtureText('solvers/routes.js'))];
  const { status, stdout } = run(['test', ...files, '--json']);
  expect(status).toBe(2);
  expect(recordsOf({ stdout })).toMatchObject([
    { file: 'a.py', verdict: 'error' },
    { file: 'b.py', verdict: 'fail', failure: { kind: 'missed-path', size: [2, 1, 1] } },
    { file: 'c.mjs', verdict: 'pass', mazes: 1000, failure: null },
  ]);
});

test('--run tests any command', () => {
  const neverUp = planted(fixtureText('solvers/filter.py'), '(1, 0, 0), ', '');
  const { status, stdout } = run(['test', '--run', `python3 -S ${file('filter.py', neverUp)}`, '--json']);
  expect(status).toBe(1);
  expect(JSON.parse(stdout).failure.size).toEqual([2, 1, 1]);
});

test('a hung program is ended with its children', async () => {
  const hang = `
    // It answers the first maze, which is given time to compile.
    if (require('fs').readFileSync(0, 'utf8').includes('SE')) process.exit(console.log(1));
    const child = require('child_process').spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], { stdio: 'ignore' });
    require('fs').appendFileSync('children', child.pid + '\\n');`;
  const { status, stdout } = run(['test', '--run', `"${process.execPath}" ${file('hang.cjs', hang)}`]);
  expect([status, stdout]).toEqual([1, expect.stringContaining('It never ends')]);
  const isAlive = (pid) => {
    try {
      return process.kill(Number(pid), 0);
    } catch {
      return false;
    }
  };
  const children = readFileSync(join(folder, 'children'), 'utf8').trim().split('\n');
  await expect.poll(() => children.filter(isAlive), { timeout: 20_000 }).toEqual([]);
});

test.each([
  [['test', 'right.py'], 'needs python3'],
  [['test', 'Right.java'], 'needs a JDK'],
  [['test', 'solver.rs'], 'use --run COMMAND'],
  [['test', 'right.py', '-o', 'right.py'], 'would overwrite the program'],
  [['test'], 'either files or --run'],
])('%j with nothing on the PATH exits 2', (args, cause) => {
  file('right.py', RIGHT);
  file('Right.java', fixture('solvers/Stacked.java'));
  const { status, stderr } = run(args, '', { env: { PATH: '' } });
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
