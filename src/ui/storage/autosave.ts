import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { decodeSaved, type Saved } from '../../formats/saved.ts';
import { PAGE_LIMIT } from '../../maze/limits.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Answer } from '../../state/answer.ts';
import type { Display } from '../../state/display.ts';
import { type Editor, type Label, newId } from '../../state/editor.ts';
import type { Notices } from '../../state/notices.ts';
import type { Searches } from '../../state/searches.ts';
import type { Session } from '../../state/session.ts';
import { memo } from '../browser.ts';
import { type Shelf, type Stored, toStored } from './shelf.ts';

export interface Autosave {
  /** Why the last save failed, until one succeeds. */
  readonly failure: ReadonlySignal<string | null>;
  readonly open: (stored: Stored) => Promise<void>;
  /** Opens this tab's maze or, in a new tab, the latest. */
  readonly restore: () => Promise<void>;
  readonly begin: () => void;
}

interface Parts {
  readonly shelf: Shelf;
  readonly editor: Editor;
  readonly session: Session;
  readonly searches: Searches;
  readonly display: Display;
  readonly answer: Answer;
  readonly notices: Notices;
}

/** Where a maze of this tab is stored, and what this tab last knew to be there. */
interface Slot {
  id: string;
  revision: string;
  name: string;
  maze: WeakRef<Maze>;
  choices: string;
}

const MOST_DRAFTS = 8;

function choicesOf({ setup: { search, versus, answer } }: Saved): string {
  return JSON.stringify([search, versus, answer]);
}

export function createAutosave({ shelf, editor, session, searches, display, answer, notices }: Parts): Autosave {
  const failure = signal<string | null>(null);
  const tabsMaze = memo('sessionStorage', 'maze');
  const slots = new Map<string, Slot>();
  // The newest state of each maze that is not yet written. A slow disk skips states, never mazes.
  const waiting = new Map<Label['id'], { saved: Saved; kept: boolean }>();
  let isWriting = false;

  const remember = (label: string, { id, revision }: Stored, saved: Saved): void => {
    const known = { id, revision, name: saved.name, maze: new WeakRef(saved.maze), choices: choicesOf(saved) };
    slots.set(label, Object.assign(slots.get(label) ?? known, known));
    if (label === editor.label.peek().id) tabsMaze.set(id);
  };

  const write = async (label: string, saved: Saved, kept: boolean): Promise<void> => {
    const slot = slots.get(label);
    const isEdited = slot?.maze.deref() !== saved.maze || slot.name !== saved.name;
    let stored = await toStored(saved, slot?.id ?? newId(), kept);
    // Only an edit makes another tab's next save clash.
    if (!isEdited) stored = { ...stored, revision: slot.revision };
    const result = await shelf.put(stored, slot?.revision ?? null);
    if (result !== 'written') {
      // A change of view is not worth a copy, and does not bring back what someone has deleted.
      if (!isEdited && kept && (result === 'deleted' || slot.choices === choicesOf(saved))) return;
      await shelf.put((stored = { ...stored, id: newId() }), null);
      if (result === 'changed' && kept)
        notices.tell('Another tab has changed this maze too, so both versions are kept in My mazes.');
    }
    remember(label, stored, saved);
    if (slot) return;
    const drafts = (await shelf.list()).filter((each) => !each.kept);
    await Promise.all(drafts.slice(MOST_DRAFTS).map(({ id }) => shelf.remove(id)));
  };

  const flush = async (): Promise<void> => {
    // A Map's iterator also visits what is added while it runs.
    for (const [label, { saved, kept }] of waiting) {
      waiting.delete(label);
      try {
        await write(label, saved, kept);
        failure.value = null;
      } catch (error) {
        const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
        failure.value = `This maze is not being saved: the browser’s storage is ${isFull ? 'full' : 'blocked'}.`;
      }
    }
    isWriting = false;
  };

  const open: Autosave['open'] = async (stored) => {
    const saved = await decodeSaved(stored.saved, PAGE_LIMIT);
    const id = newId();
    // Opened again as this tab left it, it is the same maze, and undoing the opening must not look like a clash.
    const twin = [...slots.values()].find((slot) => slot.id === stored.id && slot.revision === stored.revision);
    if (twin) slots.set(id, twin);
    remember(id, stored, saved);
    session.open(saved, { id, kept: stored.kept });
    tabsMaze.set(stored.id);
  };

  return {
    failure,
    open,
    async restore() {
      // Blocked storage is reported by the first save, which follows at once.
      const all = await shelf.list().catch(() => []);
      const stored = all.find(({ id }) => id === tabsMaze.get()) ?? all[0];
      if (stored) await open(stored);
    },
    begin() {
      const view = computed(() => JSON.stringify({ ...display.view.value, level: 0 }));
      effect(() => {
        // Reading these is what makes a change to any of them start a save.
        const [{ id, kept }] = [editor.label.value, editor.settled.value, view.value];
        const choices = {
          search: searches.options.value,
          versus: searches.versus.value ?? undefined,
          answer: answer.text.value || undefined,
        };
        untracked(() => {
          waiting.set(id, { saved: { ...session.snapshot(), setup: { ...choices, view: display.view.value } }, kept });
          // In a task of its own, so that the release of a stroke does not also wait for the encoding.
          if (!isWriting) setTimeout(() => void flush());
          isWriting = true;
        });
      });
      addEventListener('beforeunload', (event) => {
        if (editor.label.peek().kept && (isWriting || failure.peek())) event.preventDefault();
      });
    },
  };
}
