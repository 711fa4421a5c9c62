import { effect } from '@preact/signals';
import type { Maze } from '../maze/maze.ts';
import { setTimeline } from '../state/actions.ts';
import type { AppState } from '../state/app-state.ts';
import type { Opening } from '../state/opening.ts';
import type { ToolName } from '../state/tools.ts';
import { type Autosave, createAutosave } from '../storage/autosave.ts';
import { openJournal } from '../storage/journal.ts';
import { dropLinkFromAddress, isEmbedded, linkedPayload } from '../storage/links.ts';
import type { MazeStore } from '../storage/maze-store.ts';
import { takeServedFile } from '../storage/served-file.ts';
import { storedSetting } from '../storage/settings.ts';
import { thumbnailOf } from '../view/plan/thumbnail.ts';
import { palette } from './browser.ts';

/** Joins the autosave to the browser. */
export function startAutosave(
  { store, notices, playback }: Pick<AppState, 'store' | 'notices' | 'playback'>,
  mazes: MazeStore,
): Autosave {
  const thumbnails = new WeakMap<Maze, string>();
  const autosave = createAutosave({
    store,
    notices,
    mazes,
    journal: openJournal(),
    tabsMaze: storedSetting('sessionStorage', 'maze'),
    thumbnailOf: (maze) =>
      thumbnails.get(maze) ?? thumbnails.set(maze, thumbnailOf(maze, 112, palette.peek())).get(maze)!,
  });
  addEventListener('beforeunload', (event) => {
    if (autosave.isAtRisk()) event.preventDefault();
    // The document holds only where the playing set out from.
    if (playback.isPlaying.peek()) store.dispatch(setTimeline(playback.step.peek(), true));
  });
  addEventListener('visibilitychange', () => document.hidden && void autosave.flush());
  // Firefox asks the person, so this waits until there is something of theirs to keep.
  const stop = effect(() => {
    if (!store.current.isOwn.value) return;
    navigator.storage?.persist().catch(() => {});
    queueMicrotask(() => stop());
  });
  return autosave;
}

/** A link, or else the last maze, or else the example that is already there; and over that, a served file. */
export async function openFirstMaze(
  { store, notices, tools }: Pick<AppState, 'store' | 'notices' | 'tools'>,
  autosave: Autosave,
  opening: Opening,
): Promise<void> {
  const failed = (error: unknown): null => {
    notices.warn(error);
    return null;
  };
  const openLink = async (): Promise<void> => {
    const payload = linkedPayload();
    if (payload === null) return;
    await opening.openLink(payload);
    dropLinkFromAddress();
  };

  const [welcome, isLinked] = [store.document.peek().id, linkedPayload() !== null];
  const lastId = await autosave.recover().catch(failed);
  await openLink();
  if (lastId !== null && store.document.peek().id === welcome) {
    // Why the link failed is still news over the last maze.
    const trouble = notices.current.peek();
    await opening.openSaved(lastId);
    if (trouble?.tone === 'error') notices.warn(trouble.text);
  }
  store.forgetPast();
  // After a reload, a click that was meant for a drawing must not build a wall.
  const tabsTool = storedSetting('sessionStorage', 'tool');
  if (!isLinked) tools.select((tabsTool.get() ?? tools.active.peek()) as ToolName);
  effect(() => {
    if (!store.current.activity.value) tabsTool.set(tools.active.value);
  });
  addEventListener('hashchange', () => (isEmbedded() ? location.reload() : void openLink()));
  const file = !isLinked && (await takeServedFile().catch(failed));
  if (file) void opening.openFiles([file]);
}
