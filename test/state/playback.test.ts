import { signal } from '@preact/signals';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateMaze } from '../../src/generate/generate.ts';
import { searchOptions } from '../../src/search/engine/options.ts';
import { traceSearch } from '../../src/search/trace/run-trace.ts';
import { createDocumentStore } from '../../src/state/document-store.ts';
import { createPlayback } from '../../src/state/playback.ts';
import { mazes } from '../oracle.ts';
import { documentOf } from './app.ts';

const playbackOf = (maze, algorithms = ['bfs'], stepSize = 'cell') =>
  createPlayback(
    createDocumentStore(documentOf(maze, 'Maze', { stepSize }), () => true),
    signal(algorithms.map((algorithm) => ({ trace: traceSearch(maze, searchOptions({ algorithm })) }))),
  );
const stateOf = (playback) =>
  playback.snapshots.value.map(({ step, opened, closed, lit }) => [step, opened, closed, lit]);

test.each([7, 701])('a search of side %i plays in several seconds, and then stops', (side) => {
  const playback = playbackOf(generateMaze({ levels: 1, rows: side, cols: side }));
  let seconds = 0;
  for (; playback.isPlaying.value && seconds < 60; seconds += 0.02) playback.tick(0.02);
  expect(seconds).toBeGreaterThan(4);
  expect(seconds).toBeLessThan(10);
  expect(playback.snapshots.value[0].lit).toBe(playback.snapshots.value[0].trace.outcome.path.length);
});

test('n steps forward and n back return to the same state, at every size and with two searches', () => {
  const algorithms = fc.subarray(['bfs', 'dfs', 'bidirectional', 'astar'], { minLength: 1, maxLength: 2 });
  fc.assert(
    fc.property(
      mazes({ openEnds: true }),
      algorithms,
      fc.constantFrom('test', 'cell', 'wave'),
      fc.nat(40),
      (maze, chosen, size, most) => {
        const playback = playbackOf(maze, chosen, size);
        const states = [];
        while (states.length < most && !playback.isAtEnd.value) {
          states.push(stateOf(playback));
          playback.forward();
        }
        for (const state of states.reverse()) {
          playback.back();
          expect(stateOf(playback)).toEqual(state);
        }
      },
    ),
  );
});

test('scrubbing to a place gives the same state from either side', () => {
  const playback = playbackOf(generateMaze({ levels: 2, rows: 9, cols: 9 }));
  const places = Array.from({ length: 21 }, (_, i) => i / 20);
  const visit = (place) => {
    playback.scrub(place);
    expect(playback.progress.value).toBeCloseTo(place, 1);
    return stateOf(playback);
  };
  expect(places.map(visit)).toEqual(places.toReversed().map(visit).reverse());
});
