import { type Sheet, sizeOfMaze } from '../sheet.ts';
import { legendIn, withLegend } from './legend.ts';
import { type Line, nameLines } from './lines.ts';
import { ARRAY, type Table } from './table.ts';
import { writtenEnds } from './written-ends.ts';

type Origin = Pick<Table, 'format' | 'sizeLine'>;

const MAX_LINES_SEARCHED = 5_000_000;

/** Adds the ends and the legend that the other lines give, and a note of the lines that were not used. */
export function withWhatTextSays(sheets: readonly Sheet[], tables: readonly Origin[], lines: readonly Line[]): Sheet[] {
  const used = new Set([...sheets.flatMap((sheet) => sheet.lines ?? []), ...tables.map(({ sizeLine }) => sizeLine)]);
  const others = lines.filter(({ number, text }) => !used.has(number) && /[^\s,;|]/.test(text));
  // Code may name the ends on the line that holds the array.
  const prose =
    tables[0].format === ARRAY
      ? lines.filter(({ text }) => /\p{L}|\/\*|\*\/|"""/u.test(text) || /^[\d\s,."[\]]{1,24}$/.test(text))
      : others;
  const legend = legendIn(lines);
  const skipped = others
    .filter(({ text }) => /[\p{L}\d#.?*~-]/u.test(text) && text.trim() !== '0 0 0')
    .map(({ number }) => number);
  const sizeLines = new Map(
    lines.filter(({ text }) => /^\s*(\d+\s+){5}\d+\s*$/.test(text)).map((line) => [line.number, line]),
  );
  const afterSize = ({ sizeLine = 0 }: Origin): Line[] =>
    sizeLines.has(sizeLine) ? [{ number: sizeLine, text: sizeLines.get(sizeLine)!.text.replace(/\d+\s+\d+/, '') }] : [];
  // Among several mazes, only a size line shows whose ends a line gives.
  const isSized = sheets.length === 1 || tables.every(({ sizeLine }) => sizeLine !== undefined);
  const mayGiveEnds = isSized && sheets.length * (others.length + prose.length) < MAX_LINES_SEARCHED;
  const notes = skipped.length > 0 && tables[0].format !== ARRAY ? [`Not read as cells: ${nameLines(skipped)}.`] : [];
  return sheets.map((sheet, place) => {
    const [from, to] = [place === 0 ? 0 : tables[place].sizeLine, tables[place + 1]?.sizeLine];
    const isOwn = ({ number }: Line): boolean => number >= from! && number < (to ?? Infinity);
    const written = mayGiveEnds
      ? writtenEnds(prose.filter(isOwn), [...afterSize(tables[place]), ...others.filter(isOwn)], sizeOfMaze(sheet))
      : undefined;
    return { ...sheet, symbols: withLegend(sheet.symbols, legend), written, notes: [...sheet.notes, ...notes] };
  });
}
