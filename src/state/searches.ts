import { computed, effect, type ReadonlySignal, type Signal, signal, untracked } from '@preact/signals';
import { messageOf } from '../maze/error.ts';
import type { Maze } from '../maze/maze.ts';
import { bfs } from '../search/engine/algorithms/bfs.ts';
import type { SearchOptions } from '../search/engine/options.ts';
import { RecordedTrace } from '../search/trace/recorded-trace.ts';
import { SearchTrace } from '../search/trace/search-trace.ts';
import { Trace } from '../search/trace/trace.ts';
import type { SearchResult } from '../worker/protocol.ts';
import type { StartSearch } from '../worker/search-client.ts';
import type { DocumentStore } from './document-store.ts';
import { isExercise } from './document.ts';
import type { Notices } from './notices.ts';

export interface Run<Kind extends Trace = Trace> {
  /** Grows in place. Now and then a batch makes a new Run, which is how the page notices. */
  readonly trace: Kind;
  readonly result: SearchResult | null;
}

export interface Searches {
  /** Always of the maze on screen. Empty only after a failure, or while an exercise conceals them. */
  readonly runs: ReadonlySignal<readonly Run[]>;
  readonly count: ReadonlySignal<number>;
  /** The first of them. */
  readonly main: ReadonlySignal<Run | undefined>;
  /** Our own search, also while someone's program is shown in its place. */
  readonly own: ReadonlySignal<Run<SearchTrace> | undefined>;
  /** What someone's program did. It goes with the first change to the maze, as only a click runs it again. */
  readonly replay: ReadonlySignal<Run<RecordedTrace> | null>;
  readonly showReplay: (trace: RecordedTrace | null) => void;
  readonly isReplayBesideOwn: Signal<boolean>;
}

const CELLS_PER_MILLISECOND_SHOWN = 10_000;

/** Under another rule, what was right may be wrong. */
function isFor(trace: Trace | undefined, maze: Maze, { diagonal, cutCorners }: SearchOptions): boolean {
  return trace?.maze === maze && trace.options.diagonal === diagonal && trace.options.cutCorners === cutCorners;
}

export function createSearches(
  store: DocumentStore,
  start: StartSearch,
  notices: Notices,
  isConcealed: ReadonlySignal<boolean>,
): Searches {
  const { shownMaze: maze } = store;
  const { search: options, versus, activity } = store.current;
  const runs = signal<readonly Run<SearchTrace>[]>([]);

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
      runs.value = all.map((each) => ({ trace: new SearchTrace(searched, each), result: null }));
      const mine = runs.peek().map(({ trace }) => trace);
      const nextShown = all.map(() => 0);
      // After a failed allocation the client still holds the last listener, whose maze is gone.
      const isCurrent = (): boolean => runs.peek()[0]?.trace === mine[0];
      start(searched, all, {
        failure: (cause) => isCurrent() && failure(cause),
        progress({ place, batch, result }) {
          if (!isCurrent()) return;
          const trace = mine[place];
          trace.append(batch);
          trace.outcome = result?.outcome ?? null;
          // Each frame of a growing search sends its ranks to the GPU whole, so a large one is shown less often.
          if (!result && performance.now() < nextShown[place]) return;
          nextShown[place] = performance.now() + searched.cells.length / CELLS_PER_MILLISECOND_SHOWN;
          runs.value = runs.peek().with(place, { trace, result });
        },
      });
    } catch (error) {
      failure(messageOf(error));
    }
  };
  // A walk is counted in moves, so it is compared with breadth-first search.
  const isWalk = computed(() => activity.value?.kind === 'walk');
  const wanted = computed(() =>
    (isWalk.value ? [bfs.id] : [options.value.algorithm, versus.value ?? []].flat()).map((algorithm) => ({
      ...options.value,
      algorithm,
    })),
  );
  const retry = (): void => notices.attempt(() => search(maze.peek(), wanted.peek(), false));

  effect(() => {
    const [searched, all] = [maze.value, wanted.value];
    untracked(() => search(searched, all, false));
  });

  const recorded = signal<Run<RecordedTrace> | null>(null);
  const replay = computed(() =>
    !isExercise(activity.value) && isFor(recorded.value?.trace, maze.value, options.value) ? recorded.value : null,
  );
  const isReplayBesideOwn = signal(false);
  const own = computed(() => (isConcealed.value ? [] : runs.value));
  const shown = computed((): readonly Run[] =>
    replay.value ? [replay.value, ...(isReplayBesideOwn.value ? own.value.slice(0, 1) : [])] : own.value,
  );
  return {
    runs: shown,
    count: computed(() => shown.value.length),
    main: computed(() => shown.value[0]),
    own: computed(() => own.value[0]),
    replay,
    isReplayBesideOwn,
    showReplay(trace) {
      const { headline = '', verdict = '' } = trace?.recording ?? {};
      recorded.value = trace && {
        trace,
        result: { headline, comparison: verdict, outcome: trace.outcome!, milliseconds: NaN },
      };
    },
  };
}
