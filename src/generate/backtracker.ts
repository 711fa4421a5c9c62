import type { MazeGenerator } from './generator.ts';
import { growTree } from './grow-tree.ts';

/** Always goes on from the newest room, which makes long, winding corridors. */
export const backtracker: MazeGenerator = {
  id: 'backtracker',
  name: 'Backtracker',
  settings: ['loops', 'climb'],
  generate: (options, random) => growTree(options, random, (count) => count - 1),
};
