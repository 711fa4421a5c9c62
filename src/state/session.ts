import { batch, computed, effect, untracked } from '@preact/signals';
import type { Saved, Setup } from '../formats/saved.ts';
import type { Maze } from '../maze/maze.ts';
import { findAlgorithm, type SearchOptions, searchOptions } from '../search/options.ts';
import type { Answer } from './answer.ts';
import { type Display, viewFor } from './display.ts';
import { type Editor, newId } from './editor.ts';
import type { Notices } from './notices.ts';
import type { Playback } from './playback.ts';
import type { Searches } from './searches.ts';

/** Puts a whole saved maze on screen, and takes one from it. */
export interface Session {
  /** Undoable. Throws, and changes nothing, if the setup names something unknown. */
  readonly open: (saved: Saved, origin?: { kept?: boolean; id?: string }) => void;
  readonly snapshot: () => Saved;
}

type CheckedSetup = Setup & { readonly search: SearchOptions };

interface Parts {
  readonly editor: Editor;
  readonly searches: Searches;
  readonly playback: Playback;
  readonly display: Display;
  readonly answer: Answer;
  readonly notices: Notices;
}

export function createSession({ editor, searches, playback, display, answer, notices }: Parts): Session {
  const id = computed(() => editor.label.value.id);
  // The setup of the maze that is being opened, and of each one that was left, for when undo brings it back.
  let arriving: CheckedSetup | null = null;
  const left = new Map<string, CheckedSetup>();
  let seen: { id: string; maze: Maze; search: SearchOptions; versus: string | null } | null = null;

  const greet = ({ search, versus, view, camera, timeline, answer: written = '' }: CheckedSetup): void => {
    searches.options.value = search;
    searches.versus.value = versus ?? null;
    display.setView({ ...viewFor(editor.maze.peek()), ...view });
    display.camera.value = camera ?? null;
    display.inspect(null);
    answer.text.value = written;
    // How the last maze was read is no longer news.
    if (notices.current.peek()?.tone === 'info') notices.dismiss();
    if (!timeline) return playback.autoplay();
    playback.stepSize.value = timeline.size;
    playback.seek(timeline.step);
  };

  // Another maze or another search plays from the beginning. An edit shows its new answer at once.
  effect(() => {
    const read = (): NonNullable<typeof seen> => ({
      id: id.value,
      maze: editor.maze.value,
      search: searches.options.value,
      versus: searches.versus.value,
    });
    const now = read();
    untracked(() => {
      if (!seen) playback.autoplay();
      else if (arriving || now.id !== seen.id) {
        const [view, camera] = [display.view.value, display.camera.value ?? undefined];
        left.set(seen.id, {
          search: seen.search,
          versus: seen.versus ?? undefined,
          view,
          camera,
          answer: answer.text.value,
        });
        greet(arriving ?? left.get(now.id)!);
      } else if (now.maze !== seen.maze) playback.finish();
      else if (now.search !== seen.search || now.versus !== seen.versus) playback.autoplay();
      arriving = null;
      seen = read();
    });
  });

  return {
    open({ name, maze, setup }, origin = {}) {
      // The neighbour order is how someone's own code works, so it outlives a maze that does not set one.
      const { order, rebuild } = searches.options.peek();
      const search = searchOptions({ order, rebuild, ...setup.search });
      const versus = setup.versus === undefined ? undefined : findAlgorithm(setup.versus).id;
      arriving = { ...setup, search, versus };
      batch(() => {
        editor.load(maze, { id: origin.id ?? newId(), name, kept: origin.kept ?? false });
        searches.options.value = search;
        searches.versus.value = versus ?? null;
      });
    },
    snapshot: () => ({
      name: editor.label.peek().name,
      maze: editor.settled.peek(),
      setup: {
        search: searches.options.peek(),
        versus: searches.versus.peek() ?? undefined,
        view: display.view.peek(),
        camera: display.camera.peek() ?? undefined,
        timeline: { step: playback.step.peek(), size: playback.stepSize.peek() },
      },
    }),
  };
}
