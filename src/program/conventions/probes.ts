// A few tiny mazes that tell conventions apart. A space parts two rows, and a bar two levels.

import { cellAt, type Maze, OPEN, WALL } from '../../maze/maze.ts';
import type { Shape } from '../convention.ts';
import { withShape } from '../shapes.ts';

const COMMON = ['SE', 'S E', 'S.. ..E', 'S#E', 'S# #E', 'S. ## .E', 'B'];
const PROBES = {
  2: [...COMMON, 'S.#. #... ##.E', '.... .#S. E..#', 'E.. ##. S..', 'S.. ... ... ..E'],
  3: [...COMMON, 'S|E', 'S.# #..|##. ##E', '.E.. ....|.#.. ..S.|.... ....', 'S.|#.|E.'],
};

export function probesFor(shape: Shape): Maze[] {
  return PROBES[shape.dimensions].map((drawing) => {
    const levels = drawing.split('|').map((level) => level.split(' '));
    const size = { levels: levels.length, rows: levels[0].length, cols: levels[0][0].length };
    const symbols = levels.flat().join('');
    const cells = Uint8Array.from(symbols, (symbol) => (symbol === '#' ? WALL : OPEN));
    const [start, end] = [/[SB]/, /[EB]/].map((mark) => cellAt(size, symbols.search(mark)));
    return withShape({ ...size, cells, start, end }, shape);
  });
}
