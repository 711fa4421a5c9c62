import { MazeError } from '../../maze/error.ts';
import { quote } from '../../maze/words.ts';
import { isValue, OPEN_SYMBOLS } from '../symbols.ts';
import type { Dialect } from './dialect.ts';
import type { KindedLine } from './kinds.ts';
import { countsUp } from './ruler.ts';

/** What the clear rows of a text have shown. */
export interface Evidence {
  readonly samples: readonly string[];
  readonly dialect: Dialect;
  readonly width: number;
}

/** A doubtful line is a row if it has the shape of one. What is wrong with it is then reported, not skipped. */
export function settleDoubts(lines: readonly KindedLine[], { samples, dialect, width }: Evidence): KindedLine[] {
  const used = new Set(samples.slice(0, 200).flatMap((text) => Array.from(dialect.split(text).slice(0, 2000))));
  const lacksGround = !dialect.padded && ![...used].some((cell) => OPEN_SYMBOLS.includes(cell) || isValue(cell));
  const longest = samples.reduce((most, text) => Math.max(most, text.trimEnd().length), 0);

  const isRow = ({ kind, text, number }: KindedLine, place: number): boolean => {
    if (kind === 'row') return true;
    const cells = Array.from(dialect.split(text));
    const rowsBeside = [place - 1, place + 1].filter((beside) => lines[beside]?.kind === 'row').length;
    if (kind === 'empty') {
      // Right under a title, an empty row of a spreadsheet is spacing.
      return (
        dialect.padded &&
        (/[,;|\t]/.test(text) ? cells.length === width && lines[place - 1]?.kind !== 'words' : text.length === longest)
      );
    }
    if (kind === 'numbers') return cells.length === width && /^\s*\d+\s*$/.test(text);
    if (kind === 'words') {
      if (countsUp(text, 3) || /^\s*(\/\/|#{1,6} )/.test(text)) return false;
      const known = cells.filter((cell) => cell !== '' && used.has(cell)).length;
      const isSpaced = !dialect.separated && /\s/.test(text.trim());
      if (!isSpaced && Math.abs(cells.length - width) <= Number(dialect.separated) && known >= 0.6 * cells.length)
        return true;
      if (rowsBeside > 0 && holdsRow(dialect.separated ? text.split(/[\s,;|:]+/) : cells, used, width)) {
        throw new MazeError(
          `Line ${number}, ${quote(text.trim())}, seems to hold a row with other text. Give the row a line of its own.`,
        );
      }
      return false;
    }
    const isCell = (mark: string): boolean =>
      used.has(mark) || (lacksGround && cells.length === width && /^[-_]$/.test(mark));
    return (
      (cells.length === width || rowsBeside === 2) && (kind === 'odd' || (cells.length > 0 && cells.every(isCell)))
    );
  };
  return lines.map((line, place) => (isRow(line, place) ? { ...line, kind: 'row' } : line));
}

/** Whether just one stretch of the line is as long as a row and made of a row's symbols. A banner has two. */
function holdsRow(cells: readonly string[], used: ReadonlySet<string>, width: number): boolean {
  const marks = cells
    .map((cell) => (cell.trim() === '' ? ' ' : used.has(cell) || /^[SE]$/.test(cell) ? 'x' : '-'))
    .join('');
  const stretches = marks.split(used.has(' ') ? '-' : /[- ]/).map((stretch) => stretch.trim().length);
  return width > 3 && stretches.filter((length) => length === width).length === 1;
}
