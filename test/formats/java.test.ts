import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { java } from '../../src/formats/writers/java.ts';
import { generateMaze, readMazes } from '../../src/index.ts';
import { requireProgram } from '../programs.js';

const javac = requireProgram('javac', 'default-jdk-headless');
const PRINTER =
  'class Print { public static void main(String[] a) { System.out.print(java.util.Arrays.deepToString(MazeData.maze)); } }';

test.each([
  [1, 3, 4],
  [2, 3, 4],
  [1, 1, 9000],
  [1, 300, 300],
  [60, 100, 5],
])('the Java for %i × %i × %i compiles, holds the cells, and opens again', async (levels, rows, cols) => {
  const cwd = mkdtempSync(join(tmpdir(), 'mazestack-java-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const maze = generateMaze({ levels, rows, cols, kind: 'random' });
  const source = await java.write({ maze }, { wall: 0 });
  writeFileSync(join(cwd, 'Any name.java'), source);
  writeFileSync(join(cwd, 'Print.java'), PRINTER);
  execFileSync(javac, ['Any name.java', 'Print.java'], { cwd });
  const printed = JSON.parse(execFileSync('java', ['-cp', '.', 'Print'], { cwd, encoding: 'utf8' }));
  expect(printed.flat(2).join('')).toBe(maze.cells.join(''));
  expect((await readMazes(source, { wall: ['0'] })).map((read) => read.maze.cells)).toEqual([maze.cells]);
});
