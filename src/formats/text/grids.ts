// The general way to find grids in a text: see what each line looks like, learn from the rows how cells are
// written, let that settle the doubtful lines, and then group the rows into levels and mazes.

import { MazeError } from '../../maze/error.ts';
import { MARKERS } from '../symbols.ts';
import { dialectOf, widthOf } from './dialect.ts';
import { settleDoubts } from './doubts.ts';
import { classify, type KindedLine } from './kinds.ts';
import { removeLabels } from './labels.ts';
import { toTables } from './levels.ts';
import { type Line, skippedNote } from './lines.ts';
import { splitAtSizes } from './sizes.ts';
import type { Table } from './table.ts';

const ONLY_MARKERS = new RegExp(`^[\\s${MARKERS}]+$`, 'i');

export function findGrids(source: readonly Line[]): Table[] {
  const { lines: unlabelled, notes } = removeLabels(source);
  const kinded = classify(unlabelled);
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
    parts.flatMap((part) => [
      part.declared?.line,
      ...part.lines.filter(({ kind }) => kind === 'row').map(({ number }) => number),
    ]),
  );
  const skipped = lines.filter(
    ({ kind, number, text }) => kind !== 'empty' && !used.has(number) && text.trim() !== '0 0 0',
  );
  notes.push(...skippedNote(skipped.map(({ number }) => number)));
  if (dialect.padded && dialect.indent > 0) notes.push('The spaces that begin every row were taken as indentation.');
  const tables = parts.flatMap((part) => toTables(part, dialect));
  if (tables.length === 0) throw new MazeError('Found no maze: the text gives sizes, but no rows.');
  return tables.map((table) => ({ ...table, notes: [...table.notes, ...notes] }));
}

/** The lines that are surely rows or, in a maze too small or plain to have any, the likeliest ones. */
function clearestRows(lines: readonly KindedLine[]): string[] {
  const textsOf = (wanted: string): string[] => lines.filter(({ kind }) => kind === wanted).map(({ text }) => text);
  const [rows, numbers, rules] = ['row', 'numbers', 'rule'].map(textsOf);
  // In a table of up to three columns the rows look like sizes. They are the ones made of 0 and 1, if most are.
  const bits = numbers.filter((text) => !/[2-9]/.test(text));
  const narrow = (bits.length + rows.length) * 2 >= numbers.length + rows.length && bits.length > 0 ? bits : numbers;
  if (rows.length === 0) return numbers.length > 0 ? narrow : rules.filter((text) => /^[\s,;|_]+$/.test(text));
  // With nothing but markers in the rows, the walls must be the rules.
  if (rows.every((text) => ONLY_MARKERS.test(text))) return [...rows, ...rules];
  return rows.length < narrow.length && rows.every((text) => /\d/.test(text)) ? [...rows, ...narrow] : rows;
}
