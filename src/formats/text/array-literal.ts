import { MazeError } from '../../maze/error.ts';
import { type Group, parseBrackets } from './brackets.ts';
import { dialectOf, widthOf } from './dialect.ts';
import { classify } from './kinds.ts';
import type { Line } from './lines.ts';
import { findNests, type Nest } from './nests.ts';
import { commonest, type Table } from './table.ts';

/** Finds the arrays in source code, JSON or printed NumPy. Null if the text is better read as plain rows. */
export function findArrays(lines: readonly Line[]): Table[] | null {
  if (!lines.some(({ text }) => /[[{(]/.test(text))) return null;
  const arrays = findNests(parseBrackets(lines)).map((nest) => ({ ...nest, table: tableOf(nest) }));
  if (arrays.length === 0) return null;

  const sizeOf = ({ levels, cols }: Table): number => levels.flat().length * cols;
  const largest = arrays.reduce((best, array) => (sizeOf(array.table) > sizeOf(best.table) ? array : best));
  const isPlain = ({ number, text }: Line): boolean =>
    (number < largest.group.line || number > largest.group.lastLine) && !/[[\]{}()"'=]/.test(text);
  const plainRows = classify(lines.filter(isPlain)).filter(({ kind }) => kind === 'row');
  const likely = arrays.filter(({ table, group }) => isMazeLike(table, group));
  if (likely.length === 0 && plainRows.length > 1) return null;
  if (plainRows.reduce((sum, { text }) => sum + text.trim().length, 0) > sizeOf(largest.table)) return null;

  // A list of pairs is the maze only where there is no other.
  const chosen = [likely.filter(({ table }) => table.cols > 2), likely, [largest]].find((some) => some.length > 0)!;
  return chosen.map(({ group, depth, table }) => {
    const name = `array that begins on line ${group.line}`;
    if (!group.closed) throw new MazeError(`The ${name} is cut short: a bracket is never closed.`);
    if (depth > 3) throw new MazeError(`The ${name} has ${depth} dimensions, expected 2 or 3.`);
    return {
      ...table,
      notes: chosen.length < arrays.length ? [`Took the ${name}, and skipped arrays that do not look like mazes.`] : [],
    };
  });
}

/** A program also holds tables of directions, coordinates and colours, and blank arrays to work in. */
function isMazeLike({ levels, cols }: Table, { children }: Group): boolean {
  const rows = levels
    .flat()
    .slice(0, 200)
    .map(({ cells }) => Array.from(cells.slice(0, 200)));
  const symbols = [...new Set(rows.flat())];
  const isSmall = Math.min(rows.length, cols) <= 3;
  const areDirections = isSmall && ['-1', '1'].every((value) => symbols.includes(value));
  const areTuples = isSmall && children[0]?.round === true && levels.length === 1;
  return symbols.length > 1 && !areDirections && !areTuples && !symbols.some((symbol) => Number(symbol) > 9 && isSmall);
}

function tableOf({ levels, ofStrings }: Nest): Table {
  const table = { format: 'an array', notes: [] };
  if (!ofStrings) return { ...table, levels, cols: commonest(levels.flat().map(({ cells }) => cells.length)) };
  const texts = levels.flat().map(({ cells }) => String(cells));
  const found = dialectOf(texts);
  // Inside quotes every space is there on purpose.
  const keepsSpaces = found.padded && !found.separated;
  const dialect = keepsSpaces ? { ...found, split: (text: string) => Array.from(text) } : found;
  return {
    ...table,
    levels: levels.map((rows) => rows.map(({ line, cells }) => ({ line, cells: dialect.split(String(cells)) }))),
    cols: widthOf(texts, dialect),
    padded: dialect.padded,
  };
}
