// Every way to call a function that is worth a try, the likeliest first. The source says which symbols it knows.

import { END_ROLES } from '../../formats/sheet.ts';
import { type Alphabet, type Calling, type Hints, isPassed, type Scalar, type Wiring } from '../convention.ts';
import type { Host } from '../host.ts';
import type { Entry } from '../protocol.ts';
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

export function comparesText(source: string): boolean {
  return /[=!]==? ?["'](?!__main__)/.test(source);
}

function rowForms({ wall }: Alphabet, dimensions: 2 | 3, { source, language }: Host): Calling['rows'][] {
  const isCharacter = typeof wall === 'string' && wall.length === 1 && language !== 'java';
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
  // Java's driver goes by the type of the parameter.
  if (language === 'java') return [{ as: 'list' }];
  if (language === 'python') return [{ as: 'tuple' }, { as: 'list' }, ...classes];
  const objects = KEY_SETS[dimensions]
    .map((keys) => ({ as: 'object', keys: keys.split(' ') }))
    .filter(({ keys }) => keys.every((key) => new RegExp(String.raw`[.{,] ?${key}\b`).test(source)));
  return [{ as: 'list' }, ...classes, ...objects];
}

function alphabetsOf(wiring: Wiring, { source, inventory, language }: Host, hints: Hints): Alphabet[] {
  const { entry, params, globals } = wiring;
  const { holds } =
    entry?.params[params.indexOf('grid')] ?? inventory.globals.find(({ name }) => globals[name] === 'grid')!;
  const literals = new Set(Array.from(source.matchAll(/(["'])(.|\w{3,8})\1/gu), (match) => match[2]));
  const known = (symbols: string): string[] => Array.from(symbols).filter((symbol) => literals.has(symbol));
  const compared = [
    ...new Set(Array.from(source.matchAll(/(?:[=!]=|[A-Z] =) ?([2-9])\b/g), ([, digit]) => Number(digit))),
  ];
  const pairs = (walls: readonly Scalar[], opens: readonly Scalar[]): Alphabet[] =>
    walls.flatMap((wall) => opens.filter((open) => open !== wall).map((open) => ({ wall, open })));
  /** With no marks, and with each pair of them for the ends that are not passed. */
  const marked = (alphabets: Alphabet[], starts: readonly Scalar[], ends: readonly Scalar[]): Alphabet[] => {
    const [forStart, forEnd] = END_ROLES.map((end, i) => [
      ...(isPassed(wiring, end) ? [] : [starts, ends][i]),
      undefined,
    ]);
    return forStart.flatMap((start) =>
      forEnd.flatMap((end) =>
        alphabets
          .filter(
            ({ wall, open }) =>
              [start, end].every((mark) => mark !== wall && mark !== open) && (start !== end || !start),
          )
          .map((alphabet) => ({ ...alphabet, start, end })),
      ),
    );
  };

  const walls = hints.wall === undefined ? [1, 0] : [hints.wall];
  const negative = hints.wall === undefined && /[=!]= ?-1\b/.test(source) ? pairs([-1], [0]) : [];
  const numbers = marked([...pairs(walls, [0, 1]), ...negative], compared, compared);
  const booleans = pairs(walls.map(Boolean), [true, false]);
  const words = (pattern: RegExp): string[] => [...literals].filter((literal) => pattern.test(literal));
  const wallCharacters =
    hints.wall === undefined
      ? [...words(/^(wall|obstacle)$/i), ...known('#%X█+@*Wx|1B0'), '#']
      : known(String(hints.wall));
  const characters = marked(
    pairs([...new Set(wallCharacters)], [...new Set([...words(/^(empty|open|free)$/i), ...known('. _O01-o*'), '.'])]),
    [...words(/^start$/i), ...known('SsAPO@*2')],
    [...words(/^(goal|end|exit)$/i), ...known('EeGgFBTXDd*$#39')],
  );
  if (holds) return { number: numbers, boolean: booleans, character: characters }[holds];
  // In Python, True is 1.
  const bits = language === 'python' && !/\bis (not )?(True|False)/.test(source) ? numbers : [...numbers, ...booleans];
  if (comparesText(source)) return [...characters, ...bits];
  return params.includes('wall') || wallCharacters.length > 1 || literals.has('.') ? [...bits, ...characters] : bits;
}
