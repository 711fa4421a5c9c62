import { type Signal, signal } from '@preact/signals';
import type { Example } from '../generate/examples.ts';
import { generateOptions, nameGenerated } from '../generate/generate.ts';
import type { GenerateOptions } from '../generate/generator.ts';
import { checkSize, PAGE_LIMIT } from '../maze/limits.ts';
import { type Maze, OPEN } from '../maze/maze.ts';
import { searchOptions } from '../search/options.ts';
import type { RunTask } from '../worker/task-client.ts';
import type { Notices } from './notices.ts';
import type { Session } from './session.ts';

/** The ways to make a maze from nothing. */
export interface Creation {
  readonly options: Signal<GenerateOptions>;
  readonly generate: (changes?: Partial<GenerateOptions>) => void;
  readonly generateAnother: (changes?: Partial<GenerateOptions>) => void;
  readonly openEmpty: () => void;
  readonly openExample: (example: Example) => void;
}

export function createCreation(session: Session, notices: Notices, runTask: RunTask): Creation {
  const options = signal(generateOptions({ levels: 3, rows: 11, cols: 25, solvable: true }));

  const generate: Creation['generate'] = (changes) => {
    const wanted = (options.value = { ...options.peek(), ...changes });
    void notices.work('Generating…', async (abort) => {
      checkSize(wanted, PAGE_LIMIT);
      const maze = await runTask('generateMaze', [wanted], abort);
      const { search, versus } = session.snapshot().setup;
      session.open({ name: nameGenerated(wanted), maze, setup: { search, versus } });
    });
  };

  return {
    options,
    generate,
    generateAnother: (changes) => generate({ ...changes, seed: Math.floor(Math.random() * 1e5) }),
    openEmpty: () =>
      void notices.work('Generating…', async () => {
        const { levels, rows, cols } = options.peek();
        const cells = new Uint8Array(checkSize({ levels, rows, cols }, PAGE_LIMIT)).fill(OPEN);
        const maze: Maze = { levels, rows, cols, cells, start: [0, 0, 0], end: [levels - 1, rows - 1, cols - 1] };
        session.open({ name: 'Untitled maze', maze, setup: {} });
      }),
    openExample: ({ name, about, source, search, versus }) =>
      void notices.work('Generating…', async (abort) => {
        const maze = typeof source === 'function' ? source() : await runTask('generateMaze', [source], abort);
        session.open({ name, maze, setup: { search: searchOptions(search), versus } });
        notices.tell(about);
      }),
  };
}
