import { expect, test, vi } from 'vitest';
import { generateMaze } from '../../src/generate/generate.ts';
import { ALGORITHMS } from '../../src/search/engine/options.ts';
import { traceSearch } from '../../src/search/trace/run-trace.ts';
import { editMaze, setSearch } from '../../src/state/actions.ts';
import { createSearchClient } from '../../src/worker/search-client.ts';
import { createSearchHost } from '../../src/worker/search-host.ts';
import { drawn } from '../oracle.ts';
import { appOf } from '../state/app.ts';

const LARGE = generateMaze({ levels: 60, rows: 60, cols: 60, kind: 'random', solvable: true });

/** The real client and host, joined by timers in place of a thread. */
function searchesOf(maze) {
  const requests = [];
  const spawn = () => {
    const worker = {
      postMessage: (request) => setTimeout(() => requests.push(request) && void host(structuredClone(request))),
    };
    const host = createSearchHost({
      post(reply, transfer) {
        const data = structuredClone(reply, { transfer });
        setTimeout(() => worker.onmessage({ data }));
      },
      yieldToEventLoop: () => new Promise((resolve) => setTimeout(resolve)),
    });
    return worker;
  };
  const { store, searches } = appOf(maze, { startSearch: createSearchClient(spawn) });
  const finished = () => vi.waitUntil(() => searches.runs.value.every(({ result }) => result), { timeout: 50_000 });
  return { ...searches, store, requests, finished };
}

test.each(ALGORITHMS)('$name streams the same trace that it makes in one go', async ({ id }) => {
  // With a clock that races, every slice ends a batch, however fast the machine is.
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 10));
  const { main, store, finished } = searchesOf(LARGE);
  store.dispatch(setSearch({ algorithm: id, flood: true }));
  const partial = [];
  main.subscribe(
    ({ trace, result }) =>
      !result && trace.openedCount > 0 && partial.push([trace.openedCount, trace.waveEnds.items.at(-1)]),
  );
  await finished();
  clock.mockRestore();

  const { trace } = main.value;
  const whole = traceSearch(LARGE, trace.options);
  expect(partial.length).toBeGreaterThan(3);
  if (!trace.algorithm.ranking) expect(partial.filter(([opened, waveEnd]) => opened !== waveEnd)).toEqual([]);
  const bytes = (each) =>
    Buffer.concat(
      [each.openRank, each.closeRank, each.costs, each.waveEnds.items.slice()].map((array) =>
        Buffer.from(array.buffer),
      ),
    );
  expect(bytes(trace).equals(bytes(whole))).toBe(true);
  expect(trace.outcome).toEqual(whole.outcome);
});

test('a result for an older maze never shows, and a burst of edits does not pile up', async () => {
  const { main, store, requests, finished } = searchesOf(LARGE);
  const shown = [];
  main.subscribe(({ result }) => result && shown.push(result.headline));
  for (let gap = 0; gap < 20; gap++) store.dispatch(editMaze(() => drawn([`S${'.'.repeat(gap)}E`])));
  await finished();
  expect(shown).toEqual(['Shortest path: 20 moves']);
  expect(requests).toHaveLength(2);
});
