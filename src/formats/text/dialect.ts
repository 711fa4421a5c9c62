import { dsvFormat } from 'd3-dsv';
import { BLANK, isValue, MARKERS, OPEN_SYMBOLS } from '../symbols.ts';
import { indentOf } from './lines.ts';
import { commonest } from './table.ts';

/** How the rows of one grid divide into cells. */
export interface Dialect {
  /** Whether marks or spaces stand between the cells. If not, each character is a cell. */
  readonly separated: boolean;
  /** Whether a space or an empty field is a cell, so that a short row is blank to the right. */
  readonly padded: boolean;
  readonly indent: number;
  split(text: string): string | string[];
}

const SEPARATORS = [';', '|', ',', '\t'];

/** Finds the dialect that explains these rows. */
export function dialectOf(rows: readonly string[]): Dialect {
  const most = (test: (row: string) => boolean): boolean => rows.filter(test).length * 2 > rows.length;
  const separator =
    SEPARATORS.find(
      (mark) =>
        most((row) => row.includes(mark)) &&
        rows.some((row) => hasInner(row, mark)) &&
        (mark === '\t' || most((row) => hasInner(row, mark))),
    ) ?? SEPARATORS.find((mark) => most((row) => row.trim().includes(mark)));
  return separator ? separated(rows, separator) : unseparated(rows);
}

/** How many cells these rows are meant to have. */
export function widthOf(rows: readonly string[], dialect: Dialect): number {
  const widths = rows.map((text) => dialect.split(text).length);
  return dialect.padded ? widths.reduce((a, b) => Math.max(a, b), 0) : commonest(widths);
}

function hasInner(row: string, mark: string): boolean {
  return row.trim().slice(1, -1).includes(mark);
}

function separated(rows: readonly string[], separator: string): Dialect {
  const dsv = dsvFormat(separator);
  const isFenced = separator === '|' && rows.every((row) => row.trimStart().startsWith('|'));
  const parse = (text: string): string[] => {
    // Bars stand at the ends of a row as well as between its cells.
    const inner =
      separator === '|'
        ? text
            .trimEnd()
            .replace(/\|$/, '')
            .slice(isFenced ? text.indexOf('|') + 1 : 0)
        : text;
    return (dsv.parseRows(inner)[0] ?? []).map((field) => (field.length === 1 ? field.trim() : unquote(field)));
  };
  const table = rows.map(parse);
  const first = table.reduce((least, fields) => Math.min(least, Math.max(0, fields.findIndex(Boolean))), Infinity);
  const endOf = (fields: readonly string[]): number => fields.findLastIndex((field) => field.trim() !== '') + 1;
  if (table.every((fields) => endOf(fields) <= first + 1) && table.some((fields) => fields[first]?.length > 1)) {
    const unwrap = (text: string): string => dsv.parseRows(text)[0]?.find((field) => field.trim() !== '') ?? '';
    const inner = unseparated(rows.map(unwrap));
    return { ...inner, split: (text) => inner.split(unwrap(text)) };
  }
  // Where an empty field is an open cell, every field counts. Elsewhere those at the sides are a margin.
  const padded =
    !hasGround(table.map((fields) => fields.join(''))) ||
    table.some((fields) => fields.slice(first, endOf(fields)).includes(''));
  const cellsOf = (fields: string[]): string[] => (padded ? fields : fields.slice(first, endOf(fields)));
  const known = new Map(rows.map((text, i) => [text, cellsOf(table[i])]));
  return { separated: true, padded, indent: 0, split: (text) => known.get(text) ?? cellsOf(parse(text)) };
}

function unquote(field: string): string {
  return field.trim().replace(/^(["'])(.*)\1$/, '$2');
}

function unseparated(rows: readonly string[]): Dialect {
  const indent = rows.reduce((least, row) => Math.min(least, indentOf(row)), Infinity);
  const fieldsOf = (text: string): string[] => text.match(/\S+/g) ?? [];
  const grid = { separated: false, indent };

  if (!rows.some((row) => /\s/.test(row.trim()))) {
    const isRagged = rows.some((row) => indentOf(row) !== indent);
    if (rows.every((row) => /^\s*(true|false|\d\.\d*)\s*$/i.test(row)))
      return { ...grid, padded: false, split: fieldsOf };
    if (hasGround(rows) || (!isRagged && rows.every((row) => row.trimEnd().length === rows[0].trimEnd().length))) {
      return { ...grid, padded: false, split: (text) => characters(text.trim()) };
    }
  }
  const isCell = (field: string): boolean =>
    /^.$/u.test(field) || (isValue(field) && !/^(0\d|\d{4}|(\d)\2+$)/.test(field));
  if (rows.every((row) => fieldsOf(row).every(isCell))) {
    if (hasGround(rows)) return { separated: true, indent, padded: false, split: fieldsOf };
    // Spaces both separate the cells and are some of them.
    if (
      rows.every((row) => /^(?:. )*.?$/u.test(row.slice(indent).trimEnd())) &&
      rows.some((row) => /\S \S/.test(row))
    ) {
      const split = (text: string): string[] => Array.from(text.slice(indent).trimEnd()).filter((_, i) => i % 2 === 0);
      return { ...grid, padded: true, split };
    }
  }
  return { ...grid, padded: true, split: (text) => characters(text.slice(indent).trimEnd()) };
}

/** Whether open cells have a symbol of their own: a known one, or a second value beside the wall's. */
function hasGround(texts: readonly string[]): boolean {
  const symbols = new Set(texts.slice(0, 5000).join(BLANK).slice(0, 1e6).toUpperCase());
  const kinds = [...symbols].filter((symbol) => symbol.trim() !== '' && !MARKERS.includes(symbol));
  return kinds.length > 1 || kinds.some((symbol) => `${OPEN_SYMBOLS}0123456789`.includes(symbol));
}

function characters(text: string): string | string[] {
  return /[\u{10000}-\u{10ffff}]/u.test(text) ? Array.from(text) : text;
}
