import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkText, gradeOf, gradesAsCsv, unreadable } from '../../src/classroom/grade.ts';
import { generateMaze } from '../../src/generate/generate.ts';
import { cellsAt } from '../../src/maze/maze.ts';
import { ALGORITHMS, searchOptions } from '../../src/search/engine/options.ts';
import { markMatrix } from '../../src/search/explain/mark-matrix.ts';
import { traceSearch } from '../../src/search/trace/run-trace.ts';
import { snapshotAt } from '../../src/search/trace/snapshot.ts';
import { drawn } from '../oracle.ts';

const MAZE = drawn(['S...', '.#..', '...E']);
const judge = (text, options = {}, maze = MAZE) => gradeOf('', checkText(maze, text, searchOptions(options)));

describe('what is handed in:', () => {
  test.each([
    ['5', 'right', 'Right: 5 moves'],
    ['Shortest path length: 5', 'right', '5 moves'],
    ['Name: Ada 7b\nEscaped in 5 minute(s).', 'right', '5 moves'],
    ['Q2) 5', 'right', '5 moves'],
    ['1. 5', 'right', '5 moves'],
    ['The distance from (0,0) to (2,3) is 5', 'right', '5 moves'],
    ['Is there a path? No', 'wrong', 'There is a path'],
    ['   0  1  2  3\n0  0  1  2  3\n1  1 -1  3  4\n2  2  3  4  5', 'right', 'The distances are right'],
    ['6 cells', 'right', '6 cells'],
    ['Path: 6 cells (5 moves)', 'right', '6 cells'],
    ['Visited 9 cells, length 5', 'right', '5 moves'],
    ['Path length: 6 cells, after visiting 9 cells', 'right', '6 cells'],
    ['Number of cells on the path: 6', 'right', '6 cells'],
    ['Visited 9 cells\n5', 'right', '5 moves'],
    ['east 3, south 2', 'right', 'A shortest path'],
    ['right 3 down 2', 'right', 'A shortest path'],
    ['3 east 2 south', 'right', 'A shortest path'],
    ['6', 'wrong', 'right as a count of cells'],
    ['7', 'wrong', 'the fewest moves are 5'],
    ['-1', 'wrong', 'There is a path'],
    ['True', 'right', 'there is a path'],
    ['Path exists: yes', 'right', 'there is a path'],
    ['false', 'wrong', 'There is a path'],
    ['The maze is solvable', 'right', 'there is a path'],
    ['not solvable', 'wrong', 'There is a path'],
    ["It isn't possible", 'wrong', 'There is a path'],
    ['E is never reachable', 'wrong', 'There is a path'],
    ['7.5 moves', 'wrong', 'It says 7.5 moves'],
    ['Path exists: False', 'wrong', 'There is a path'],
    ['1 2 3 4\n2 # 4 5\n3 4 5 6', 'right', 'The marks are right: the end is 5 moves away'],
    ['dist = [[0, 1, 2, 3], [1, -1, 3, 4], [2, 3, 4, 5]]', 'right', 'The distances are right'],
    ['[[ 0.  1.  2.  3.]\n [ 1. inf  3.  4.]\n [ 2.  3.  4.  5.]]', 'right', 'The distances are right'],
    ['My table\n0;1;2;3\n1;;3;4\n2;3;4;5', 'right', 'The distances are right'],
    ['S 1 2 3\n1 # 3 4\n2 3 4 E', 'right', 'The distances are right'],
    ['1 2 3 4\n2 0 4 5\n3 4 6 6', 'wrong', '(0,2,2) has 6, and should have 5'],
    ['1 2 3 4\n0 0 4 5\n0 0 5 6', 'wrong', '(0,1,0) has no number'],
    ['S***\n.#.*\n...E', 'right', 'A shortest path: 5 moves'],
    ['1 0 0 0\n1 0 0 0\n1 1 1 1', 'right', 'A shortest path: 5 moves'],
    ['S*.*\n.#.*\n...E', 'wrong', 'do not join'],
    ['S***\n*#.*\n...E', 'wrong', '1 cell that it does not need'],
    ['(0,0) (1,0) (0,1) (2,0) (0,2) (2,1) (1,2) (0,3) (2,2) (1,3) (2,3)', 'right', 'A breadth-first order'],
    ['Visited: (0,0) (0,1) (0,2) (0,3) (1,3) (2,3)', 'wrong', 'takes every nearer cell first'],
    ['(0,0) (0,1) (1,0) (0,2) (2,0) (0,3) (1,3)', 'wrong', 'takes every nearer cell first'],
    ['(0,0) (0,1) (0,3) (1,3) (2,3)', 'wrong', 'is a jump'],
    ['(0,0) (0,1) (0,2) (0,3) (1,3)', 'wrong', 'Wrong end'],
  ])('%j is %s', (text, result, message) =>
    expect(judge(text)).toMatchObject({ result, message: expect.stringContaining(message) }),
  );

  test.each([
    ["I don't think there is a path", 'Found no path'],
    ['Solvable? Nope', 'Found no path'],
    ['Not sure if a path exists', 'Found no path'],
    ['7,5 moves', '"7," has 1 number'],
  ])('%j is not guessed at', (text, message) => expect(() => judge(text)).toThrow(message));

  test.each([
    ['0', {}, ['S#E'], 'right'],
    ['not solvable', {}, ['S#E'], 'right'],
    ['true', {}, ['S#E'], 'wrong'],
    ['2', {}, ['S#E'], 'wrong'],
    ['7', { algorithm: 'dfs' }, ['S...', '.#..', '...E'], 'right'],
    ['8', { algorithm: 'dfs' }, ['S...', '.#..', '...E'], 'wrong'],
    ['3', { algorithm: 'greedy' }, ['S...', '.#..', '...E'], 'wrong'],
    ['SEN', { algorithm: 'dfs' }, ['SE', '..'], 'right'],
    ['SNE', { algorithm: 'dfs' }, ['SE', '..'], 'wrong'],
    ['SEN', {}, ['SE', '..'], 'wrong'],
    ['2.41', { algorithm: 'astar', diagonal: true }, ['S..', '..E'], 'right'],
    ['2', { algorithm: 'dijkstra' }, ['S9E', '...'], 'wrong'],
    ['Order: (0,0) (0,1) (1,0) (0,2) (1,2)', { algorithm: 'dfs' }, ['S..', '..E'], 'wrong'],
    ['Order: (0,0) (0,1) (1,0) (1,1) (1,2)', { algorithm: 'dijkstra' }, ['S9.', '..E'], 'wrong'],
    ['0 0\n0 1\n1 1', {}, ['S.', '#E', '##'], 'right'],
    ['0 1\n# 2\n# #', {}, ['S.', '#E', '##'], 'right'],
  ])('%j with %j on %j is %s', (text, options, rows, result) =>
    expect(judge(text, options, drawn(rows)).result).toBe(result),
  );

  test('a wrong matrix of a narrow maze is not taken for a path', () => {
    expect(judge('[[1, 2], [0, 3], [7, 4]]', {}, drawn(['S.', '#.', 'E.'])).message).toBe(
      '(0,2,0) has 7, and should have 5.',
    );
  });

  test.each(['hello', '(0,0) (0,1', ''])('%j is no answer', (text) => expect(() => judge(text)).toThrow());
});

test.each(ALGORITHMS)('all that our own $name search gives is right by its own promise', ({ id }) => {
  const side = fc.integer({ min: 4, max: 7 });
  const check = (seed, levels, rows, cols, diagonal, isMuddy) => {
    const plain = generateMaze({ levels, rows, cols, seed, kind: 'random', walls: 0.25 });
    const maze = { ...plain, cells: plain.cells.map((cell, i) => (isMuddy && cell && i % 3 === 1 ? 4 : cell)) };
    const options = searchOptions({ algorithm: id, diagonal });
    const trace = traceSearch(maze, options);
    const { path, cost } = trace.outcome;
    const written = (cells) => JSON.stringify(cellsAt(maze, cells));
    const answers = [
      path ? written(path) : 'no path',
      `Visited: ${written(trace.closed.subarray(0, trace.closedCount))}`,
      String(Boolean(path)),
    ];
    if (path) answers.push(String(trace.algorithm.measure === 'cost' ? cost.toFixed(2) : path.length - 1));
    if (['bfs', 'dijkstra', 'astar'].includes(id) && (trace.hasMarks || isMuddy || !diagonal)) {
      answers.push(
        Array.from({ length: levels }, (_, level) => markMatrix(snapshotAt(trace, Infinity), level)).join('\n'),
      );
    }
    for (const answer of answers) expect(judge(answer, options, maze), answer).toMatchObject({ result: 'right' });
  };
  fc.assert(fc.property(fc.nat(1e6), fc.integer({ min: 1, max: 2 }), side, side, fc.boolean(), fc.boolean(), check), {
    seed: 1,
    numRuns: 120,
  });
});

test('in CSV a file’s name stays text', () => {
  const rows = ['=1+1.txt', '007', 'a,"b".txt'].map((name) => unreadable(name, new Error('No.')));
  expect(gradesAsCsv(rows)).toBe(
    `file,result,form,message\n'=1+1.txt,unreadable,,No.\n'007,unreadable,,No.\n"a,""b"".txt",unreadable,,No.\n`,
  );
});
