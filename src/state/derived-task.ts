import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { messageOf } from '../maze/error.ts';
import type { RunTask } from '../worker/task-client.ts';
import type { TaskArguments, TaskName, TaskResult } from '../worker/tasks.ts';

/** Neither is set while the task runs, or while nobody wants it. */
export interface Derived<Result> {
  readonly result?: Result;
  readonly error?: string;
}

/** Lets typing and clicking settle before a worker is given the maze. */
const SETTLE_MILLISECONDS = 80;

/** Keeps a task's result in step with its arguments. A result for older arguments is never seen. */
export function deriveTask<Name extends TaskName>(
  runTask: RunTask,
  name: Name,
  argumentsOf: () => TaskArguments<Name> | null,
): ReadonlySignal<Derived<TaskResult<Name>>> {
  const wanted = computed(argumentsOf);
  const finished = signal<(Derived<TaskResult<Name>> & { args: unknown }) | null>(null);
  effect(() => {
    const args = wanted.value;
    finished.value = null;
    if (!args) return undefined;
    const controller = new AbortController();
    const timer = setTimeout(() => {
      runTask(name, args, controller.signal).then(
        (result) => (finished.value = { args, result }),
        (error: unknown) => !controller.signal.aborted && (finished.value = { args, error: messageOf(error) }),
      );
    }, SETTLE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  });
  return computed(() => (finished.value?.args === wanted.value ? finished.value! : {}));
}
