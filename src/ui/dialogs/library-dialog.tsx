import { Copy, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../maze/error.ts';
import { Button } from '../parts/button.tsx';
import { Dialog } from '../parts/dialog.tsx';
import type { Shelf, Stored } from '../storage/shelf.ts';

interface Props {
  readonly shelf: Shelf;
  readonly onOpen: (stored: Stored) => Promise<void>;
  readonly onClose: () => void;
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function LibraryDialog({ shelf, onOpen, onClose }: Props): JSX.Element {
  const [mazes, setMazes] = useState<Stored[] | null>(null);
  const [deleted, setDeleted] = useState<Stored[]>([]);
  const [error, setError] = useState('');
  const after = (action: Promise<unknown>): void =>
    void action.then(shelf.list).then(
      (all) => setMazes(all.filter(({ kept }) => kept)),
      (cause: unknown) => setError(messageOf(cause)),
    );
  useEffect(() => after(Promise.resolve()), []);

  return (
    <Dialog title="My mazes" onClose={onClose}>
      <p>{mazes?.length === 0 ? 'Nothing yet. ' : ''}Mazes that you edit or bring in are saved in this browser.</p>
      <ul class="library">
        {mazes?.map((stored) => (
          <li key={stored.id}>
            <button type="button" class="entry" onClick={() => after(onOpen(stored).then(onClose))}>
              {stored.thumbnail && <img src={stored.thumbnail} alt="" width={56} height={56} />}
              <span>
                <b>{stored.name}</b>
                <small>
                  {stored.size} · {WHEN.format(stored.savedAt)}
                </small>
              </span>
            </button>
            <Button
              label={`Duplicate ${stored.name}`}
              icon={Copy}
              look="icon"
              onClick={() => after(shelf.duplicate(stored))}
            />
            <Button
              label={`Delete ${stored.name}`}
              icon={Trash2}
              look="icon"
              onClick={() => after(shelf.remove(stored.id).then(() => setDeleted([...deleted, stored])))}
            />
          </li>
        ))}
      </ul>
      {deleted.map((stored) => (
        <div key={stored.id} class="row">
          <p class="hint">Deleted “{stored.name}”.</p>
          <Button
            label="Restore"
            look="outlined"
            onClick={() =>
              after(shelf.put(stored, null).then(() => setDeleted(deleted.filter((other) => other !== stored))))
            }
          />
        </div>
      ))}
      {error && (
        <p class="problem" role="alert">
          The saved mazes cannot be reached: {error}
        </p>
      )}
    </Dialog>
  );
}
