import { MARKERS } from '../symbols.ts';
import type { Table } from './table.ts';

const DOOR = new RegExp(`^[${MARKERS}]?$`, 'i');

/**
 * A spreadsheet whose empty fields are open cells also saves the empty rows and columns before and around the maze.
 * They are a margin if the maze has an outer wall, with at most two doors. Otherwise they are part of it.
 */
export function withoutMargin(table: Table): Table {
  const [rows, ...others] = table.levels;
  const filled = rows.map(({ cells }) => Array.from({ length: table.cols }, (_, col) => Boolean(cells[col]?.trim())));
  const [top, bottom] = [
    filled.findIndex((row) => row.includes(true)),
    filled.findLastIndex((row) => row.includes(true)),
  ];
  const box = filled.slice(top, bottom + 1);
  const left = box.reduce((least, row) => (row.includes(true) ? Math.min(least, row.indexOf(true)) : least), Infinity);
  const right = box.reduce((most, row) => Math.max(most, row.lastIndexOf(true)), 0);
  const kept = rows.slice(top, bottom + 1).map(({ line, cells }) => ({ line, cells: cells.slice(left, right + 1) }));
  const border = kept.flatMap(({ cells }, i) =>
    i === 0 || i === kept.length - 1 ? Array.from(cells) : [cells[0], cells[right - left]],
  );
  const isWalled = box.length > 2 && border.filter((cell) => DOOR.test(cell ?? '')).length <= 2;
  if (others.length > 0 || !isWalled)
    return { ...table, notes: [...table.notes, 'Empty fields were read as open cells.'] };
  const cols = right - left + 1;
  const notes =
    kept.length < rows.length || cols < table.cols ? ['The empty fields outside the outer wall were left out.'] : [];
  return { ...table, levels: [kept], cols, notes: [...table.notes, ...notes] };
}
