// What a solver may take for a wall, open ground and the ends. Its source says which symbols it knows.

import { END_ROLES } from '../../formats/sheet.ts';
import { type Alphabet, type Hints, isPassed, type Scalar, type Wiring } from '../convention.ts';
import { dialectOf } from '../dialects.ts';
import type { Host } from '../host.ts';

export function comparesText(source: string): boolean {
  return /[=!]==? ?["'](?!__main__)/.test(source);
}

/** The likeliest first. */
export function alphabetsOf(wiring: Wiring, { source, inventory, language }: Host, hints: Hints): Alphabet[] {
  const { entry, params, globals } = wiring;
  const { holds } =
    entry?.params[params.indexOf('grid')] ?? inventory.globals.find(({ name }) => globals[name] === 'grid')!;
  const walls = hints.wall === undefined ? [1, 0] : [hints.wall];
  const numbers = numberAlphabets(wiring, source, walls);
  const booleans = pairs(walls.map(Boolean), [true, false]);
  const { characters, isSuggested } = characterAlphabets(wiring, source, hints);
  if (holds) return { number: numbers, boolean: booleans, character: characters }[holds];
  const areBooleansNumbers = dialectOf(language).isTrueOne && !/\bis (not )?(True|False)/.test(source);
  const bits = areBooleansNumbers ? numbers : [...numbers, ...booleans];
  if (comparesText(source)) return [...characters, ...bits];
  return params.includes('wall') || isSuggested ? [...bits, ...characters] : bits;
}

function numberAlphabets(wiring: Wiring, source: string, walls: readonly number[]): Alphabet[] {
  const digits = Array.from(source.matchAll(/(?:[=!]=|[A-Z] =) ?([2-9])\b/g), ([, digit]) => Number(digit));
  const marks = [...new Set(digits)];
  const negative = walls.length > 1 && /[=!]= ?-1\b/.test(source) ? pairs([-1], [0]) : [];
  return marked(wiring, [...pairs(walls, [0, 1]), ...negative], marks, marks);
}

/** `isSuggested` is whether the source spells out a wall or a dot. */
function characterAlphabets(
  wiring: Wiring,
  source: string,
  hints: Hints,
): { characters: Alphabet[]; isSuggested: boolean } {
  const literals = new Set(Array.from(source.matchAll(/(["'])(.|\w{3,8})\1/gu), (match) => match[2]));
  const known = (symbols: string): string[] => Array.from(symbols).filter((symbol) => literals.has(symbol));
  const words = (pattern: RegExp): string[] => [...literals].filter((literal) => pattern.test(literal));
  const walls =
    hints.wall === undefined
      ? [...words(/^(wall|obstacle)$/i), ...known('#%X█+@*Wx|1B0'), '#']
      : known(String(hints.wall));
  const characters = marked(
    wiring,
    pairs([...new Set(walls)], [...new Set([...words(/^(empty|open|free)$/i), ...known('. _O01-o*'), '.'])]),
    [...words(/^start$/i), ...known('SsAPO@*2')],
    [...words(/^(goal|end|exit)$/i), ...known('EeGgFBTXDd*$#39')],
  );
  return { characters, isSuggested: walls.length > 1 || literals.has('.') };
}

function pairs(walls: readonly Scalar[], opens: readonly Scalar[]): Alphabet[] {
  return walls.flatMap((wall) => opens.filter((open) => open !== wall).map((open) => ({ wall, open })));
}

/** With no marks, and with each pair of them for the ends that are not passed. */
function marked(wiring: Wiring, alphabets: Alphabet[], starts: readonly Scalar[], ends: readonly Scalar[]): Alphabet[] {
  const [forStart, forEnd] = END_ROLES.map((end, i) => [
    ...(isPassed(wiring, end) ? [] : [starts, ends][i]),
    undefined,
  ]);
  return forStart.flatMap((start) =>
    forEnd.flatMap((end) =>
      alphabets
        .filter(
          ({ wall, open }) => [start, end].every((mark) => mark !== wall && mark !== open) && (start !== end || !start),
        )
        .map((alphabet) => ({ ...alphabet, start, end })),
    ),
  );
}
