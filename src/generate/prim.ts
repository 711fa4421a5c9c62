import type { MazeGenerator } from './generator.ts';
import { growTree } from './grow-tree.ts';

/** Goes on from any room at random, which makes many short branches. */
export const prim: MazeGenerator = {
  id: 'prim',
  name: 'Prim',
  settings: ['loops', 'climb'],
  generate: (options, random) => growTree(options, random, (count) => random.below(count)),
};
