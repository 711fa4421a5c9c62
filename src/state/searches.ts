import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { messageOf } from '../maze/error.ts';
import type { Maze } from '../maze/maze.ts';
import type { SearchOptions } from '../search/engine/options.ts';
import { Trace } from '../search/trace/trace.ts';
import type { SearchResult } from '../worker/protocol.ts';
import type { StartSearch } from '../worker/search-client.ts';
import type { DocumentStore } from './document-store.ts';
import type { Notices } from './notices.ts';

export interface Run {
  /** Grows in place. Each batch makes a new Run, which is how the page notices. */
  readonly trace: Trace;
  readonly result: SearchResult | null;
}

export interface Searches {
  /** Always of the maze on screen. Empty only after a failure. */
  readonly runs: ReadonlySignal<readonly Run[]>;
  readonly main: ReadonlySignal<Run | undefined>;
}

export function createSearches(store: DocumentStore, start: StartSearch, notices: Notices): Searches {
  const { shownMaze: maze } = store;
  const { search: options, versus } = store.current;
  const runs = signal<readonly Run[]>([]);

  const search = (searched: Maze, all: readonly SearchOptions[], isSecondTry: boolean): void => {
    const failure = (cause: string): void => {
      runs.value = [];
      const next = isSecondTry ? 'The maze is intact.' : 'It was started again in a fresh worker; the maze is intact.';
      notices.warn(
        `The search stopped: ${cause}. ${next}`,
        isSecondTry ? { name: 'Try again', run: retry } : undefined,
      );
      if (!isSecondTry) search(searched, all, true);
    };
    try {
      runs.value = all.map((each) => ({ trace: new Trace(searched, each), result: null }));
      const mine = runs.peek().map(({ trace }) => trace);
      // After a failed allocation the client still holds the last listener, whose maze is gone.
      const isCurrent = (): boolean => runs.peek()[0]?.trace === mine[0];
      start(searched, all, {
        failure: (cause) => isCurrent() && failure(cause),
        progress({ place, batch, result }) {
          if (!isCurrent()) return;
          const trace = mine[place];
          trace.append(batch);
          trace.outcome = result?.outcome ?? null;
          runs.value = runs.peek().with(place, { trace, result });
        },
      });
    } catch (error) {
      failure(messageOf(error));
    }
  };
  const wanted = computed(() => [
    options.value,
    ...(versus.value ? [{ ...options.value, algorithm: versus.value }] : []),
  ]);
  const retry = (): void => notices.attempt(() => search(maze.peek(), wanted.peek(), false));

  effect(() => {
    const [searched, all] = [maze.value, wanted.value];
    untracked(() => search(searched, all, false));
  });

  return { runs, main: computed(() => runs.value[0]) };
}
