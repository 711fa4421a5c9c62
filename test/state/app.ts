import { createAppState } from '../../src/state/app-state.ts';
import { createDocument } from '../../src/state/document.ts';
import { TASKS } from '../../src/worker/tasks.ts';
import { createSearchHost } from '../../src/worker/search-host.ts';
import { drawn } from '../oracle.ts';

export const documentOf = (rows, name = 'Maze', more = {}) =>
  createDocument({ name, maze: Array.isArray(rows) ? drawn(rows) : rows, setup: {} }, more);

/** The page's state, with the workers' code run in place. */
export function appOf(rows = ['S..', '..E'], options = {}) {
  return createAppState({
    first: documentOf(rows),
    firstTab: null,
    firstTool: 'wall',
    wantsMotion: () => true,
    async runTask(name, args, abort) {
      const result = await TASKS[name](...args);
      abort.throwIfAborted();
      return result;
    },
    startSearch(maze, searches, listener) {
      void createSearchHost({ post: (reply) => listener.progress(reply), yieldToEventLoop: async () => {} })({
        id: 1,
        maze,
        searches,
      });
    },
    ...options,
  });
}

export function stroke({ tools }, tool, first, ...rest) {
  tools.select(tool);
  const drag = tools.press({ cell: first, run: 0 }, tools.markerAt(first));
  for (const cell of rest) drag.extend(cell);
  drag.finish();
}
