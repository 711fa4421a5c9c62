import { messageOf } from '../maze/error.ts';
import type { Maze } from '../maze/maze.ts';
import { runFor } from '../maze/stepwise.ts';
import { batchCutter, buffersOf } from '../search/trace/batch.ts';
import { Workspace } from '../search/engine/workspace.ts';
import { findAlgorithm, type SearchOptions } from '../search/engine/options.ts';
import { report } from '../search/explain/report.ts';
import { runSearch } from '../search/engine/run.ts';
import type { SearchProgress, SearchReply, SearchRequest } from './protocol.ts';

/** Short, so that the page files one batch while the next is found. A message for each wave would cost 400 times more. */
const BATCH_MILLISECONDS = 1.5;

export interface HostPorts {
  post(reply: SearchReply, transfer: ArrayBuffer[]): void;
  /** Resolves in a new task, so that a newer request can arrive first. */
  yieldToEventLoop(): Promise<void>;
}

/** The worker's side: runs each request to its end, whatever the playback is doing, unless a newer one comes. */
export function createSearchHost(ports: HostPorts): (request: SearchRequest) => Promise<void> {
  let liveId = 0;
  return async ({ id, maze, searches }) => {
    liveId = id;
    try {
      const streams = new Map(searches.map((options, place) => [place, stream(maze, options)]));
      while (streams.size > 0 && liveId === id) {
        for (const [place, batches] of streams) {
          const { value, done } = batches.next();
          if (done) streams.delete(place);
          if (!value) continue;
          ports.post({ id, place, ...value }, buffersOf(value.batch));
        }
        await ports.yieldToEventLoop();
      }
    } catch (error) {
      ports.post({ id, error: messageOf(error) }, []);
    }
  };
}

type Part = Pick<SearchProgress, 'batch' | 'result'>;

function* stream(maze: Maze, options: SearchOptions): Generator<Part | null, Part> {
  let began = performance.now();
  const workspace = new Workspace(maze, options);
  const cut = batchCutter(workspace, findAlgorithm(options.algorithm).ranking !== undefined);
  const search = runSearch(workspace, maze, options);
  let milliseconds = 0;
  for (;;) {
    const step = runFor(search, BATCH_MILLISECONDS);
    milliseconds += performance.now() - began;
    if (step.done) {
      const batch = cut();
      workspace.kernel.release();
      const wording = report(maze, options, step.value);
      for (;;) {
        const words = runFor(wording, BATCH_MILLISECONDS);
        if (words.done) return { batch, result: { ...words.value, outcome: step.value, milliseconds } };
        yield null;
      }
    }
    yield { batch: cut(), result: null };
    began = performance.now();
  }
}
