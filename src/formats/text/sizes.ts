// Lines of numbers that are sizes, and agree with the rows below.

import type { Size } from '../../maze/maze.ts';
import { branch, variant, type Variant } from '../variant.ts';
import type { Evidence } from './evidence.ts';
import type { Line } from './lines.ts';
import { numbersOn, settleNumbers, strangersIn } from './number-lines.ts';
import { NUMBERS } from './prices.ts';
import type { TakenLine } from './rows.ts';
import { widthOf } from './splitters.ts';

/** A stretch of the text, with the size that a line above it declares. */
export interface Part {
  readonly lines: readonly TakenLine[];
  readonly declared?: Size & { readonly line: number };
}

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
    variant(sized, NUMBERS.agreement, `with line ${sizeLine} as its size`),
    ...unsized.map((each) => ({
      ...each,
      penalty: each.penalty + (isRow(each.value) ? NUMBERS.agreement : NUMBERS.sizeIgnored),
    })),
  ];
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
    const sizes = mayDeclare ? sizesOn(data[at], data[at + 1]) : [];
    const sized = sizes.map((size) => rowsOfSize(data, at, size, evidence)).find(Boolean);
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

/** Sizes come as N, as rows and columns either way round or on two lines, and with the levels first or last. */
function sizesOn(line: Line, below?: Line): Size[] {
  const [own, next] = [numbersOn(line), below ? numbersOn(below) : []];
  const [a, b = a, c = 0] = own;
  // A lone 1 counts the cases of a contest's input.
  const onOneLine =
    String(own) === '1'
      ? []
      : [
          [a, b, c],
          [c, b, a],
          [c, a, b],
          [1, a, b],
          [1, b, a],
        ];
  const onTwoLines = own.length === 1 && next.length === 1 ? [[1, a, next[0]]] : [];
  return [...onOneLine, ...onTwoLines]
    .filter((sides) => sides.every((side) => side > 0))
    .map(([levels, rows, cols]) => ({ levels, rows, cols }));
}

/** The rows that bear out the size that `data[at]` declares, if they do. */
function rowsOfSize(
  data: readonly TakenLine[],
  at: number,
  size: Size,
  evidence: Evidence,
): { size: Size; from: number; to: number } | null {
  const { splitter } = evidence;
  const count = size.levels * size.rows;
  const fits = (line?: TakenLine): boolean => {
    const canBeRow =
      line && (line.look === 'row' || (evidence.isNumeric && (splitter.isSeparated || /^\s*\d+\s*$/.test(line.text))));
    const width = canBeRow ? splitter.split(line.text).length : Infinity;
    return splitter.isPadded ? width <= size.cols : width === size.cols;
  };
  // Coordinates may be as many as a row has cells. Then there is one line too many, with numbers that no other has.
  const isAside = (place: number): boolean => {
    if (!fits(data[place])) return data[place]?.look === 'numbers';
    const others = new Set(data.slice(place + 1, place + 30).flatMap(numbersOn));
    return fits(data[place + count]) && numbersOn(data[place]).some((value) => value > 1 && !others.has(value));
  };
  let from = at + 1;
  while (from <= at + MAX_ASIDES && isAside(from)) from++;
  const to = from + count;
  for (let place = from; place < to; place++) if (!fits(data[place])) return null;
  const body = data.slice(from, to).map(({ text }) => text);
  const goesOn = fits(data[to]) && data[to].number <= data[to - 1].number + 1 && isOneMoreRow(data[to].text, body);
  return !goesOn && widthOf(body, splitter) === size.cols ? { size, from, to } : null;
}

/** One more line like the rows means that the size is wrong. One with other numbers is an aside, and "0 0" the end. */
function isOneMoreRow(text: string, rows: readonly string[]): boolean {
  const digits = new Set(rows.slice(0, 100).join('').match(/\d/g));
  return (text.match(/\d/g) ?? []).every((digit) => digits.has(digit)) && !/^0 0( 0)?\s*$/.test(text);
}
