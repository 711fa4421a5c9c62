import { batch, computed, effect, untracked } from '@preact/signals';
import type { Saved, Setup } from '../formats/saved.ts';
import { findAlgorithm, searchOptions } from '../search/options.ts';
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
  // The setup of the maze that is being opened. Undo and redo bring a maze back without one.
  let arriving: Setup | null = null;
  let seen = { id: '', maze: editor.maze.peek() };

  const greet = ({ view, camera, timeline }: Setup): void => {
    display.setView({ ...viewFor(editor.maze.peek()), ...view });
    display.camera.value = camera ?? null;
    display.inspect(null);
    answer.text.value = '';
    // How the last maze was read is no longer news.
    if (notices.current.peek()?.tone === 'info') notices.dismiss();
    if (!timeline) return playback.autoplay();
    playback.stepSize.value = timeline.size;
    playback.seek(timeline.step);
  };

  // Another maze or another search plays from the beginning. An edit shows its new answer at once.
  effect(() => {
    const now = {
      id: id.value,
      maze: editor.maze.value,
      options: searches.options.value,
      versus: searches.versus.value,
    };
    untracked(() => {
      if (now.id !== seen.id) greet(arriving ?? {});
      else if (now.maze !== seen.maze) playback.finish();
      else playback.autoplay();
    });
    arriving = null;
    seen = now;
  });

  return {
    open({ name, maze, setup }, origin = {}) {
      // The neighbour order is how someone's own code works, so it outlives a maze that does not set one.
      const { order, rebuild } = searches.options.peek();
      const options = searchOptions({ order, rebuild, ...setup.search });
      const versus = setup.versus === undefined ? null : findAlgorithm(setup.versus).id;
      arriving = setup;
      batch(() => {
        editor.load(maze, { id: origin.id ?? newId(), name, kept: origin.kept ?? false });
        searches.options.value = options;
        searches.versus.value = versus;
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
