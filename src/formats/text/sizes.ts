// Lines of numbers: sizes that agree with the rows below, rows of a narrow table, or something aside.

import type { Size } from '../../maze/maze.ts';
import { plural, quote } from '../../maze/words.ts';
import { isMarker, isValue } from '../symbols.ts';
import { branch, CLEAR_LEAD, type Variant, variant } from '../variant.ts';
import type { Line } from './lines.ts';
import { DROPPED_ROW, type Evidence, type TakenLine } from './rows.ts';
import { widthOf } from './splitters.ts';

/** A stretch of the text, with the size that a line above it declares. */
export interface Part {
  readonly lines: readonly TakenLine[];
  readonly declared?: Size & { readonly line: number };
}

const AGREEMENT = -1;
/** Between a size and its rows, this many lines of numbers can be its ends or other counts. */
const MAX_ASIDES = 3;

export function sizeChoices(lines: readonly TakenLine[], evidence: Evidence): Variant<Part[]>[] {
  if (!lines.some(({ look }) => look === 'numbers')) return [variant([{ lines }])];
  const unsized = branch(settleNumbers(lines, evidence), (settled) => [variant([{ lines: settled }])]);
  const sized = splitAtSizes(lines, evidence);
  const sizeLine = sized.find(({ declared }) => declared)?.declared!.line;
  if (sizeLine === undefined) return unsized;
  const isRow = ([part]: Part[]): boolean =>
    part.lines.some(({ number, look, fault }) => number === sizeLine && look === 'row' && !fault);
  return [
    variant(sized, AGREEMENT, `with line ${sizeLine} as its size`),
    ...unsized.map((each) => ({ ...each, penalty: each.penalty + (isRow(each.value) ? AGREEMENT : CLEAR_LEAD) })),
  ];
}

function isNumeric({ symbols }: Evidence): boolean {
  const terrain = [...symbols].filter((symbol) => !isMarker(symbol));
  return terrain.filter(isValue).length * 2 >= terrain.length;
}

/** The cells of a line of numbers that the clear rows do not have. Null if it has not the shape of a row. */
function strangersIn({ text }: Line, evidence: Evidence): string[] | null {
  const cells = Array.from(evidence.splitter.split(text));
  const isShaped =
    cells.length === evidence.width &&
    (isNumeric(evidence) || /^\s*\d+\s*$/.test(text)) &&
    (evidence.splitter.isSeparated || !/[\s,]/.test(text.trim()));
  return isShaped ? cells.filter((cell) => !evidence.symbols.has(cell)) : null;
}

/** Where no line is a size. */
function settleNumbers(lines: readonly TakenLine[], evidence: Evidence): Variant<TakenLine[]>[] {
  const { splitter, width, symbols } = evidence;
  const isAside = (line?: TakenLine): boolean => line?.look === 'numbers' && !strangersIn(line, evidence);
  const asides = lines.filter(isAside);
  const firstRow = lines.findIndex((line) => line.look === 'row' || (line.look === 'numbers' && !isAside(line)));
  let penalty = 0;
  const settled = lines.map((line, place): TakenLine => {
    if (line.look !== 'numbers') return line;
    const strangers = strangersIn(line, evidence);
    // On top, new numbers are likelier a size than the two ends, and above all when they repeat.
    if (strangers?.length && place === firstRow) penalty += 1 + 2 * (strangers.length - new Set(strangers).size);
    if (strangers) return { ...line, look: 'row' };
    const [text, numbers] = [line.text.trim(), numbersOn(line)];
    if (
      place < firstRow &&
      asides.length === 1 &&
      numbers.length > 1 &&
      numbers.length < 4 &&
      numbers.some((value) => value > 1)
    ) {
      const below = lines
        .slice(place)
        .filter((other) => other.look === 'row' || (other.look === 'numbers' && !isAside(other)));
      const fault = `Line ${line.number} reads as a size, ${quote(text)}, but below it stand ${plural(below.length, 'row')} of ${plural(width, 'cell')}.`;
      return { ...line, look: 'row', fault };
    }
    // Among characters a lone number is a heading. Among numbers it may be a row that lost cells.
    const isLone = !isAside(lines[place - 1]) && !isAside(lines[place + 1]);
    const touchesRow = [lines[place - 1], lines[place + 1]].some(
      (other) => other && other.look !== 'empty' && other.look !== 'words',
    );
    const isShortRow =
      isNumeric(evidence) &&
      isLone &&
      touchesRow &&
      Array.from(splitter.split(line.text)).every((cell) => symbols.has(cell));
    return isShortRow ? { ...line, look: 'row' } : line;
  });
  const claim = settled.find(({ fault }, place) => fault && lines[place].look === 'numbers');
  if (!claim) return [variant(settled, penalty)];
  const unclaimed = settled.map((line): TakenLine =>
    line === claim ? { ...line, look: 'numbers', fault: undefined } : line,
  );
  return [variant(settled, penalty), variant(unclaimed, penalty + DROPPED_ROW, `without line ${claim.number}`)];
}

/** A line of sizes starts a new maze, as in contest input. Rows that no size accounts for make parts of their own. */
function splitAtSizes(lines: readonly TakenLine[], evidence: Evidence): Part[] {
  const data = lines.filter(({ look }) => look === 'row' || look === 'numbers');
  const couldBeRow = (line: TakenLine): boolean => line.look === 'row' || strangersIn(line, evidence)?.length === 0;
  const parts: Part[] = [];
  let looseFrom = 0;
  const takeLoose = (until: number): void => {
    const loose = data.slice(looseFrom, until);
    const rows = loose.filter((line) =>
      loose.length > MAX_ASIDES ? couldBeRow(line) : line.look === 'row' && numbersOn(line).length === 0,
    );
    if (rows.length === 0) return;
    const stretch = lines.slice(lines.indexOf(rows[0]), lines.indexOf(rows.at(-1)!) + 1);
    parts.push({
      lines: stretch.map((line) => (line.look === 'numbers' && couldBeRow(line) ? { ...line, look: 'row' } : line)),
    });
  };

  for (let at = 0; at < data.length; at++) {
    // A line that could be a row is taken for a size only at the top of a case, and never in CSV.
    const isAtTop = at === 0 || (looseFrom > 0 && at - looseFrom <= MAX_ASIDES);
    const { look, text } = data[at];
    const mayDeclare =
      look === 'numbers' &&
      (!strangersIn(data[at], evidence) || (isAtTop && /[2-9]|\d\d/.test(text) && /^[^,;]*\d\s+\d[^,;]*$/.test(text)));
    const sized = mayDeclare && sizedAt(data, at, evidence);
    if (!sized) continue;
    takeLoose(at);
    const rows = data.slice(sized.from, sized.to).map((line) => ({ ...line, look: 'row' as const }));
    parts.push({ lines: rows, declared: { ...sized.size, line: data[at].number } });
    looseFrom = sized.to;
    at = sized.to - 1;
  }
  if (parts.length > 0) takeLoose(data.length);
  return parts;
}

/** The size that `data[at]` declares and the rows that bear it out, if they do. */
function sizedAt(
  data: readonly TakenLine[],
  at: number,
  evidence: Evidence,
): { size: Size; from: number; to: number } | null {
  const { splitter } = evidence;
  const own = numbersOn(data[at]);
  const next = data[at + 1] ? numbersOn(data[at + 1]) : [];
  const [a, b = a, c = 0] = own;
  // Sizes come as N, as rows and columns either way round or on two lines, and with the levels first or last.
  const readings = [
    [a, b, c],
    [c, b, a],
    [c, a, b],
    [1, a, b],
    [1, b, a],
    ...(own.length === 1 && next.length === 1 ? [[1, a, next[0]]] : []),
  ];
  const isOfNumbers = isNumeric(evidence);

  for (const [levels, rows, cols] of readings.filter((sides) => sides.every((side) => side > 0))) {
    const fits = (line?: TakenLine): boolean => {
      const canBeRow =
        line && (line.look === 'row' || (isOfNumbers && (splitter.isSeparated || /^\s*\d+\s*$/.test(line.text))));
      const width = canBeRow ? splitter.split(line.text).length : Infinity;
      return splitter.isPadded ? width <= cols : width === cols;
    };
    let from = at + 1;
    // Coordinates may be as many as a row has cells. Then there is one line too many, with numbers that no other has.
    const hasOwnNumbers = (line: TakenLine): boolean => {
      const others = new Set(data.slice(from + 1, from + 30).flatMap(numbersOn));
      return numbersOn(line).some((value) => value > 1 && !others.has(value));
    };
    const isAside = (line?: TakenLine): boolean =>
      line !== undefined &&
      (fits(line) ? fits(data[from + levels * rows]) && hasOwnNumbers(line) : line.look === 'numbers');
    while (from <= at + MAX_ASIDES && isAside(data[from])) from++;
    const to = from + levels * rows;
    let end = from;
    while (end < to && fits(data[end])) end++;
    if (end < to) continue;
    // One more line like these means that the size is wrong. One with other numbers in it is an aside.
    const body = data.slice(from, to).map(({ text }) => text);
    const digits = new Set(body.slice(0, 100).join('').match(/\d/g));
    const goesOn =
      fits(data[to]) &&
      data[to].number <= data[to - 1].number + 1 &&
      (data[to].text.match(/\d/g) ?? []).every((digit) => digits.has(digit)) &&
      !/^0 0( 0)?\s*$/.test(data[to].text);
    if (!goesOn && widthOf(body, splitter) === cols) return { size: { levels, rows, cols }, from, to };
  }
  return null;
}

/** Empty unless the line is a few whole numbers and nothing else. */
function numbersOn({ text }: Line): number[] {
  return text.length < 80 && /^[\d\s,;x×]+$/i.test(text) ? (text.match(/\d+/g) ?? []).map(Number) : [];
}
