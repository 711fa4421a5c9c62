// Every way to call a function that is worth a try, the likeliest first.

import { END_ROLES } from '../../formats/sheet.ts';
import { isPassed, type Alphabet, type Calling, type Hints } from '../convention.ts';
import { dialectOf } from '../dialects.ts';
import type { Host } from '../host.ts';
import type { Entry } from '../protocol.ts';
import { alphabetsOf } from './alphabets.ts';
import { wiringsOf } from './wirings.ts';

const MAX_CALLINGS = 500;
const FILTER: Calling = {
  entry: null,
  params: [],
  globals: {},
  dimensions: 3,
  isFilter: true,
  alphabet: { wall: '#', open: '.', start: 'S', end: 'E' },
  rows: 'strings',
  cell: { as: 'tuple' },
  axes: [0, 1, 2],
  isSquare: false,
};
const READS_INPUT = /\binput\s*\(|stdin|System\.in\b|readFileSync\(0|readline/;
export const AXIS_ORDERS = {
  2: [
    [1, 2],
    [2, 1],
  ],
  3: [
    [0, 1, 2],
    [2, 1, 0],
    [1, 2, 0],
  ],
};
const KEY_SETS = {
  2: ['row col', 'row column', 'r c', 'x y', 'i j'],
  3: ['level row col', 'floor row col', 'layer row col', 'l r c', 'x y z', 'i j k'],
};

/** A host without source is a command, which can only be a filter. */
export function callingsOf(entry: Entry | null, host: Host, hints: Hints): Calling[] {
  const { source, inventory } = host;
  const filter = !entry && (source === '' || READS_INPUT.test(source)) ? [FILTER] : [];
  const isDeep = /\]\s*\[[^[\]]+(\[\d\])?\]\s*\[|\b(level|floor|layer|d?z)\b/i.test(source);
  const depths = hints.dimensions ? [hints.dimensions] : isDeep ? ([3, 2] as const) : ([2, 3] as const);
  const ranked = depths.flatMap((dimensions, depthRank) =>
    wiringsOf(entry, inventory, dimensions).flatMap((wiring, wiringRank) => {
      const roles = [...wiring.params, ...Object.values(wiring.globals)];
      const isSquare = hints.isSquare ?? roles.includes('side');
      const passesEnds = END_ROLES.some((end) => isPassed(wiring, end));
      const orders = AXIS_ORDERS[dimensions].filter(
        (axes) => (hints.isColumnFirst ?? axes[0] === 2) === (axes[0] === 2),
      );
      const forms = roles.includes('start') || roles.includes('end') ? cellForms(host, dimensions) : [{ as: 'list' }];
      return alphabetsOf(wiring, host, hints).flatMap((alphabet, alphabetRank) =>
        rowForms(alphabet, dimensions, host).flatMap((rows, rowsRank) =>
          forms.flatMap((cell, cellRank) =>
            orders.slice(0, passesEnds ? undefined : 1).map((axes, axesRank) => ({
              calling: { ...wiring, alphabet, rows, cell, axes, isSquare },
              rank: 3 * depthRank + wiringRank + alphabetRank / 2 + rowsRank + cellRank + axesRank,
            })),
          ),
        ),
      );
    }),
  );
  ranked.sort((a, b) => a.rank - b.rank);
  return [...filter, ...ranked.slice(0, MAX_CALLINGS).map(({ calling }) => calling)];
}

function rowForms({ wall }: Alphabet, dimensions: 2 | 3, { source, language }: Host): Calling['rows'][] {
  const isCharacter = typeof wall === 'string' && wall.length === 1 && !dialectOf(language).isTyped;
  const mayTake = {
    lists: true,
    strings: isCharacter,
    text: isCharacter && dimensions === 2 && /split(lines)?\((.\\n.)?\)/.test(source),
    numpy: /\bnumpy\b|\.shape\b/.test(source),
  };
  return (Object.keys(mayTake) as Calling['rows'][]).filter((form) => mayTake[form]);
}

function cellForms({ source, language, inventory }: Host, dimensions: 2 | 3): Calling['cell'][] {
  const classes = inventory.cellClasses
    .filter(({ least, most }) => least <= dimensions && dimensions <= most)
    .map(({ name }) => ({ as: name }));
  const objects = KEY_SETS[dimensions]
    .map((keys) => ({ as: 'object', keys: keys.split(' ') }))
    .filter(({ keys }) => keys.every((key) => new RegExp(String.raw`[.{,] ?${key}\b`).test(source)));
  const forms = { tuple: [{ as: 'tuple' }], list: [{ as: 'list' }], class: classes, object: objects };
  return dialectOf(language).cells.flatMap((kind) => forms[kind]);
}
