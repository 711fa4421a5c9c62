import type { Editor } from '../state/editor.ts';
import type { Notices } from '../state/notices.ts';
import type { Opening } from '../state/opening.ts';
import type { Autosave } from './storage/autosave.ts';
import { isEmbedded, type Sharing } from './storage/links.ts';
import { takeServedFile } from './storage/served-file.ts';

interface Parts {
  readonly editor: Editor;
  readonly sharing: Sharing;
  readonly autosave: Autosave;
  readonly opening: Opening;
  readonly notices: Notices;
}

/** A link, or else the last maze, or else the example that is already there; and over that, a served file. */
export async function openFirstMaze({ editor, sharing, autosave, opening, notices }: Parts): Promise<void> {
  const failed = (error: unknown): false => {
    notices.warn(error);
    return false;
  };
  const isLinked = await sharing.openLink().catch(failed);
  if (!isLinked) await autosave.restore().catch(failed);
  editor.forgetPast();
  autosave.begin();
  addEventListener('hashchange', () => (isEmbedded() ? location.reload() : notices.attempt(sharing.openLink)));
  const file = !isLinked && (await takeServedFile().catch(failed));
  if (file) void opening.openFiles([file]);
}
