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

/**
 * A line of sizes starts a new maze, as in contest input. It counts as one only if it agrees with the rows below.
 * `tableWidth` is given where the cells are numbers too, so that such a line could be a row.
 */
export function splitAtSizes(lines: readonly KindedLine[], dialect: Dialect, tableWidth: number | null): Part[] {
  const firstData = lines.find(({ kind }) => kind === 'row' || kind === 'numbers');
  const hasRowShape = ({ text }: KindedLine): boolean => dialect.split(text).length === tableWidth;
  const maybeSize = (line: KindedLine): boolean =>
    line.kind === 'numbers' && (!hasRowShape(line) || (line === firstData && couldDeclare(line)));
  const asRow = (line: KindedLine): KindedLine => (line.kind === 'numbers' ? { ...line, kind: 'row' } : line);

  const parts: Part[] = [];
  for (const { heads, body } of stretchesOf(lines, maybeSize)) {
    const rows = body.map(asRow).filter(({ kind }) => kind === 'row');
    // Numbers below a complete maze are its ends, its answer, or the 0 0 0 that closes the input.
    if (rows.length === 0 && (tableWidth === null || parts.at(-1)?.declared)) continue;
    const cols = widthOf(
      rows.map(({ text }) => text),
      dialect,
    );
    const declared = heads.map((head) => sizeOn(head, rows.length, cols)).find(Boolean);
    const strays = declared ? [] : heads.filter((head) => !hasRowShape(head));
    const claim = rows.length > 0 && strays.find(couldDeclare);
    if (claim) {
      throw new MazeError(
        `Line ${claim.number} reads as a size, ${quote(claim.text.trim())}, but below it stand ${plural(rows.length, 'row')} of ${plural(cols, 'cell')}.`,
      );
    }
    // Between blocks of characters a lone number counts the cases. Among numbers it may be a row that lost cells.
    if (tableWidth !== null && strays.length > 0) {
      throw new MazeError(
        `Line ${strays[0].number} has ${plural(dialect.split(strays[0].text).length, 'cell')}, expected ${tableWidth}.`,
      );
    }
    const kept = declared ? body : [...heads.filter(hasRowShape), ...body].sort((a, b) => a.number - b.number);
    parts.push({ lines: kept.map(asRow), declared });
  }
  return parts;
}

interface Stretch {
  readonly heads: KindedLine[];
  readonly body: KindedLine[];
}

/** Cuts the text wherever a possible size follows a row. */
function stretchesOf(lines: readonly KindedLine[], maybeSize: (line: KindedLine) => boolean): Stretch[] {
  const stretches: Stretch[] = [{ heads: [], body: [] }];
  let hasRows = false;
  for (const line of lines) {
    const isHead = maybeSize(line);
    if (isHead && hasRows) stretches.push({ heads: [], body: [] });
    stretches.at(-1)![isHead ? 'heads' : 'body'].push(line);
    hasRows = !isHead && (hasRows || line.kind === 'row' || line.kind === 'numbers');
  }
  return stretches;
}

function couldDeclare(line: KindedLine): boolean {
  const numbers = numbersOn(line);
  return numbers.length > 1 && numbers.some((value) => value > 1);
}

function numbersOn({ text }: KindedLine): number[] {
  return text.match(/\d+/g)!.map(Number);
}

/** Sizes come as N, as rows and columns either way round, and with the levels first or last. */
function sizeOn(head: KindedLine, rowCount: number, cols: number): Part['declared'] {
  const [a, b = a, c] = numbersOn(head);
  const readings = [
    ...(c === undefined
      ? []
      : [
          [a, b, c],
          [c, b, a],
          [c, a, b],
        ]),
    [1, a, b],
    [1, b, a],
  ];
  const size = readings.find(([levels, rows, width]) => levels * rows === rowCount && width === cols && cols > 0);
  return size && { levels: size[0], rows: size[1], cols, line: head.number };
}
