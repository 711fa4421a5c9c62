// What each line looks like, before anyone knows how its cells are written.

import { isMarker, OPEN_SYMBOLS, WALL_SYMBOLS } from '../symbols.ts';
import { commonest, tally } from '../tally.ts';
import { SHORT_HEADING } from './headings.ts';
import { isFence, type Line } from './lines.ts';
import { countsUp } from './ruler.ts';

/**
 * `numbers` is a few of them, which may be sizes or coordinates; a `rule` is one mark repeated; `odd` is symbols that
 * are mostly strangers. Any look may yet turn out to be a row.
 */
export type Look = 'empty' | 'row' | 'numbers' | 'rule' | 'odd' | 'words';

export interface SeenLine extends Line {
  readonly look: Look;
}

const SEPARATORS = /[\s,;|"']/g;
const FEW_NUMBERS = /^[\s,;]*\d{1,9}(?:[\s,;x×]+\d{1,9}){0,2}[\s,;]*$/i;
const SOME_NUMBERS = /^-?\d{1,9}(?:(?: +|\t|, ?)-?\d{1,9}){0,5}$/;
const VALUE_WORDS = /\b(?:true|false)\b|(?<=\d)e[-+]\d+/gi;
/** A closing word, code, coordinates, dates and comments. */
const NOT_CELLS =
  /^(?:EOF|END|YES|NO)$|\w\s?=\s?\S|[([]-?\d+, ?-?\d|^\d{1,4}([-/.])\d\d?\1\d{2,4}$|^\W*#+ [^#]*(\p{L})(?!\2\2)\p{L}{2}/u;
const SAMPLE_LENGTH = 400;

export function lookAt(lines: readonly Line[]): SeenLine[] {
  const samples = lines.map(({ text }) => text.trim().slice(0, SAMPLE_LENGTH).replace(VALUE_WORDS, '0'));
  const terrain = new Set([...`${WALL_SYMBOLS}${OPEN_SYMBOLS}*0123456789`.split(''), ...frequentSymbols(samples)]);
  return withoutIntruders(lines.map((line, i) => ({ ...line, look: lookOf(line.text, samples[i], terrain) })));
}

/** "L1", "EOF" or "1 1 4 5" is made of a row's symbols, and gives itself away only beside the real rows. */
function withoutIntruders(lines: readonly SeenLine[]): SeenLine[] {
  const rows = lines.filter(({ look }) => look === 'row').map(({ text }) => text.trim());
  const usualLength = commonest(rows.map((text) => text.length));
  const lengthOf = (some: readonly string[]): number => some.reduce((sum, text) => sum + text.length, 0);
  const areMostlyOther =
    2 * lengthOf(rows.filter((text) => !/^[-\d\s,]*\d[\s,]+-?\d[-\d\s,]*$/.test(text))) > lengthOf(rows);
  const bits = lines.slice(0, 200).flatMap(({ look, text }) => (look === 'numbers' && !/[2-9]/.test(text) ? text : []));
  const distinct = [...new Set([...rows.slice(0, 200), ...rows.slice(-200), ...(bits.length > 1 ? bits : [])])];
  const rowsWith = tally(distinct.flatMap((text) => [...new Set(text.slice(0, SAMPLE_LENGTH))]));
  const isStrange = (text: string): boolean => {
    const symbols = Array.from(text.slice(0, SAMPLE_LENGTH).replace(SEPARATORS, '')).filter(
      (symbol) => !isMarker(symbol),
    );
    return (
      distinct.length > 1 && 2 * symbols.filter((symbol) => (rowsWith.get(symbol) ?? 2) < 2).length >= symbols.length
    );
  };
  // Where 1 is the wall and nothing is written for the rest, a row is no list of numbers.
  const cellLike = lines.filter(({ look }, place) => look === 'row' || (look === 'numbers' && place > 0));
  const areOnesAndBlanks =
    cellLike.every(({ text }) => /^[1\s,;|SE]*$/.test(text)) &&
    [/^[\s,;]|[\s,;]{2}|[\s,;]$|\S\S/, /[\s,;]/].every((sign) =>
      cellLike.some(({ text }) => sign.test(text.replace(/(?<=\S)[,;\t|](?=\S)/g, ' '))),
    );
  return lines.map((line) => {
    if (areOnesAndBlanks && /^[\s,;|]*1[1\s,;|]*$/.test(line.text)) return { ...line, look: 'row' };
    if (line.look !== 'row' && line.look !== 'odd') return line;
    const text = line.text.trim();
    const isUsual = text.length === usualLength;
    if (SHORT_HEADING.test(text) && !/\S\t/.test(line.text) && (!isUsual || /[\s:\]]/.test(text)))
      return { ...line, look: 'words' };
    if (SOME_NUMBERS.test(text) && /\d[\s,]/.test(text) && (areMostlyOther || (!isUsual && isStrange(text))))
      return { ...line, look: 'numbers' };
    const isWord = /^\p{L}{3,}$/u.test(text) || (!isUsual && text === line.text && /^\P{L}{1,3}$/u.test(text));
    const isOfMarkers = !isUsual && 2 * symbolsIn(text).filter(isMarker).length > text.length;
    return isWord && (isOfMarkers || isStrange(text)) ? { ...line, look: 'odd' } : line;
  });
}

/** An alphabet of the file's own, such as W and C: symbols that come in runs and fill a good share of it. */
function frequentSymbols(samples: readonly string[]): string[] {
  const counts = new Map<string, number>();
  let total = 0;
  for (const sample of samples.slice(0, 500)) {
    const symbols = symbolsIn(sample);
    if (symbols.length < 3 || new Set(symbols).size > Math.min(5, Math.ceil(symbols.length / 2)) || isRule(symbols))
      continue;
    for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1);
    total += symbols.length;
  }
  return [...counts].filter(([, count]) => count >= 4 && count >= total / 8).map(([symbol]) => symbol);
}

function symbolsIn(text: string): string[] {
  return Array.from(text.replace(SEPARATORS, '').toUpperCase());
}

function isRule(symbols: readonly string[]): boolean {
  return symbols.length >= 3 && symbols.every((symbol) => '-=~*_+:─═'.includes(symbol));
}

function lookOf(text: string, sample: string, terrain: ReadonlySet<string>): Look {
  const symbols = symbolsIn(sample);
  if (symbols.length === 0 && !/[^\s,;|"']/.test(text)) return 'empty';
  if (isFence(text) || sample.startsWith('//') || countsUp(text, /\p{L}/u.test(sample) ? 3 : 4)) return 'words';
  if (NOT_CELLS.test(sample)) return 'words';
  const hasEmptyFields =
    /^ *[,;]|^\t+\d+\t|\d[,;\t]{2,}\d/.test(text) || (/^\t.*\t|[,;\t]{2}|\t$/.test(text) && !/[2-9]/.test(text));
  if (FEW_NUMBERS.test(sample) && !hasEmptyFields && (/\d\D+\d/.test(sample) || sample.length < 5)) return 'numbers';
  if (isRule(symbols) && !/\*[\s,;|]+\*/.test(sample)) return 'rule';

  const share = (some: readonly string[]): number => some.filter((symbol) => terrain.has(symbol)).length / some.length;
  const isKnown = (symbol: string): boolean => terrain.has(symbol) || isMarker(symbol);
  const isWord = (letters: string): boolean => {
    const run = symbolsIn(letters);
    return run.every(isKnown) ? run.length > 2 && share(run) === 0 : share(run) <= 0.5;
  };
  // Letters wedged between walls are cells, such as keys and doors. A word stands apart from them.
  const words = sample.replace(/(?<=[#%█.])\p{L}+(?=[#%█.])/gu, '').match(/\p{L}{2,}/gu) ?? [];
  if (words.some(isWord) || /^\p{L}\s?:\s?\d/u.test(sample)) return 'words';
  return share(symbols) >= 0.5 || symbols.every(isKnown) ? 'row' : 'odd';
}

/** The lines that are surely rows or, in a maze too small or plain to have any, the likeliest ones. */
export function clearestRows(lines: readonly SeenLine[]): string[] {
  const textsOf = (wanted: Look): string[] => lines.filter(({ look }) => look === wanted).map(({ text }) => text);
  const [rows, numbers, rules, odd] = (['row', 'numbers', 'rule', 'odd'] as const).map(textsOf);
  // In a table of up to three columns the rows look like sizes. They are the ones made of 0 and 1, if most are.
  const bits = numbers.filter((text) => !/[2-9]/.test(text));
  const narrow = (bits.length + rows.length) * 2 >= numbers.length + rows.length && bits.length > 0 ? bits : numbers;
  const plain = [...odd.filter((text) => !/\p{Ll}/u.test(text)), ...rules.filter((text) => /^[\s,;|_]+$/.test(text))];
  if (rows.length === 0) return plain.length >= numbers.length ? plain : narrow;
  // A row with an end in it does not look like numbers, though its neighbours do.
  const shapeOf = (text: string): string => text.trim().replace(/[^\s,;]/g, 'x');
  const shapes = new Set(
    narrow.length > 0 && rows.every((text) => !/[^\d\s,;SE.-]|^\D*$/i.test(text)) ? rows.map(shapeOf) : [],
  );
  const alike =
    rows.length < narrow.length && shapes.size > 0 ? narrow : bits.filter((text) => shapes.has(shapeOf(text)));
  if (alike.length > 0) return [...rows, ...alike];
  // With nothing but markers in the rows, the walls must be the rules.
  if (rows.every((text) => symbolsIn(text).every(isMarker))) return [...rows, ...rules];
  return rows.some((text) => text.includes('*'))
    ? [...rows, ...rules.filter((text) => /^\s*\*+\s*$/.test(text))]
    : rows;
}
