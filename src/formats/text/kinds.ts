import { MARKERS, OPEN_SYMBOLS, WALL_SYMBOLS } from '../symbols.ts';
import { SHORT_HEADING } from './headings.ts';
import { isFence, type Line } from './lines.ts';
import { countsUp } from './ruler.ts';
import { commonest } from './table.ts';

/**
 * What a line looks like by itself. `numbers` is up to three of them, which may be sizes; a `rule` is one mark
 * repeated; `odd` is symbols that are mostly strangers. These three may yet turn out to be rows.
 */
export type Kind = 'empty' | 'row' | 'numbers' | 'rule' | 'odd' | 'words';

export interface KindedLine extends Line {
  readonly kind: Kind;
}

const SEPARATORS = /[\s,;|"']/g;
const NUMBERS = /^[\s,;]*\d{1,9}(?:[\s,;x×]+\d{1,9}){0,2}[\s,;]*$/i;
const VALUE_WORDS = /\b(?:true|false)\b|(?<=\d)e[-+]\d+/gi;
/** Code, coordinates and dates. */
const NOT_CELLS = /\w\s?=\s?\S|[([]-?\d+, ?-?\d|^\d{1,4}([-/.])\d\d?\1\d{2,4}$|^\W*#+ [^#]*\p{L}{3}/u;
const SAMPLE_LENGTH = 400;

export function classify(lines: readonly Line[]): KindedLine[] {
  const samples = lines.map(({ text }) => text.trim().slice(0, SAMPLE_LENGTH).replace(VALUE_WORDS, '0'));
  const terrain = new Set([...`${WALL_SYMBOLS}${OPEN_SYMBOLS}0123456789`.split(''), ...frequentSymbols(samples)]);
  return withoutIntruders(lines.map((line, i) => ({ ...line, kind: kindOf(line.text, samples[i], terrain) })));
}

/** "L1", a date or "1 1 4 5" is made of a row's symbols, and gives itself away only beside the real rows. */
function withoutIntruders(lines: readonly KindedLine[]): KindedLine[] {
  const rows = lines.filter(({ kind }) => kind === 'row').map(({ text }) => text.trim());
  const weigh = (some: readonly string[]): number => some.reduce((sum, text) => sum + text.length, 0);
  const isOfCharacters =
    2 * weigh(rows.filter((text) => /[#%X█]|(?<!\d)[._]/i.test(text))) >= weigh(rows) &&
    rows.some((text) => !/\d/.test(text));
  const hasCosts = rows.some((text) => /[2-9]/.test(text) && /[#.SE]/i.test(text));
  const usualLength = commonest(rows.map((text) => text.length));
  return lines.map((line) => {
    const text = line.text.trim();
    if (line.kind !== 'row' && line.kind !== 'odd') return line;
    const isUsual = text.length === usualLength;
    if (SHORT_HEADING.test(text) && !/\S\t/.test(line.text) && (!isUsual || /[\s:\]]/.test(text)))
      return { ...line, kind: 'words' };
    const isNumbers = isOfCharacters && /^-?\d[-\d\s,]*$/.test(text) && !(isUsual && hasCosts);
    return isNumbers ? { ...line, kind: 'numbers' } : line;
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

function kindOf(text: string, sample: string, terrain: ReadonlySet<string>): Kind {
  const symbols = symbolsIn(sample);
  if (symbols.length === 0 && !/[^\s,;|"']/.test(text)) return 'empty';
  if (isFence(text) || sample.startsWith('//') || countsUp(text, /\p{L}/u.test(sample) ? 3 : 4)) return 'words';
  if (NOT_CELLS.test(sample)) return 'words';
  const hasEmptyFields = /^ *[,;]|^\t+\d+\t|\d[,;\t]{2,}\d/.test(text);
  if (NUMBERS.test(sample) && !hasEmptyFields && (/\d\D+\d/.test(sample) || sample.length < 5)) return 'numbers';
  if (isRule(symbols)) return 'rule';

  const share = (some: readonly string[]): number => some.filter((symbol) => terrain.has(symbol)).length / some.length;
  const isKnown = (symbol: string): boolean => terrain.has(symbol) || MARKERS.includes(symbol);
  const isWord = (letters: string): boolean => {
    const run = symbolsIn(letters);
    return run.every(isKnown) ? run.length > 2 && share(run) === 0 : share(run) <= 0.5;
  };
  // Letters wedged between walls are cells, such as keys and doors. A word stands apart from them.
  const words = sample.replace(/(?<=[#%█.])\p{L}+(?=[#%█.])/gu, '').match(/\p{L}{2,}/gu) ?? [];
  if (words.some(isWord) || /^\p{L}\s?:\s?\d/u.test(sample)) return 'words';
  return share(symbols) >= 0.5 || symbols.every(isKnown) ? 'row' : 'odd';
}
