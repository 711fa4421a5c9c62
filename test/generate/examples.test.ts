import { expect, test } from 'vitest';
import { EXAMPLES, WELCOME } from '../../src/generate/examples.ts';
import { createMaze, readMazes, solve } from '../../src/index.ts';
import { fixture } from '../files.ts';
import { bestOf } from '../oracle.ts';

const example = (wanted) => EXAMPLES.find(({ name }) => name === wanted);
const both = (name) =>
  [example(name).search?.algorithm, example(name).versus].map((algorithm) =>
    solve(createMaze(example(name).source()), { algorithm }),
  );

test('the first maze climbs to the top, drops back and climbs again', () => {
  const levels = solve(createMaze(WELCOME.source())).path.map(([level]) => level);
  expect(levels.filter((level, i) => level !== levels[i - 1]).join('')).toBe('01212');
});

test('the worked examples are the worked files', async () => {
  expect(example('Blocked 10 × 10').source()).toEqual((await readMazes(fixture('worked/blocked-10x10.txt')))[0].maze);
  expect(example('Ones open 5 × 5').source()).toEqual(
    (await readMazes(fixture('worked/ones-open-5x5.txt'), { wall: ['0'] }))[0].maze,
  );
});

test('the vault is sealed', () => {
  expect(bestOf(createMaze(example('Sealed vault').source()))).toBeNull();
});

test('each surprise happens', () => {
  const [greedy, astar] = both('Greedy is fooled');
  expect(greedy.moves).toBeGreaterThan(astar.moves);
  const [wading, dijkstra] = both('Through the mud');
  expect([wading.moves < dijkstra.moves, wading.cost > dijkstra.cost]).toEqual([true, true]);
  const [twoWaves, oneWave] = both('Two waves meet');
  expect([twoWaves.moves, twoWaves.expanded < 0.7 * oneWave.expanded]).toEqual([oneWave.moves, true]);
});
