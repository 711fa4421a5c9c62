import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { hostForFile } from '../../src/cli/hosts/runtimes.ts';
import { describeConvention } from '../../src/program/convention.ts';
import { learnConvention } from '../../src/program/conventions/learn.ts';
import { STARTERS } from '../../src/program/starters.ts';
import { testSolver } from '../../src/program/test-solver.ts';
import { fixtureText } from '../files.ts';
import { requireProgram } from '../programs.js';
import { hostOf, planted } from './hosts.ts';

const folder = mkdtempSync(join(tmpdir(), 'mazestack-'));
afterAll(() => rmSync(folder, { recursive: true }));
beforeAll(() => {
  requireProgram('python3', 'python3');
  requireProgram('javac', 'default-jdk-headless');
}, 600_000);

const sample = (name) => fixtureText(`solvers/${name}`);

async function tested(name, source, hints = {}) {
  writeFileSync(join(folder, name), source);
  const host = await (name.endsWith('.js') ? hostOf(source) : hostForFile(join(folder, name)));
  try {
    const { convention } = await learnConvention(host, hints);
    return { ...(await testSolver(host, convention, { seed: 1 })), found: describeConvention(convention) };
  } finally {
    host.close();
  }
}

const lineOf = (source, text) => source.split('\n').findIndex((line) => line.includes(text)) + 1;

/** The body of a search in `grid` from (sr, sc) to (er, ec). It leaves the moves in `moves`, and the path in `path`. */
const search = (isWall) => `
  const queue = [[sr, sc, [[sr, sc]]]], seen = new Set([sr + ',' + sc]);
  let path = null;
  while (queue.length && !path) {
    const [r, c, route] = queue.shift();
    if (r === er && c === ec) path = route;
    for (const [a, b] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
      const cell = grid[a]?.[b];
      if (cell === undefined || ${isWall} || seen.has(a + ',' + b)) continue;
      seen.add(a + ',' + b);
      queue.push([a, b, [...route, [a, b]]]);
    }
  }
  const moves = path ? path.length - 1 : -1;`;
const CORNERS = 'const [sr, sc, er, ec] = [0, 0, grid.length - 1, grid[0].length - 1];';

describe('a right solver passes, and its convention is found:', () => {
  test.each([
    ['starter.py', STARTERS.python, '3D, 0 is a wall, ends as (level, row, col); returns the path'],
    ['starter.js', STARTERS.javascript, '3D, 0 is a wall, ends as (level, row, col); returns the path'],
    ['king.py', sample('king.py'), 'ends in the corners; returns the number of cells; diagonals that cut corners'],
    ['routes.js', sample('routes.js'), '2D, 1 is a wall, ends as (row, col); returns the path'],
    ['Stacked.java', sample('Stacked.java'), 'Stacked.findPath(maze, start, end): 3D, 0 is a wall'],
    ['filter.py', sample('filter.py'), 'on standard input; prints the number of moves'],
    [
      'numbers.js',
      `const f = (grid, sr, sc, er, ec) => {${search('cell === 0')} return moves; }`,
      '0 is a wall, ends as (row, col); returns the number of moves',
    ],
    [
      'boolean.js',
      `export function f(grid) {${CORNERS}${search('cell === true')} return !!path; }`,
      'true is a wall, ends in the corners; returns whether',
    ],
    [
      'options.js',
      `function f({ grid, start, goal }) { const [sr, sc] = start, [er, ec] = goal;${search('cell')} return { path, moves }; }`,
      'returns the path in result["path"]',
    ],
    [
      'parent.js',
      `function f(grid, sr, sc, er, ec) {${search('cell')} return { path, parent: new Map([[1, 2]]), previous: {} }; }`,
      'returns the path in result["path"]',
    ],
    [
      'nodes.js',
      `function f(grid, sr, sc, er, ec) {${search('cell')} return path?.reduce((parent, [row, col]) => ({ row, col, parent }), null); }`,
      'returns the path',
    ],
    [
      'timed.js',
      `function f(grid, sr, sc, er, ec) {${search('cell')} console.log(moves); console.error(777); }`,
      'prints the number of moves',
    ],
    ['timed.py', `${sample('filter.py')}\nimport sys\nprint(777, file=sys.stderr)`, 'prints the number of moves'],
    [
      'future.py',
      `from __future__ import annotations\nclass Node:\n    def __init__(self, parent: Node = None): pass\n${STARTERS.python}`,
      'returns the path',
    ],
    [
      'xy.js',
      `function f(grid, from, to) { const [sr, sc, er, ec] = [from.y, from.x, to.y, to.x];${search('cell')} return path?.slice(1).map(([y, x]) => ({ x, y })); }`,
      'ends as (col, row); returns the path without its start',
    ],
    [
      'marks.js',
      `function f(grid) { const at = (s) => { const r = grid.findIndex((row) => row.includes(s)); return [r, grid[r].indexOf(s)]; }; const [sr, sc] = at('S'), [er, ec] = at('G');${search("cell === '#'")} console.log(path ? 'Steps: ' + moves : 'No path'); }`,
      'start marked "S", end marked "G"; prints the number of moves',
    ],
  ])('%s', async (name, source, convention) => {
    const { failure, mazes, found, message } = await tested(name, source);
    expect(message).toContain('Right on all 1,000 mazes');
    expect([failure, mazes]).toEqual([null, 1000]);
    expect(found).toContain(convention);
  });
});

test.each([
  ["cell === '#'", '"#" is a wall'],
  ['cell === 1', '1 is a wall'],
  ['cell === 0', '0 is a wall'],
])('a solver with a stack that tests %s is given the walls that it looks for', async (isWall, wall) => {
  const right = `const f = (grid, sr, sc, er, ec) => {${search(isWall)} return moves; }`;
  // In this order it is more often right where it sees no walls.
  const reordered = planted(right, '[r, c + 1], [r - 1, c]', '[r - 1, c], [r, c + 1]');
  const { found, message } = await tested('stack.js', planted(reordered, 'shift', 'pop'));
  expect(found).toContain(wall);
  expect(message).toContain('So this is depth-first');
});

describe('a planted bug is found on a small maze, with its line:', () => {
  test.each([
    ['parents.py', ', (-1, 0, 0)]', ']', 2, 'It never moves down', 'todo.append'],
    ['parents.py', 'todo.popleft()', 'todo.pop()', 8, 'So this is depth-first', 'todo.pop'],
    ['parents.py', '0 <= n[2] < C', '-C <= n[2] < C', 12, 'Python wraps a negative index', 'todo.append'],
    ['parents.py', 'n[1] < R', 'n[1] <= R', 2, 'is outside the maze', 'if maze'],
    ['parents.py', ' and n not in came', '', 4, /It never ends.* It queues \S+ (twice|\d+ times)/, 'todo.append'],
    ['routes.js', 'routes.shift()', 'routes.pop()', 8, 'So this is depth-first', 'routes.pop'],
    ['routes.js', '[row - 1, col], ', '', 2, 'It never moves north', 'routes.push'],
    ['Stacked.java', 'removeFirst', 'removeLast', 8, 'So this is depth-first', 'removeLast'],
  ])('%s with "%s" as "%s"', async (name, before, after, mostCells, explanation, line) => {
    const source = planted(sample(name), before, after);
    const { failure, message } = await tested(name, source);
    expect(message).toMatch(explanation);
    expect(failure.maze.cells.length).toBeLessThanOrEqual(mostCells);
    expect(failure.run.finding.line).toBe(lineOf(source, line));
  });

  test('keys that collide only past ten rows', async () => {
    const source = sample('routes.js').replaceAll("join(',')", "join('')");
    expect((await tested('keys.js', source)).failure.maze.rows).toBeGreaterThan(10);
  });
});

test.each([
  ['try:\n            while True: pass\n        except: return None', 'endless'],
  ['int(float("inf"))', 'error'],
])('Python that runs `%s` fails as %s', async (fault, kind) => {
  const line = 'cell = queue.popleft()';
  const source = planted(
    STARTERS.python,
    line,
    `${line}\n        if len(maze) > 2:\n          ${fault.replaceAll('\n', '\n  ')}`,
  );
  expect((await tested('caught.py', source)).failure.kind).toBe(kind);
});

describe('what cannot be judged says why:', () => {
  test.each([
    ['broken.py', 'def solve(grid):\n    return (', /^Line 2: SyntaxError/],
    ['broken.js', 'function solve(grid) {\n  return (;\n}', /^Line 2: SyntaxError/],
    ['Broken.java', 'class Broken {\n  int solve(int[][] grid) { return x; }\n}', /^Line 2: .*cannot find symbol/],
    [
      'needs.py',
      'import not_there\ndef solve(grid):\n    return not_there.solve(grid)',
      /"not_there" is not available/,
    ],
    [
      'helped.py',
      planted(STARTERS.python, 'parent = {', 'import not_there; not_there.go(); parent = {'),
      /"not_there" is not available/,
    ],
    ['none.js', 'function greet() {}', /Found no function that takes a grid.* greet\(\)/],
    ['odd.js', 'function solve(grid) { return "hello"; }', /Tried solve: with 2D and 3D grids.* returns .*hello/],
  ])('%s', (name, source, cause) => expect(tested(name, source)).rejects.toThrow(cause));
});

test('a hint decides where the answers would suggest otherwise', async () => {
  const backwards = planted(sample('routes.js'), 'return route;', 'return route.reverse();');
  expect((await tested('back.js', backwards)).failure.kind).toBe('invalid-path');
  expect((await tested('back.js', backwards, { isBackwards: true })).failure).toBeNull();
  expect((await tested('king.py', sample('king.py'), { moves: 'straight' })).failure.kind).toBe('too-short');
});
