import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { interpret, needsChoice } from '../formats/interpret.ts';
import type { Found } from '../formats/reader.ts';
import { MOST_NAME_LENGTH, type Saved, summariseSaved } from '../formats/saved.ts';
import type { Role, Sheet } from '../formats/sheet.ts';
import type { Maze } from '../maze/maze.ts';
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

  /** Returns a function that shows one of a file's mazes. Each has one identity, and comes back as it was left. */
  const chooserFor = (all: readonly Found[], fileName: string): ((place: number) => void) => {
    const sizes = all.map((each) => formatSize('maze' in each ? each.maze : each));
    const left = new Map<number, { id: string; saved: Saved }>();

    const show = (place: number, id: string, saved: Saved): void => {
      session.open(saved, { id, kept: true });
      question.value = null;
      const leaveFor = (next: number): void => {
        const { setup, ...rest } = session.snapshot();
        left.set(place, { id, saved: { ...rest, setup: { ...setup, timeline: undefined } } });
        notices.attempt(() => choose(next));
      };
      opened.value = all.length > 1 ? { id, sizes, place, choose: leaveFor } : null;
    };

    const read = (place: number, sheet: Sheet): void => {
      const name = `${fileName.slice(0, MOST_NAME_LENGTH - 20)}${all.length > 1 ? `, maze ${place + 1}` : ''}`;
      let last: Maze | null = null;
      const ask = (): void => void (question.value = { sheet, answer });
      const again = { name: 'Read differently', run: ask };
      const answer = (roles?: readonly Role[]): void => {
        const { maze, summary } = interpret(sheet, { roles });
        // A new reading takes the place of the last, unless that has been edited.
        show(place, editor.settled.peek() === last ? editor.label.peek().id : newId(), { name, maze, setup: {} });
        last = maze;
        notices.tell(summary, again);
      };
      try {
        (needsChoice(sheet) ? ask : answer)();
      } catch (error) {
        // Two starts, say, which other roles for the symbols may settle.
        notices.warn(error, again);
      }
    };

    const choose = (place: number): void => {
      const [found, known] = [all[place], left.get(place)];
      if (known) return show(place, known.id, known.saved);
      if (!('maze' in found)) return read(place, found);
      show(place, newId(), found);
      notices.tell(summariseSaved(found.maze, 'saved'));
    };
    return choose;
  };

  const openFiles: Opening['openFiles'] = (files) =>
    notices.work(`Reading ${files[0].name}…`, async (abort) => {
      const areScenarios = await Promise.all(files.map(scenarios.recognises));
      const mazes = files.filter((_, i) => !areScenarios[i]);
      if (mazes.length > 1) return notices.warn('Open one maze file at a time, with its scenario if it has one.');
      const before = editor.label.peek().id;
      if (mazes.length > 0)
        chooserFor(await runTask('read', [mazes[0]], abort), mazes[0].name.replace(/(?<=.)\.\w+$/, ''))(0);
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
