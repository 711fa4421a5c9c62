import { createStore, del, promisifyRequest, type UseStore, values } from 'idb-keyval';
import { decodeSaved, encodeSaved, type Saved } from '../../formats/saved.ts';
import { formatSize } from '../../maze/words.ts';
import { newId } from '../../state/editor.ts';
import { thumbnailOf } from '../plan/thumbnail.ts';

/** One maze in IndexedDB. `saved` is the native file, and the rest is for the list. */
export interface Stored {
  readonly id: string;
  /** Changes with every edit, which is how a tab notices another's. */
  readonly revision: string;
  readonly name: string;
  readonly size: string;
  /** False for an untouched example, which is stored only so that a reload brings it back. */
  readonly kept: boolean;
  readonly savedAt: number;
  readonly thumbnail: string;
  readonly saved: string;
}

export interface Shelf {
  /** Newest first. */
  readonly list: () => Promise<Stored[]>;
  /** Writes only if what is there has the `expected` revision; null expects nothing there. */
  readonly put: (stored: Stored, expected: string | null) => Promise<'written' | 'changed' | 'deleted'>;
  readonly remove: (id: string) => Promise<void>;
  readonly duplicate: (stored: Stored) => Promise<void>;
}

export async function toStored(saved: Saved, id: string, kept: boolean): Promise<Stored> {
  const { name, maze } = saved;
  const details = { name, size: formatSize(maze), thumbnail: kept ? thumbnailOf(maze, 112) : '' };
  return { id, revision: newId(), kept, savedAt: Date.now(), ...details, saved: await encodeSaved(saved) };
}

export function openShelf(): Shelf {
  const store: UseStore = createStore('mazestack', 'mazes');
  // One transaction reads and writes, so no other tab can come between.
  const put: Shelf['put'] = async (stored, expected) =>
    store('readwrite', async (mazes) => {
      const there = await promisifyRequest(mazes.get(stored.id) as IDBRequest<Stored | undefined>);
      if ((there?.revision ?? null) !== expected) return there ? 'changed' : 'deleted';
      mazes.put(stored, stored.id);
      await promisifyRequest(mazes.transaction);
      return 'written';
    });
  return {
    put,
    list: async () => (await values<Stored>(store)).sort((a, b) => b.savedAt - a.savedAt),
    remove: async (id) => del(id, store),
    async duplicate({ saved, name }) {
      await put(await toStored({ ...(await decodeSaved(saved)), name: `${name} (copy)` }, newId(), true), null);
    },
  };
}
