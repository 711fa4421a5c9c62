import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generateSet } from '../../src/generate/set.ts';
import { solve } from '../../src/search/engine/solve.ts';
import { file, folder, linesOf, recordsOf, run } from './run.ts';

test.each([
  [{ levels: 1, rows: 10, cols: 10, kind: 'random' }, 30, 28],
  [{ levels: 1, rows: 21, cols: 21 }, 30, 28],
  [{ levels: 2, rows: 6, cols: 6, layout: 'rooms', kind: 'prim' }, 12, 11],
])('a set of %j has %d different answers, and depth-first goes further in %d or more', (request, count, longer) => {
  const mazes = generateSet(request, count);
  expect(new Set(mazes.map((maze) => solve(maze).moves).filter(Boolean)).size).toBe(count);
  expect(
    mazes.filter((maze) => solve(maze, { algorithm: 'dfs' }).moves > solve(maze).moves).length,
  ).toBeGreaterThanOrEqual(longer);
  expect(generateSet(request, count)).toEqual(mazes);
});

test.each([
  ['set.txt', '10,10', 'cells'],
  ['set.txt', '3,7,7', 'cells'],
  ['set.txt', '6,6', 'rooms'],
  ['set.txt', '2,5,5', 'rooms'],
  ['set.in', '2,7,7', 'cells'],
  ['set.mazestack', '6,6', 'rooms'],
])('generate --count writes %s of %s in %s, which solve reads as that many', (name, size, layout) => {
  const [cols, rows, levels = 1] = size.split(',').map(Number).reverse();
  expect(run(['generate', '--size', size, '--layout', layout, '--seed', '3', '--count', '4', '-o', name]).status).toBe(
    0,
  );
  const moves = recordsOf(run(['solve', name, '--json'])).map((record) => record.moves);
  expect(moves).toEqual(generateSet({ levels, rows, cols, layout, seed: 3 }, 4).map((maze) => solve(maze).moves));
});

test.each([
  [['--size', '3,3', '--count', '30'], /Found only \d+ different answers/],
  [['--size', '9,9', '--count', '0'], /from 1 to 500/],
  [['--size', '9,9', '--count', '2', '-o', 'set.csv'], /holds one maze/],
])('generate %j is refused', (args, cause) => {
  expect(run(['generate', ...args])).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
});

test('a printed set has a name line on each sheet, and its answers only in the key', () => {
  run(['generate', '--size', '10,10', '--kind', 'random', '--count', '3', '--seed', '1', '-o', 'set.html']);
  const pages = readFileSync(join(folder, 'set.html'), 'utf8').split('<svg').slice(1);
  expect(pages.map((page) => [page.includes('>Name<'), page.split('class="answer"').length - 1])).toEqual([
    [true, 0],
    [true, 0],
    [true, 0],
    [false, 3],
  ]);
});

test('check gives a row for each answer, and one that cannot be read stops no other', () => {
  const files = [file('maze.txt', 'S..\n..E'), file('ada.txt', '3'), file('=ben.txt', 'EEEE'), 'missing.txt'];
  const table = run(['check', ...files]);
  expect(table.status).toBe(2);
  expect(linesOf(table).map((line) => line.split(/ +/).slice(0, 2))).toEqual([
    ['ada.txt', 'right'],
    ['=ben.txt', 'wrong'],
    ['missing.txt', 'unreadable'],
  ]);
  expect(linesOf(run(['check', ...files.slice(0, 3), '--csv']))[2]).toMatch(/^'=ben.txt,wrong,path,/);
  expect(run(['check', ...files.slice(0, 2), '--json']).status).toBe(0);
});
