import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generateMaze, GENERATORS } from '../../src/generate/generate.ts';
import { createMaze } from '../../src/maze/maze.ts';
import { allCells, around, bestOf, distances, valueAt } from '../oracle.ts';

const requests = fc.record({
  levels: fc.integer({ min: 1, max: 5 }),
  rows: fc.integer({ min: 1, max: 12 }),
  cols: fc.integer({ min: 1, max: 12 }),
  seed: fc.nat(),
  climb: fc.constantFrom(0, 0.1, 1),
});
const openCells = (maze) => allCells(maze).filter((cell) => valueAt(maze, cell));
const linksOf = (maze, counts = () => true) =>
  openCells(maze).flatMap((cell) => around(maze, cell).filter((to) => counts(cell, to))).length / 2;

describe.each(GENERATORS)('$name', ({ id: kind }) => {
  test('makes a valid maze with open ends, the same for the same seed', () => {
    fc.assert(
      fc.property(requests, (request) => {
        const maze = createMaze(generateMaze({ ...request, kind }));
        expect([valueAt(maze, maze.start), valueAt(maze, maze.end)]).toEqual([1, 1]);
        expect(generateMaze({ ...request, kind })).toEqual(maze);
      }),
      { numRuns: 100 },
    );
  });

  test('makes another for another seed', () => {
    const [a, b] = [1, 2].map((seed) => generateMaze({ levels: 2, rows: 11, cols: 11, kind, seed }));
    expect(a.cells).not.toEqual(b.cells);
  });
});

describe.each(['backtracker', 'prim'])('a perfect maze by %s', (kind) => {
  test('is a tree in six neighbours', () => {
    fc.assert(
      fc.property(requests, (request) => {
        const maze = generateMaze({ ...request, kind });
        expect(distances(maze).size).toBe(openCells(maze).length);
        expect(linksOf(maze)).toBe(openCells(maze).length - 1);
      }),
      { numRuns: 150 },
    );
  });

  test('ends on the top level', () => {
    fc.assert(
      fc.property(requests, (request) => {
        const maze = generateMaze({
          ...request,
          kind,
          levels: request.levels * 4,
          rows: request.rows + 1,
          cols: request.cols + 1,
        });
        expect(maze.end[0]).toBe(maze.levels - 1);
      }),
    );
  });

  const request = { levels: 3, rows: 21, cols: 21, kind };

  test('reaches nine rooms in ten, though the levels get in each other’s way', () => {
    const maze = generateMaze(request);
    const rooms = allCells(maze).filter(([level, ...place]) =>
      place.every((at) => at > 0 && at < 20 && (at + level) % 2 === 1),
    );
    expect(rooms.filter((room) => valueAt(maze, room)).length / rooms.length).toBeGreaterThan(0.9);
  });

  test('gains cycles with loops', () => {
    const maze = generateMaze({ ...request, loops: 0.2 });
    expect(distances(maze).size).toBe(openCells(maze).length);
    expect(linksOf(maze)).toBeGreaterThan(openCells(maze).length + 10);
  });

  test('changes level more often with climb', () => {
    const [rare, often] = [0, 0.8].map((climb) =>
      linksOf(generateMaze({ ...request, climb }), (from, to) => from[0] !== to[0]),
    );
    expect(often).toBeGreaterThan(2 * rare);
  });
});

describe('random blocks', () => {
  test('wall a third of the cells', () => {
    const maze = generateMaze({ levels: 1, rows: 200, cols: 200, kind: 'random' });
    expect(1 - openCells(maze).length / 40_000).toBeCloseTo(1 / 3, 1.7);
  });

  test.each([1 / 3, 0.7, 1])('are solvable on request, with a share of %f walls', (walls) => {
    for (let seed = 0; seed < 10; seed++) {
      expect(
        bestOf(generateMaze({ levels: 1, rows: 15, cols: 15, kind: 'random', solvable: true, walls, seed })),
      ).not.toBeNull();
    }
  });
});

test.each([
  [{ rows: 0 }, /from 1/],
  [{ seed: -1 }, /seed/],
  [{ loops: 2 }, /loops/],
  [{ kind: 'cave' }, /choose from/],
  [{ rows: 1e9 }, /too large/],
])('refuses %j', (wrong, message) => {
  expect(() => generateMaze({ levels: 1, rows: 5, cols: 5, ...wrong })).toThrow(message);
});

test.each(['backtracker', 'prim'])('%s joins all rooms as one tree', (kind) => {
  const side = (max) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(side(4), side(6), side(6), fc.nat(), (levels, rows, cols, seed) => {
      const maze = generateMaze({ levels, rows, cols, seed, kind, layout: 'rooms' });
      const passages = allCells(maze).flatMap((room) => around(maze, room)).length / 2;
      expect([distances(maze).size, passages]).toEqual([maze.cells.length, maze.cells.length - 1]);
    }),
  );
});
