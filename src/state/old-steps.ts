import { effect, untracked } from '@preact/signals';
import type { RunTask } from '../worker/task-client.ts';
import { setTimeline } from './actions.ts';
import { deriveTask } from './derived-task.ts';
import type { DocumentStore } from './document-store.ts';
import { END_STEP } from './document.ts';

/** Moves a timeline that was saved in format version 1 to the step that means the same today. */
export function migrateOldSteps(store: DocumentStore, runTask: RunTask): void {
  const { timeline, maze, search, versus } = store.current;
  const migrated = deriveTask(runTask, 'migrateStep', () =>
    timeline.value?.version === 1 ? [maze.value, search.value, versus.value, timeline.value.step] : null,
  );
  effect(() => {
    const { result } = migrated.value;
    if (result !== undefined)
      untracked(() => store.dispatch(setTimeline(Math.min(result, END_STEP), timeline.peek()!.isPlaying)));
  });
}
