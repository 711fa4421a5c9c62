import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { type History, record, redo, undo } from '../edit/history.ts';
import type { Maze } from '../maze/maze.ts';

/** Which maze this is. Loading another changes the id, and undo brings the old one back. */
export interface Label {
  readonly id: string;
  readonly name: string;
  /** Whether it is someone's own work. An untouched example is not. */
  readonly kept: boolean;
}

export interface Editor {
  /** What is on screen, with the stroke in progress. */
  readonly maze: ReadonlySignal<Maze>;
  /** The maze as of the last finished edit. */
  readonly settled: ReadonlySignal<Maze>;
  readonly label: ReadonlySignal<Label>;
  readonly isDrafting: ReadonlySignal<boolean>;
  readonly canUndo: ReadonlySignal<boolean>;
  readonly canRedo: ReadonlySignal<boolean>;
  /** Shows a maze without recording it. Null drops the draft. */
  readonly draft: (maze: Maze | null) => void;
  /** Records one undoable edit. */
  readonly change: (maze: Maze) => void;
  readonly load: (maze: Maze, label: Label) => void;
  /** Not an edit: the maze keeps its name through undo and redo. */
  readonly rename: (name: string) => void;
  readonly undo: () => void;
  readonly redo: () => void;
  readonly forgetPast: () => void;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join('-');
}

export function createEditor(first: Maze, firstLabel: Label): Editor {
  const history = signal<History<Label>>({ present: { maze: first, label: firstLabel }, past: [], future: [] });
  const draft = signal<Maze | null>(null);
  const settled = computed(() => history.value.present.maze);
  const label = computed(() => history.value.present.label);
  const update = (next: (now: History<Label>) => History<Label>): void =>
    batch(() => {
      history.value = next(history.peek());
      draft.value = null;
    });
  const load = (maze: Maze, to: Label): void => update((now) => record(now, { maze, label: to }));

  return {
    maze: computed(() => draft.value ?? settled.value),
    settled,
    label,
    isDrafting: computed(() => draft.value !== null),
    canUndo: computed(() => history.value.past.length > 0),
    canRedo: computed(() => history.value.future.length > 0),
    draft: (maze) => (draft.value = maze),
    change: (maze) => (maze === settled.peek() ? (draft.value = null) : load(maze, { ...label.peek(), kept: true })),
    load,
    rename(name) {
      const { present, past, future } = history.peek();
      const renamed = <Entry extends { label: Label }>(entry: Entry): Entry =>
        entry.label.id === present.label.id ? { ...entry, label: { ...entry.label, name, kept: true } } : entry;
      history.value = { present: renamed(present), past: past.map(renamed), future: future.map(renamed) };
    },
    undo: () => update(undo),
    redo: () => update(redo),
    forgetPast: () => update((now) => ({ ...now, past: [] })),
  };
}
