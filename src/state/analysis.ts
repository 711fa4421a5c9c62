import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Maze } from '../maze/maze.ts';
import type { Score } from '../search/compare.ts';
import type { PathCount } from '../search/count-paths.ts';
import type { NoPathExplanation } from '../search/shading.ts';
import type { RunTask } from '../worker/task-client.ts';
import { type Derived, deriveTask } from './derived-task.ts';
import type { Display } from './display.ts';
import type { Editor } from './editor.ts';
import type { Playback } from './playback.ts';
import type { Searches } from './searches.ts';

/** What is worked out about the maze beyond one search. None of it runs unless it is on show. */
export interface Analysis {
  readonly pathCount: ReadonlySignal<Derived<PathCount>>;
  readonly shadesPaths: Signal<boolean>;
  readonly noPath: ReadonlySignal<Derived<NoPathExplanation>>;
  readonly scores: ReadonlySignal<Derived<Score[]>>;
  /** On a large maze the table takes many seconds, so it waits to be asked for. */
  readonly scoresWait: ReadonlySignal<boolean>;
  readonly askForScores: () => void;
  /** A SHADE for each cell, or null. */
  readonly shades: ReadonlySignal<Uint8Array | null>;
}

const MOST_CELLS_SCORED_UNASKED = 2 ** 20;

interface Sources {
  readonly editor: Editor;
  readonly searches: Searches;
  readonly playback: Playback;
  readonly display: Display;
  readonly runTask: RunTask;
}

export function createAnalysis({ editor, searches, playback, display, runTask }: Sources): Analysis {
  const shadesPaths = signal(false);
  const reason = computed(() => searches.main.value?.result?.outcome.reason);
  const mazeIf = (isWanted: () => boolean): ReadonlySignal<Maze | null> =>
    computed(() => (!editor.isDrafting.value && isWanted() ? editor.settled.value : null));

  const toCount = mazeIf(() => reason.value === null && (display.tab.value === 'path' || shadesPaths.value));
  const toExplain = mazeIf(() => Boolean(reason.value));
  const askedFor = signal<WeakRef<Maze> | null>(null);
  const scoresWait = computed(
    () =>
      editor.settled.value.cells.length > MOST_CELLS_SCORED_UNASKED && askedFor.value?.deref() !== editor.settled.value,
  );
  const toScore = mazeIf(() => display.tab.value === 'compare' && !scoresWait.value);
  const rule = computed(() => JSON.stringify({ ...searches.options.value, algorithm: '' }));

  const pathCount = deriveTask(
    runTask,
    'countShortestPaths',
    () => toCount.value && [toCount.value, searches.options.value],
  );
  const noPath = deriveTask(runTask, 'explainNoPath', () => toExplain.value && [toExplain.value]);
  // The table holds every algorithm, so choosing another one does not change it.
  const scores = deriveTask(runTask, 'scoreAlgorithms', () =>
    toScore.value && rule.value ? [toScore.value, searches.options.peek()] : null,
  );

  const shades = computed(() => {
    if (noPath.value.result) return playback.isAtEnd.value ? noPath.value.result.shades : null;
    return shadesPaths.value ? (pathCount.value.result?.onPath ?? null) : null;
  });
  const askForScores = (): void => void (askedFor.value = new WeakRef(editor.settled.peek()));
  return { pathCount, shadesPaths, noPath, scores, scoresWait, askForScores, shades };
}
