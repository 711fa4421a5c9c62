import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { interpret, needsChoice } from '../formats/interpret.ts';
import type { Found } from '../formats/reader.ts';
import { MOST_NAME_LENGTH, type Saved } from '../formats/saved.ts';
import type { Role, Sheet } from '../formats/sheet.ts';
import { formatSize } from '../maze/words.ts';
import type { RunTask } from '../worker/task-client.ts';
import { type Editor, newId } from './editor.ts';
import type { Notices } from './notices.ts';
import type { Scenarios } from './scenarios.ts';
import type { Session } from './session.ts';

/** A sheet that waits for someone to say what its symbols mean. */
export interface Question {
  readonly sheet: Sheet;
  /** Throws if these roles make no maze. */
  readonly answer: (roles: readonly Role[]) => void;
}

/** A file with several mazes, and which of them is on screen. */
export interface Collection {
  readonly sizes: readonly string[];
  readonly place: number;
  readonly choose: (place: number) => void;
}

export interface Opening {
  readonly question: Signal<Question | null>;
  readonly collection: ReadonlySignal<Collection | null>;
  /** A map and its scenario may come together. */
  readonly openFiles: (files: readonly File[]) => Promise<void>;
  readonly openText: (text: string) => void;
}

interface Parts {
  readonly editor: Editor;
  readonly session: Session;
  readonly scenarios: Scenarios;
  readonly notices: Notices;
  readonly runTask: RunTask;
}

export function createOpening({ editor, session, scenarios, notices, runTask }: Parts): Opening {
  const question = signal<Question | null>(null);
  const opened = signal<(Collection & { id: string }) | null>(null);

  const choose = (all: readonly Found[], place: number, fileName: string): void => {
    const found = all[place];
    const name = `${fileName.slice(0, MOST_NAME_LENGTH - 20)}${all.length > 1 ? `, maze ${place + 1}` : ''}`;
    const show = (saved: Saved): void => {
      const id = newId();
      session.open(saved, { id, kept: true });
      const sizes = all.map((each) => formatSize('maze' in each ? each.maze : each));
      question.value = null;
      opened.value =
        all.length > 1
          ? { id, sizes, place, choose: (next) => notices.attempt(() => choose(all, next, fileName)) }
          : null;
    };
    if ('maze' in found) {
      show(found);
      return notices.tell(`Read as a Mazestack file, ${formatSize(found.maze)}, with the ends as saved.`);
    }
    const answer = (roles?: readonly Role[]): void => {
      const { maze, summary } = interpret(found, { roles });
      show({ name, maze, setup: {} });
      notices.tell(summary, { name: 'Read differently', run: ask });
    };
    const ask = (): void => void (question.value = { sheet: found, answer });
    if (needsChoice(found)) return ask();
    try {
      answer();
    } catch (error) {
      // Two starts, say, which other roles for the symbols may settle.
      notices.warn(error, { name: 'Read differently', run: ask });
    }
  };

  const openFiles: Opening['openFiles'] = (files) =>
    notices.work(`Reading ${files[0].name}…`, async (abort) => {
      const areScenarios = await Promise.all(files.map(scenarios.recognises));
      const mazes = files.filter((_, i) => !areScenarios[i]);
      if (mazes.length > 1) return notices.warn('Open one maze file at a time, with its scenario if it has one.');
      const before = editor.label.peek().id;
      if (mazes.length > 0)
        choose(await runTask('read', [mazes[0]], abort), 0, mazes[0].name.replace(/(?<=.)\.\w+$/, ''));
      const scenario = files.find((_, i) => areScenarios[i]);
      if (scenario && (mazes.length === 0 || editor.label.peek().id !== before)) await scenarios.open(scenario);
    });

  return {
    question,
    collection: computed(() => (opened.value?.id === editor.label.value.id ? opened.value : null)),
    openFiles,
    openText: (text) => void openFiles([new File([text], 'Pasted maze')]),
  };
}
