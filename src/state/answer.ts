import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { parsePath } from '../formats/answers/parse-path.ts';
import { messageOf } from '../maze/error.ts';
import { type Maze, sameCell, type Triple } from '../maze/maze.ts';
import type { Verdict } from '../search/analysis/check-path.ts';
import type { RunTask } from '../worker/task-client.ts';
import { discardAnswer, drawAnswer } from './actions.ts';
import { type Derived, deriveTask } from './derived-task.ts';
import type { DocumentStore } from './document-store.ts';

/** What follows from someone's own path. The document's text is the only copy: drawing writes into it. */
export interface Answer {
  readonly cells: ReadonlySignal<readonly Triple[] | null>;
  readonly verdict: ReadonlySignal<Derived<Verdict>>;
  /** Adds a cell to the path or, if the path already holds it, goes back to it. */
  readonly drawTo: (cell: Triple) => void;
  /** Takes back the last cell, and after the first brings back the text that the drawing replaced. */
  readonly undo: () => void;
  readonly redo: () => void;
  readonly canUndo: ReadonlySignal<boolean>;
  readonly canRedo: ReadonlySignal<boolean>;
}

export function readAnswer(text: string, maze: Maze, diagonal: boolean): Derived<Triple[] | null> {
  if (text.trim() === '') return {};
  try {
    return { result: parsePath(text, maze, diagonal) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

export function createAnswer(store: DocumentStore, runTask: RunTask): Answer {
  const { answer, maze, search } = store.current;
  const parsed = computed(() => readAnswer(answer.value, maze.value, search.value.diagonal));
  const checked = deriveTask(runTask, 'checkPath', () => {
    const { result } = parsed.value;
    return result === undefined || store.isDrafting.value ? null : [maze.value, result, search.value];
  });
  const cells = computed(() => checked.value.result?.path ?? parsed.value.result ?? null);
  /** The cells that undo took off, while the answer is as undo left it. */
  const taken = signal<{ from: string; cells: readonly Triple[] }>({ from: '', cells: [] });
  const ahead = computed(() => (taken.value.from === answer.value ? taken.value.cells : []));
  const redraw = (path: readonly Triple[], rest: readonly Triple[]): void => {
    store.dispatch(drawAnswer(path));
    taken.value = { from: answer.peek(), cells: rest };
  };

  return {
    cells,
    canUndo: computed(() => (cells.value?.length ?? 0) > 1 || store.undoesAnswer.value),
    canRedo: computed(() => ahead.value.length > 0),
    undo() {
      const path = cells.peek() ?? [];
      if (path.length > 1) redraw(path.slice(0, -1), [path.at(-1)!, ...ahead.peek()]);
      else if (store.undoesAnswer.peek()) store.undo();
    },
    redo() {
      const [next, ...rest] = ahead.peek();
      if (next) redraw([...cells.peek()!, next], rest);
    },
    verdict: computed(() => (parsed.value.error ? { error: parsed.value.error } : checked.value)),
    drawTo(cell) {
      if (!cells.peek()) store.dispatch(discardAnswer);
      const path = cells.peek() ?? [maze.peek().start];
      const known = path.findIndex((other) => sameCell(other, cell));
      store.dispatch(drawAnswer(known < 0 ? [...path, cell] : path.slice(0, known + 1)));
    },
  };
}
