import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addLevel, clear, invert, paint, placeMarker, removeLevel, resize } from '../../src/edit/changes.ts';
import { record, redo, undo } from '../../src/edit/history.ts';
import { lineBetween } from '../../src/edit/line.ts';
import { drawn, mazes } from '../oracle.ts';

const begin = (maze) => ({ present: { maze, label: 0 }, past: [], future: [] });

test('painting skips the markers and leaves the old maze alone', () => {
  const maze = drawn(['S..E']);
  expect(paint(maze, [0, 1, 3], 0)).toEqual(drawn(['S#.E']));
  expect(maze).toEqual(drawn(['S..E']));
});

test('a marker opens the wall that it lands on', () => {
  expect(placeMarker(drawn(['S#E']), 'start', [0, 0, 1])).toEqual(drawn(['.SE']));
});

test('whole-maze changes keep both ends inside and open', () => {
  const maze = drawn(['S#', '5.'], ['##', '.E']);
  expect(clear(maze)).toEqual(drawn(['S.', '..'], ['..', '.E']));
  expect(invert(maze)).toEqual(drawn(['S.', '##'], ['..', '#E']));
  expect(resize(maze, { levels: 1, rows: 1, cols: 3 })).toEqual(drawn(['SE.']));
  expect(addLevel(maze, 0)).toEqual(drawn(['S#', '5.'], ['..', '..'], ['##', '.E']));
  expect(removeLevel(maze, 0)).toEqual(drawn(['S#', '.E']));
  expect(() => resize(maze, { levels: 1, rows: 6000, cols: 6000 })).toThrow(/too large/);
});

test('a line has no gaps and no detours', () => {
  const cell = fc.tuple(fc.constant(0), fc.nat(30), fc.nat(30));
  const apart = (a, b) => Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]);
  fc.assert(
    fc.property(cell, cell, (from, to) => {
      const line = lineBetween(from, to);
      expect([line[0], line.at(-1)]).toEqual([from, to]);
      expect(line.slice(1).map((next, i) => apart(next, line[i]))).toEqual(Array(apart(from, to)).fill(1));
    }),
  );
});

test('undo and redo walk through every version', () => {
  fc.assert(
    fc.property(fc.array(mazes({ costs: true }), { minLength: 1, maxLength: 4 }), (loaded) => {
      const versions = loaded
        .flatMap((maze) => [maze, paint(maze, [0], 7), invert(maze)])
        .map((maze, label) => ({ maze, label }));
      let history = versions.slice(1).reduce((past, version) => record(past, version), begin(loaded[0]));
      for (const version of versions.toReversed().slice(1)) expect((history = undo(history)).present).toEqual(version);
      for (const version of versions.slice(1)) expect((history = redo(history)).present).toEqual(version);
    }),
    { numRuns: 50 },
  );
});

test('history is capped by bytes, and keeps the newest entry however large', () => {
  const maze = resize(drawn(['SE']), { levels: 1, rows: 100, cols: 100 });
  const after = (change, mostBytes) =>
    Array.from({ length: 10 }).reduce(
      (history, _, i) => record(history, { maze: change(history.present.maze, i), label: i }, mostBytes),
      begin(maze),
    );
  expect(after(invert, 35_000).past).toHaveLength(3);
  expect(after(invert, 1).past).toHaveLength(1);
  expect(after((from, i) => paint(from, [10 + i], 0), 35_000).past).toHaveLength(10);
});
