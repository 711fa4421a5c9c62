// What is there for speed or for size must give the same as what is plain.
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { decodeSaved } from '../../src/formats/saved/codec.ts';
import { generateMaze } from '../../src/generate/generate.ts';
import { cellAt, cellsAt, indexOf } from '../../src/maze/maze.ts';
import { searchOptions } from '../../src/search/engine/options.ts';
import { createSolver, solve } from '../../src/search/engine/solve.ts';
import { Workspace } from '../../src/search/engine/workspace.ts';
import { migrateStep } from '../../src/search/trace/migrate-step.ts';
import { traceSearch } from '../../src/search/trace/search-trace.ts';
import { snapshotAt } from '../../src/search/trace/snapshot.ts';
import { searchSteps, stepsPerCell } from '../../src/search/trace/steps.ts';
import { frontierOf } from '../../src/search/trace/waiting.ts';
import { createDocument } from '../../src/state/document.ts';
import { fixtureText } from '../files.ts';
import { bestOf, drawn, orders } from '../oracle.ts';
import { appOf } from '../state/app.ts';

test.each([
  [1, 130, 127],
  [26, 26, 26],
  [2, 91, 93],
  [1, 1, 40_000],
  [1, 17_000, 1],
  [17_000, 1, 1],
  [4100, 2, 2],
  [130, 1, 127],
])('the kernel searches %d × %d × %d exactly as the general loop does', (levels, rows, cols) => {
  const place = fc.noBias(fc.nat(levels * rows * cols - 1));
  const check = (seed, order, flood, places) => {
    const isLine = [levels, rows, cols].filter((side) => side <= 2).length > 1;
    const grid = generateMaze({ levels, rows, cols, seed, kind: 'random', walls: isLine ? 0 : 0.2 });
    for (const cell of places) grid.cells[cell] = 1 + (cell % 9);
    const [start, end, ...moreEnds] = places.map((cell) => cellAt(grid, cell));
    const [maze, options] = [{ ...grid, start, end, moreEnds }, searchOptions({ order, flood })];
    // Edges that are all open change nothing but the loop.
    const general = { ...maze, edges: new Uint8Array(grid.cells.length) };
    expect([maze, general].map((each) => new Workspace(each, options).kernel !== null)).toEqual([true, false]);
    const recordOf = ({ opened, waveEnds, outcome }) => [opened.join(), waveEnds.items.join(), JSON.stringify(outcome)];
    expect(recordOf(traceSearch(maze, options))).toEqual(recordOf(traceSearch(general, options)));
    const solver = createSolver(maze, options);
    solver(end, start);
    expect(solver(start, end, ...moreEnds).moves).toBe(solve(general, options).moves);
  };
  fc.assert(
    fc.property(fc.nat(1e6), orders, fc.boolean(), fc.uniqueArray(place, { minLength: 2, maxLength: 3 }), check),
    { numRuns: 8 },
  );
});

test('memory that one search leaves behind does not change the next, of another shape', () => {
  for (const [levels, rows, cols] of [
    [1, 70, 70],
    [2, 50, 50],
    [3, 40, 40],
    [1, 70, 70],
    [20, 15, 15],
  ]) {
    const maze = generateMaze({ levels, rows, cols, kind: 'random', walls: 0.1 });
    expect(solve(maze, { flood: true })).toEqual(
      solve({ ...maze, edges: new Uint8Array(maze.cells.length) }, { flood: true }),
    );
  }
});

test('the kernel’s path is as short as the oracle’s', () => {
  const maze = generateMaze({ levels: 26, rows: 26, cols: 26, kind: 'random', solvable: true });
  expect(solve(maze).moves).toBe(bestOf(maze));
});

test.each([
  ['dijkstra', '0,0 0,1 1,0 0,2 1,1 2,0 1,2 2,1 2,2'],
  ['astar', '0,0 1,0 2,0 2,1 2,2'],
  ['greedy', '0,0 1,0 2,0 2,1 2,2'],
])('%s takes equal priorities in its stated order', (algorithm, order) => {
  const { maze, closed, closedCount } = traceSearch(drawn(['S..', '...', '..E']), searchOptions({ algorithm }));
  expect(
    cellsAt(maze, closed.subarray(0, closedCount))
      .map((cell) => cell.slice(1))
      .join(' '),
  ).toBe(order);
});

describe.each(['dfs', 'dijkstra'])('a long frontier of %s', (algorithm) => {
  const maze = generateMaze({ levels: 60, rows: 60, cols: 60, kind: 'random', walls: 0.1, solvable: true });
  const trace = traceSearch(maze, searchOptions({ algorithm, flood: true }));
  const snapshots = [0.5, 0.2, 0.3].map((share) =>
    snapshotAt(trace, Math.floor(share * trace.closedCount) * stepsPerCell(trace)),
  );

  test('is sampled from the waiting cells, and whole while it is short enough', () => {
    for (const snapshot of snapshots) {
      const [all, sample] = [new Set(frontierOf(snapshot)), trace.frontierAt(snapshot)];
      expect(sample.filter((cell) => !all.has(cell))).toHaveLength(0);
      expect(sample.length).toBeGreaterThanOrEqual(all.size <= 2 ** 15 ? all.size : 10_000);
    }
  });

  test('lists every waiting cell once, with the next one first', () => {
    const [snapshot] = snapshots;
    const queue = trace.queueAt(snapshot);
    const listed = Int32Array.from({ length: queue.length }, (_, place) => indexOf(maze, queue.at(place).cell));
    expect(queue.order).toContain('will be taken');
    expect(listed[0]).toBe(trace.closed[snapshot.closed]);
    expect(listed.sort().join()).toBe(frontierOf(snapshot).sort().join());
  });
});

describe('a step of format version 1', () => {
  // The files are frozen, with the cell that version 1 was taking at their step, and its last step.
  const cases = JSON.parse(fixtureText('version-1/steps.json'));

  test.each(cases)(
    'of $algorithm opens on the same cell, and its end is the end',
    async ({ file, taken, lastStep }) => {
      const saved = await decodeSaved(file);
      const app = appOf();
      app.store.open(createDocument(saved));
      await vi.waitUntil(() => app.store.document.value.timeline.version === undefined);
      const [{ trace, closed, step }] = app.playback.snapshots.value;
      expect(trace.takenCell(closed)).toEqual(taken);
      expect(step).not.toBe(saved.setup.timeline.step);
      const migrated = (old) => migrateStep(saved.maze, trace.options, null, old);
      expect(migrated(lastStep)).toBe(Infinity);
      expect(migrated(lastStep - 1)).toBeGreaterThan(searchSteps(trace));
      expect(migrated(lastStep - 1)).toBeLessThan(Infinity);
    },
  );
});
