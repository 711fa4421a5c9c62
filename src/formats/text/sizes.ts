import { MazeError } from '../../maze/error.ts';
import type { Size } from '../../maze/maze.ts';
import { plural, quote } from '../../maze/words.ts';
import { type Dialect, widthOf } from './dialect.ts';
import type { KindedLine } from './kinds.ts';

/** A stretch of the text, with the size that a line above it declares. */
export interface Part {
  readonly lines: readonly KindedLine[];
  readonly declared?: Size & { readonly line: number };
}

/** Beside a maze of declared size, this many lines of numbers can be its ends, its answer or a count of cases. */
const MOST_ASIDES = 3;

/**
 * A line of sizes starts a new maze, as in contest input. It counts as one only if it agrees with the rows below.
 * `tableWidth` is given where the cells are numbers too, so that such a line could be a row.
 */
export function splitAtSizes(lines: readonly KindedLine[], dialect: Dialect, tableWidth: number | null): Part[] {
  const data = lines.filter(({ kind }) => kind === 'row' || kind === 'numbers');
  const canBeRow = ({ kind }: KindedLine): boolean => kind === 'row' || tableWidth !== null;
  const isRow = (line: KindedLine): boolean => line.kind === 'row' || dialect.split(line.text).length === tableWidth;
  const parts: Part[] = [];
  const places = new Map(lines.map((line, place) => [line, place]));
  let looseFrom = 0;

  const takeLoose = (until: number, isBesideSized: boolean): void => {
    const loose = lines
      .slice(places.get(data[looseFrom - 1]) ?? 0, places.get(data[until]))
      .slice(Number(looseFrom > 0));
    const its = data.slice(looseFrom, until);
    const areAsides =
      its.length <= MOST_ASIDES &&
      its.every((line) => canBeRow(line) === (tableWidth !== null) && numbersOn(line).length > 0);
    if (its.length > 0 && !(isBesideSized && areAsides)) parts.push(undeclared(loose, isRow, dialect, tableWidth));
  };

  for (let at = 0; at < data.length; at++) {
    // A line that could be a row is taken for a size only at the top of a case, and never in CSV.
    const isAtTop = at === 0 || (looseFrom > 0 && at - looseFrom <= MOST_ASIDES);
    const mayDeclare = !isRow(data[at]) || (isAtTop && couldDeclare(data[at]) && !/[,;]/.test(data[at].text));
    const sized = mayDeclare && sizedAt(data, at, dialect, canBeRow);
    if (!sized) continue;
    takeLoose(at, true);
    const rows = data.slice(sized.from, sized.to).map((line) => ({ ...line, kind: 'row' as const }));
    parts.push({ lines: rows, declared: { ...sized.size, line: data[at].number } });
    looseFrom = sized.to;
    at = sized.to - 1;
  }
  takeLoose(data.length, looseFrom > 0);
  return parts;
}

/** The size that `data[at]` declares and the rows that bear it out, if they do. */
function sizedAt(
  data: readonly KindedLine[],
  at: number,
  dialect: Dialect,
  canBeRow: (line: KindedLine) => boolean,
): { size: Size; from: number; to: number } | null {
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

  for (const [levels, rows, cols] of readings.filter((sides) => sides.every((side) => side > 0))) {
    const fits = (line?: KindedLine): boolean => {
      const width = line && canBeRow(line) ? dialect.split(line.text).length : Infinity;
      return dialect.padded ? width <= cols : width === cols;
    };
    let from = at + 1;
    while (from <= at + MOST_ASIDES && data[from] && !fits(data[from]) && numbersOn(data[from]).length > 0) from++;
    const to = from + levels * rows;
    let end = from;
    while (end < to && fits(data[end])) end++;
    if (end < to) continue;
    // One more line like these means that the size is wrong. One with other numbers in it is an aside.
    const body = data.slice(from, to).map(({ text }) => text);
    const digits = new Set(body.slice(0, 100).join('').match(/\d/g));
    const goesOn =
      fits(data[to]) &&
      (data[to].text.match(/\d/g) ?? []).every((digit) => digits.has(digit)) &&
      !/^0 0( 0)?\s*$/.test(data[to].text);
    if (!goesOn && widthOf(body, dialect) === cols) return { size: { levels, rows, cols }, from, to };
  }
  return null;
}

/** Rows with no size above them. Lines of numbers among them must be harmless. */
function undeclared(
  lines: readonly KindedLine[],
  isRow: (line: KindedLine) => boolean,
  dialect: Dialect,
  tableWidth: number | null,
): Part {
  const settled = lines.map((line): KindedLine =>
    line.kind === 'numbers' ? { ...line, kind: isRow(line) ? 'row' : 'words' } : line,
  );
  const strays = lines.filter((line) => line.kind === 'numbers' && !isRow(line));
  const claim = strays.find(couldDeclare);
  const below = settled
    .filter(({ kind, number }) => kind === 'row' && claim && number > claim.number)
    .map(({ text }) => text);
  if (claim && below.length > 0) {
    throw new MazeError(
      `Line ${claim.number} reads as a size, ${quote(claim.text.trim())}, but below it stand ${plural(below.length, 'row')} of ${plural(widthOf(below, dialect), 'cell')}.`,
    );
  }
  // Among characters a lone number is a heading. Among numbers it may be a row that lost cells.
  if (tableWidth !== null && strays.length > 0) {
    throw new MazeError(
      `Line ${strays[0].number} has ${plural(dialect.split(strays[0].text).length, 'cell')}, expected ${tableWidth}.`,
    );
  }
  return { lines: settled };
}

function couldDeclare(line: KindedLine): boolean {
  const numbers = numbersOn(line);
  return line.kind === 'numbers' && numbers.length > 1 && numbers.some((value) => value > 1);
}

/** Empty unless the line is a few whole numbers and nothing else. */
function numbersOn({ text }: KindedLine): number[] {
  return text.length < 80 && /^[\d\s,;x×]+$/i.test(text) ? (text.match(/\d+/g) ?? []).map(Number) : [];
}
