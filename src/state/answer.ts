import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { parsePath } from '../formats/path-text.ts';
import { messageOf } from '../maze/error.ts';
import { sameCell, type Triple } from '../maze/maze.ts';
import { formatCell } from '../maze/words.ts';
import type { Verdict } from '../search/check-path.ts';
import type { RunTask } from '../worker/task-client.ts';
import { type Derived, deriveTask } from './derived-task.ts';
import type { Editor } from './editor.ts';
import type { Searches } from './searches.ts';

/** Someone's own path. The text is the only copy: drawing writes into it. */
export interface Answer {
  readonly text: Signal<string>;
  readonly cells: ReadonlySignal<readonly Triple[] | null>;
  readonly verdict: ReadonlySignal<Derived<Verdict>>;
  /** Adds a cell to the path or, if the path already holds it, goes back to it. */
  readonly drawTo: (cell: Triple) => void;
  /** Takes the text as the answer if it reads as a path, and says whether it did. */
  readonly offer: (text: string) => boolean;
}

export function createAnswer(editor: Editor, searches: Searches, runTask: RunTask): Answer {
  const text = signal('');
  const parse = (written: string): Derived<Triple[] | null> => {
    if (written.trim() === '') return {};
    try {
      return { result: parsePath(written, editor.settled.value, searches.options.value.diagonal) };
    } catch (error) {
      return { error: messageOf(error) };
    }
  };
  const parsed = computed(() => parse(text.value));
  const checked = deriveTask(runTask, 'checkPath', () => {
    const { result } = parsed.value;
    return result === undefined || editor.isDrafting.value
      ? null
      : [editor.settled.value, result, searches.options.value];
  });
  const cells = computed(() => checked.value.result?.path ?? parsed.value.result ?? null);

  return {
    text,
    cells,
    verdict: computed(() => (parsed.value.error ? { error: parsed.value.error } : checked.value)),
    offer(written) {
      const isPath = parse(written).result !== undefined;
      if (isPath) text.value = written;
      return isPath;
    },
    drawTo(cell) {
      const path = cells.peek() ?? [editor.settled.peek().start];
      const known = path.findIndex((other) => sameCell(other, cell));
      text.value = (known < 0 ? [...path, cell] : path.slice(0, known + 1)).map(formatCell).join(' ');
    },
  };
}
