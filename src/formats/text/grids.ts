// The general way to find grids in a text: see what each line looks like, learn from the rows how cells are
// written, let that settle the doubtful lines, and then group the rows into levels and mazes.

import { MazeError } from '../../maze/error.ts';
import { isValue, OPEN_SYMBOLS } from '../symbols.ts';
import { type Dialect, dialectOf, widthOf } from './dialect.ts';
import { classify, type KindedLine } from './kinds.ts';
import { toTables } from './levels.ts';
import { type Line, skippedNote } from './lines.ts';
import { countsUp } from './ruler.ts';
import { splitAtSizes } from './sizes.ts';
import type { Table } from './table.ts';
import { removeTrimmings } from './trimmings.ts';

export function findGrids(source: readonly Line[]): Table[] {
  const kinded = classify(removeTrimmings(source));
  const samples = clearestRows(kinded);
  if (samples.length === 0) {
    throw new MazeError('Found no maze: no line looks like a row of cells, such as "#..#" or "1 0 0 1".');
  }
  const dialect = dialectOf(samples);
  const width = widthOf(samples, dialect);
  const numeric = samples.filter((text) => /\d/.test(text)).length * 2 > samples.length;
  const lines = settleDoubts(kinded, { samples, dialect, width });

  const parts = splitAtSizes(lines, dialect, numeric ? width : null);
  const used = new Set(
    parts.flatMap((part) => part.lines.filter(({ kind }) => kind === 'row').map(({ number }) => number)),
  );
  const skipped = lines.filter(({ kind, number }) => kind !== 'empty' && kind !== 'numbers' && !used.has(number));
  const notes = skippedNote(skipped.map(({ number }) => number));
  if (dialect.padded && dialect.indent > 0) notes.push('The spaces that begin every row were taken as indentation.');
  const tables = parts.flatMap((part) => toTables(part, dialect));
  if (tables.length === 0) throw new MazeError('Found no maze: the text gives sizes, but no rows.');
  return tables.map((table) => ({ ...table, notes: [...table.notes, ...notes] }));
}

/** The lines that are surely rows or, in a maze too small or plain to have any, the likeliest ones. */
function clearestRows(lines: readonly KindedLine[]): string[] {
  const textsOf = (wanted: string): string[] => lines.filter(({ kind }) => kind === wanted).map(({ text }) => text);
  const [rows, numbers, rules] = ['row', 'numbers', 'rule'].map(textsOf);
  if (rows.length > 0) {
    // With nothing but markers in the rows, the walls must be the rules.
    if (rows.every((text) => /^[\sSAPEGFB]+$/i.test(text))) return [...rows, ...rules];
    const isNarrowTable = numbers.length > 0 && rows.every((text) => /\d/.test(text));
    return isNarrowTable && rows.length < numbers.length ? [...rows, ...numbers] : rows;
  }
  return numbers.length > 0 ? numbers : rules.filter((text) => /^[\s,;|_]+$/.test(text));
}

interface Evidence {
  readonly samples: readonly string[];
  readonly dialect: Dialect;
  readonly width: number;
}

/** A doubtful line is a row if it has the shape of one. What is wrong with it is then reported, not skipped. */
function settleDoubts(lines: readonly KindedLine[], { samples, dialect, width }: Evidence): KindedLine[] {
  const used = new Set(samples.slice(0, 200).flatMap((text) => Array.from(dialect.split(text).slice(0, 2000))));
  const lacksGround = !dialect.padded && ![...used].some((cell) => OPEN_SYMBOLS.includes(cell) || isValue(cell));
  const longest = samples.reduce((most, text) => Math.max(most, text.trimEnd().length), 0);
  const firstRow = lines.findIndex(({ kind }) => kind === 'row');
  const lastRow = lines.findLastIndex(({ kind }) => kind === 'row');

  const isRow = ({ kind, text }: KindedLine, place: number): boolean => {
    if (kind === 'row') return true;
    if (kind === 'empty') {
      return dialect.padded && (/[,;|\t]/.test(text) ? place > firstRow && place < lastRow : text.length === longest);
    }
    const cells = Array.from(dialect.split(text));
    if (kind === 'numbers') return cells.length === width && /^\s*\d+\s*$/.test(text);
    if (kind === 'words') {
      const isBanner = countsUp(text, 4) || (!dialect.separated && /\s/.test(text.trim()));
      const known = cells.filter((cell) => cell !== '' && used.has(cell)).length;
      return !isBanner && Math.abs(cells.length - width) <= Number(dialect.separated) && known >= 0.6 * cells.length;
    }
    const fits = cells.length === width || [place - 1, place + 1].every((beside) => lines[beside]?.kind === 'row');
    const isCell = (mark: string): boolean =>
      used.has(mark) || (lacksGround && cells.length === width && /^[-_]$/.test(mark));
    return fits && (kind === 'odd' || cells.every(isCell));
  };
  return lines.map((line, place) => (isRow(line, place) ? { ...line, kind: 'row' } : line));
}
