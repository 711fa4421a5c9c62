// Which lines are rows. Each has a price for being kept and one for being skipped, and a close call is tried both ways.

import { quote } from '../../maze/words.ts';
import { BLANK, isMarker, isValue, OPEN_SYMBOLS, WALL_SYMBOLS } from '../symbols.ts';
import { commonest } from '../tally.ts';
import { FARTHEST, FAULT, type Variant, variant } from '../variant.ts';
import { isFence, type Line, nameLines } from './lines.ts';
import type { SeenLine } from './looks.ts';
import { countsUp } from './ruler.ts';
import { sampleOf, type Splitter, widthOf } from './splitters.ts';

export interface Prices {
  readonly keep: number;
  readonly skip: number;
  /** What is wrong if it is a row. */
  readonly fault?: string;
}

/** A line whose look is `row` if it is taken for one. Lines of numbers are still open: they may be sizes. */
export interface TakenLine extends SeenLine {
  readonly fault?: string;
}

/** What the clearest rows have shown. */
export interface Evidence {
  readonly splitter: Splitter;
  readonly width: number;
  /** Of a row's text. */
  readonly length: number;
  readonly symbols: ReadonlySet<string>;
}

const NEVER = 99;
const ROW: Prices = { keep: 0, skip: NEVER };
const NO_ROW: Prices = { keep: NEVER, skip: 0 };
/** More than a fault, so that a row with a mistake in it is reported and not dropped. */
export const DROPPED_ROW = FAULT + 2;

export function evidenceOf(samples: readonly string[], splitter: Splitter): Evidence {
  const cells = sampleOf(samples)
    .slice(0, 200)
    .flatMap((text) => Array.from(splitter.split(text).slice(0, 2000)));
  return {
    splitter,
    width: widthOf(samples, splitter),
    length: commonest(samples.map((text) => text.length)),
    symbols: new Set(cells),
  };
}

export function rowChoices(lines: readonly SeenLine[], evidence: Evidence, reach: number): Variant<TakenLine[]>[] {
  const prices = lines.map((_, place) => pricesOf(lines, place, evidence));
  const isKept = ({ keep, skip, fault }: Prices): boolean => keep + (fault ? FAULT : 0) <= skip;
  // Lines that are doubtful for the same reason change together, and a few of them one by one too.
  const doubts = new Map<string, number[]>();
  prices.forEach(({ keep, skip }, place) => {
    if (Math.abs(keep - skip) > Math.min(FARTHEST, reach + FAULT)) return;
    const key = `${lines[place].look} ${keep} ${skip}`;
    (doubts.get(key) ?? doubts.set(key, []).get(key)!).push(place);
  });
  const switches = [...doubts.values()].flatMap((group) =>
    group.length > 1 && group.length < 4 ? [group, ...group.map((place) => [place])] : [group],
  );

  return [[], ...switches].map((places) => {
    const switched = new Set(places);
    let penalty = 0;
    const taken = lines.map((line, place): TakenLine => {
      const { keep, skip, fault } = prices[place];
      const keeps = isKept(prices[place]) !== switched.has(place);
      penalty += keeps ? keep : skip;
      if (keeps) return line.look === 'row' && !fault ? line : { ...line, look: 'row', fault };
      return line.look === 'row' ? { ...line, look: 'odd' } : line;
    });
    if (places.length === 0) return variant(taken, penalty);
    const named = nameLines(places.map((place) => lines[place].number));
    return variant(taken, penalty, isKept(prices[places[0]]) ? `without ${named}` : `with ${named} as cells`);
  });
}

function pricesOf(lines: readonly SeenLine[], place: number, evidence: Evidence): Prices {
  const { look, text } = lines[place];
  const { splitter, width } = evidence;
  if (look === 'numbers') return NO_ROW;
  const beside = [lines[place - 1], lines[place + 1]].filter((line) => line?.look === 'row');
  if (look === 'empty') return pricesOfEmpty(lines, place, beside, evidence);
  const cells = splitter.split(text);
  const [isFull, isBetween] = [cells.length === width, beside.length === 2];
  const fits = isFull || (splitter.isPadded && cells.length < width);
  if (look === 'row') return isBetween || (isFull && beside.length > 0) ? ROW : { keep: 0, skip: DROPPED_ROW + 2 };
  if (look === 'words') return pricesOfWords(lines[place], Array.from(cells), beside.length, evidence);

  const isNative = Array.from(cells).every((cell) => couldBeCell(cell, evidence));
  if (isNative && !/\p{Lu}\p{Ll}{2}/u.test(text) && (isFull || !/^\p{L}{3,}$/u.test(text.trim()))) {
    if (isFull) return { keep: 0, skip: DROPPED_ROW };
    if (fits) return { keep: 0, skip: beside.length > 0 ? 2 : 0.5 };
    return look === 'odd' && isBetween ? { keep: 0, skip: DROPPED_ROW } : NO_ROW;
  }
  if (!fits) return NO_ROW;
  if (!isFull || look === 'rule' || beside.length === 0) return { keep: isFull && isBetween ? 4 : 5, skip: 1 };
  return isBetween ? { keep: 0, skip: DROPPED_ROW } : { keep: 1, skip: 1 };
}

/** One that the clear rows have, an end, or the wall or the ground that they lack. */
function couldBeCell(cell: string, { symbols, splitter }: Evidence): boolean {
  if (symbols.has(cell) || isMarker(cell) || (splitter.isPadded && cell === BLANK)) return true;
  const terrain = [...symbols].filter((symbol) => !isMarker(symbol));
  const hasGround = terrain.some(
    (symbol) => `${OPEN_SYMBOLS}${BLANK}`.includes(symbol.toUpperCase()) || isValue(symbol),
  );
  const hasWall = terrain.length > 1 || terrain.some((symbol) => WALL_SYMBOLS.includes(symbol.toUpperCase()));
  return (
    (!hasGround && OPEN_SYMBOLS.includes(cell.toUpperCase())) ||
    (!hasWall && `${WALL_SYMBOLS}*`.includes(cell.toUpperCase()))
  );
}

function pricesOfEmpty(
  lines: readonly SeenLine[],
  place: number,
  beside: readonly Line[],
  { splitter, width, length }: Evidence,
): Prices {
  if (!splitter.isPadded) return NO_ROW;
  const { text } = lines[place];
  const isWall = (row: Line): boolean => {
    const filled = Array.from(splitter.split(row.text), (cell) => Number(cell.trim() !== '')).join('');
    return /^0*1{3,}$/.test(filled) && filled.length === width;
  };
  const partsWalls = beside.length === 2 && beside.every(isWall);
  const isFull =
    text !== '' && (splitter.split(text).length === width || (!splitter.isSeparated && text.length === length));
  // Right under a title, an empty row of a spreadsheet may be spacing.
  if (isFull && lines[place - 1]?.look === 'words') return { keep: 1, skip: 0 };
  if (isFull) return partsWalls ? { keep: 1, skip: 0 } : { keep: 0, skip: 4 };
  // An editor may have trimmed a row of open cells to nothing.
  return beside.length === 2 && !splitter.isSeparated ? { keep: partsWalls ? 6 : 2, skip: 0 } : NO_ROW;
}

function pricesOfWords(
  { number, text }: Line,
  cells: readonly string[],
  rowsBeside: number,
  evidence: Evidence,
): Prices {
  const { splitter, width, symbols } = evidence;
  if (countsUp(text, 3) || /^\s*\/\//.test(text) || isFence(text)) return NO_ROW;
  const filled = cells.filter((cell) => cell !== '');
  const isMostlyCells = filled.filter((cell) => symbols.has(cell)).length >= 0.6 * filled.length;
  if (isMostlyCells && Math.abs(cells.length - width) <= Number(splitter.isSeparated)) {
    const mayBeTitle = !splitter.isSeparated && /\s/.test(text.trim()) && rowsBeside < 2;
    return mayBeTitle ? { keep: 3, skip: 0 } : { keep: 0, skip: DROPPED_ROW };
  }
  if (rowsBeside === 0 || /^\s*#{1,6} /.test(text)) return NO_ROW;
  if (holdsRow(splitter.isSeparated ? text.split(/[\s,;|:]+/) : cells, evidence)) {
    const fault = `Line ${number}, ${quote(text.trim())}, seems to hold a row with other text. Give the row a line of its own.`;
    return { keep: 0, skip: DROPPED_ROW, fault };
  }
  return cells.length === width ? { keep: 7, skip: 0 } : NO_ROW;
}

/** Whether just one stretch of the line is as long as a row and made of a row's symbols. A banner has two. */
function holdsRow(cells: readonly string[], { symbols, width }: Evidence): boolean {
  const marks = cells
    .map((cell) => (cell.trim() === '' ? ' ' : symbols.has(cell) || /^[SE]$/.test(cell) ? 'x' : '-'))
    .join('');
  const stretches = marks.split(symbols.has(' ') ? '-' : /[- ]/).map((stretch) => stretch.trim().length);
  return width > 3 && stretches.filter((length) => length === width).length === 1;
}
