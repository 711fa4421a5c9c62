import { describe, expect, test } from 'vitest';
import { decodeSaved, encodeSaved } from '../../src/formats/saved/codec.ts';
import { cellAt, countOpen, indexOf, isOpen, WALL } from '../../src/maze/maze.ts';
import { STRAIGHT } from '../../src/maze/moves.ts';
import { recordLog } from '../../src/program/log.ts';
import { shrink } from '../../src/program/shrink.ts';
import { STARTERS } from '../../src/program/starters.ts';
import { keyOf, testMazes } from '../../src/program/test-mazes.ts';
import { solve } from '../../src/search/engine/solve.ts';
import { replaceProgram } from '../../src/state/actions.ts';
import { createDocument, toShared } from '../../src/state/document.ts';
import { drawn } from '../oracle.ts';
import { appOf } from '../state/app.ts';
import { hostOf, planted } from './hosts.ts';

const FREE = { dimensions: 3, isSquare: false, hasFreeStart: true, hasFreeEnd: true, areEndsApart: false };

describe('the test mazes', () => {
  const mazes = [...testMazes(FREE, STRAIGHT, 1)];

  test('are all different, and the same for a seed', () => {
    expect(new Set(mazes.map(keyOf)).size).toBe(1000);
    expect([...testMazes(FREE, STRAIGHT, 1)]).toEqual(mazes);
    expect([...testMazes(FREE, STRAIGHT, 2)]).not.toEqual(mazes);
  });

  test.each(
    Object.entries({
      'no path': (maze) => !solve(maze).path,
      'the start on the end': (maze) => solve(maze).moves === 0,
      'a way down': (maze) => maze.end[0] < maze.start[0] && solve(maze).path,
      'one cell wide': ({ cols, rows }) => cols === 1 && rows > 1,
      'a longer depth-first path': (maze) => solve(maze, { algorithm: 'dfs' }).moves > solve(maze).moves,
    }),
  )('include at least ten with %s', (_, isOne) => expect(mazes.filter(isOne).length).toBeGreaterThan(9));

  test('keep to what a solver can be given', () => {
    const shape = { ...FREE, dimensions: 2, isSquare: true, hasFreeStart: false, hasFreeEnd: false };
    for (const maze of testMazes(shape, STRAIGHT, 1)) {
      const { levels, rows, cols, start, end } = maze;
      expect([levels, cols, start, end]).toEqual([1, rows, [0, 0, 0], [0, rows - 1, rows - 1]]);
      expect(isOpen(maze, start) && isOpen(maze, end)).toBe(true);
    }
  });

  test('shrink to the least that still fails', async () => {
    const isBlocked = (maze) => !solve(maze).path;
    const large = mazes.findLast((maze) => isBlocked(maze) && maze.cells.length > 40);
    const small = await shrink(
      large,
      FREE,
      async (some) => some.find(isBlocked),
      () => false,
    );
    expect(isBlocked(small)).toBe(true);
    expect(small.cells.length).toBeLessThanOrEqual(4);
    expect(countOpen(small)).toBe(2);
  });
});

describe('a printed log', () => {
  const maze = drawn(['S..', '...', '#.E']);
  const verdictOf = (text) => recordLog(text, maze, STRAIGHT);

  test.each([
    [
      'tuples among other output',
      'Solving…\nvisit (0, 0)\nvisit (1, 0)\nqueue: 2\nvisit (0, 1)\nvisit (1, 1)\nvisit (0, 2)\nvisit (2, 1)\nvisit (1, 2)\nvisit (2, 2)\nPath: (0,0) (0,1)',
    ],
    ['bare numbers counted from 1', '1 1\n1 2\n2 1\n1 3\n2 2\n2 3\n3 2\n3 3'],
  ])('of %s is breadth-first', (_, text) => expect(verdictOf(text)).toMatchObject({ isRight: true, finding: null }));

  test('that goes deep first is told its line', () => {
    const { isRight, finding } = verdictOf('(0,0)\n(0,1)\n(0,2)\n(1,2)\n(2,2)');
    expect([isRight, finding.line]).toEqual([false, 3]);
    expect(finding.text).toContain('(0,1,0)');
  });

  test('without cells is refused', () => expect(() => verdictOf('done')).toThrow('Found no cells in the log'));
});

describe('in the page', () => {
  const program = { language: 'javascript', source: STARTERS.javascript };
  const appWith = (rows) => appOf(rows, { openHost: ({ source }) => hostOf(source), wantsMotion: () => false });

  test('a run replays what the program did, with a cell queued twice', async () => {
    const { solver, searches, store } = appWith(['S..', '...', '..E']);
    const marksLate = planted(
      planted(program.source, 'if (parent.has(near.join())) continue;', 'if (done.has(near.join())) continue;'),
      'let cell = queue.shift();',
      'let cell = queue.shift(); done.add(cell.join());',
    ).replace('const queue', 'const done = new Set(), queue');
    await solver.run({ ...program, source: marksLate });
    const { trace } = searches.runs.value[0];
    const { maze } = store.document.value;
    const queued = Array.from(trace.opened.subarray(0, trace.openedCount));
    expect(solver.report.value).toMatchObject({ isRight: true, text: 'Right on this maze: 4 moves.' });
    expect(queued.slice(0, 3).map((cell) => cellAt(maze, cell))).toEqual([
      [0, 0, 0],
      [0, 0, 1],
      [0, 1, 0],
    ]);
    expect(queued.filter((cell) => cell === indexOf(maze, [0, 1, 1]))).toHaveLength(2);
  });

  test('a failed test opens its maze at the bad step, and undo goes back', async () => {
    const { solver, store } = appWith(['S#', '.E']);
    await solver.test({ ...program, source: planted(program.source, '!== 1', '=== undefined') });
    expect(store.document.value.name).toBe('Smallest failing maze');
    expect(store.document.value.maze.cells).toContain(WALL);
    expect(solver.report.value.isRight).toBe(false);
    store.undo();
    expect(store.document.value.maze).toEqual(drawn(['S#', '.E']));
  });

  test('a program travels with its maze, and one that is pasted over comes back with undo', async () => {
    const { store, searches } = appWith(['SE']);
    store.dispatch(replaceProgram(program));
    store.dispatch(replaceProgram({ language: 'python', source: 'pass' }));
    store.undo();
    const reopened = createDocument(await decodeSaved(await encodeSaved(toShared(store.document.value, 0))));
    expect(reopened.program).toEqual(program);
    expect(searches.replay.value).toBeNull();
  });
});
