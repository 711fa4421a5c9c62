// The ways in which a row may divide into cells. Each that fits the clearest rows is tried.

import { dsvFormat } from 'd3-dsv';
import { isMarker, isValue, OPEN_SYMBOLS } from '../symbols.ts';
import { commonest, tally } from '../tally.ts';
import { branch, type Variant, variant } from '../variant.ts';
import { indentOf } from './lines.ts';
import type { Cells } from './table.ts';

export interface Splitter {
  /** Whether marks or spaces stand between the cells. If not, each character is a cell. */
  readonly isSeparated: boolean;
  /** Whether a space or an empty field is a cell, so that a short row is blank to the right. */
  readonly isPadded: boolean;
  split(text: string): Cells;
}

const DELIMITERS = [';', '|', ',', '\t'];
/** For taking as cells what could separate them. */
const UNLIKELY = 5;

export function splittersFor(rows: readonly string[]): Variant<Splitter>[] {
  const most = (test: (row: string) => boolean): boolean => rows.filter(test).length * 2 > rows.length;
  const isInner =
    (mark: string) =>
    (row: string): boolean =>
      row.trim().slice(1, -1).includes(mark);
  const marks = DELIMITERS.filter((mark) =>
    most((row) => (mark === '\t' ? /\S\t|\t\t|^\t\S$/.test(row) : row.includes(mark))),
  );
  const between = marks.filter((mark) =>
    mark === '\t'
      ? !rows.every((row) => /^\t*[^\t]{2,}\t*$/.test(row))
      : most(isInner(mark)) || rows.every((row) => !/[^\s,;|]{2}/.test(row)),
  );
  const delimited = between.flatMap((mark, place) =>
    branch(mark === '|' ? fences(rows) : [variant(false)], (isFenced) => [
      variant(delimitedBy(mark, rows, isFenced), place * UNLIKELY),
    ]),
  );
  const plain = undelimited(rows).map((each) => ({
    ...each,
    penalty: each.penalty + (between.length > 0 ? 2 * UNLIKELY : 0),
  }));
  return [...delimited, ...plain].map((each) => ({ ...each, value: remembering(each.value) }));
}

/** How many cells these rows are meant to have. */
export function widthOf(rows: readonly string[], splitter: Splitter): number {
  const widths = rows.map((text) => splitter.split(text).length);
  const usual = commonest(widths);
  // A spreadsheet saves every field, so one row with more of them is a fault and not the width.
  const hasOneMisfit =
    splitter.isSeparated && rows.length > 3 && widths.filter((width) => width !== usual).length === 1;
  return splitter.isPadded && !hasOneMisfit ? widths.reduce((a, b) => Math.max(a, b), 0) : usual;
}

function remembering(splitter: Splitter): Splitter {
  const known = new Map<string, Cells>();
  return { ...splitter, split: (text) => known.get(text) ?? known.set(text, splitter.split(text)).get(text)! };
}

/** Fields of one character each take far less memory as one string. */
function compact(fields: string[]): Cells {
  return fields.every((field) => field.length === 1) ? fields.join('') : fields;
}

/** Whether a bar stands before the first cell. Spaces before it are indentation, or a column of open cells. */
function fences(rows: readonly string[]): Variant<boolean>[] {
  if (!rows.every((row) => row.trimStart().startsWith('|'))) return [variant(false)];
  const isPadded = rows.every((row) => /^\s*\|( [^|]* \|)+\s*$/.test(row.slice(0, 2000)));
  if (isPadded || rows.some((row) => row.startsWith('|')) || hasGround(rows.map((row) => row.replaceAll('|', ''))))
    return [variant(true)];
  return [variant(false, 0, 'with open cells before the first bar'), variant(true, 1)];
}

function delimitedBy(mark: string, rows: readonly string[], isFenced: boolean): Splitter {
  const dsv = dsvFormat(mark);
  const isClosed =
    mark === '|' &&
    (isFenced || rows.every((row) => row.trimEnd().endsWith('|'))) &&
    !rows.every((row) => /\| {2}$/.test(row));
  const unquote = (field: string): string => field.trim().replace(/^(["'])(.*)\1$/, '$2');
  const parse = (text: string): string[] => {
    // Bars may stand at the ends of a row as well as between its cells.
    const inner = (isClosed ? text.trimEnd().replace(/\|$/, '') : text).slice(isFenced ? text.indexOf('|') + 1 : 0);
    return (dsv.parseRows(inner)[0] ?? []).map((field) => (field.length === 1 ? field.trim() : unquote(field)));
  };
  const table = sampleOf(rows).map(parse);
  const first = table.reduce((least, fields) => Math.min(least, Math.max(0, fields.findIndex(Boolean))), Infinity);
  const filled = (fields: string[]): string[] =>
    fields.slice(Math.min(first, Math.max(0, fields.findIndex(Boolean))), fields.findLastIndex(Boolean) + 1);
  // Where an empty field is an open cell, every field counts. Elsewhere those at the sides are a margin.
  const mayBeOpen = table.some((fields) => fields.includes('') || fields.length !== table[0].length);
  const isPadded =
    (mayBeOpen && !hasGround(table.map((fields) => fields.join('')))) ||
    table.some((fields) => filled(fields).includes(''));
  return { isSeparated: true, isPadded, split: (text) => compact(isPadded ? parse(text) : filled(parse(text))) };
}

function undelimited(all: readonly string[]): Variant<Splitter>[] {
  const rows = sampleOf(all);
  const indent = all.reduce((least, row) => Math.min(least, indentOf(row)), Infinity);
  const spacedRows = all.filter((row) => /\s/.test(row.trim())).length;
  const isGrounded = hasGround(rows);
  const isRectangle = all.every((row) => row.length === all[0].length);
  const fieldsOf = (text: string): string[] => text.match(/\S+/g) ?? [];
  const isCell = (field: string): boolean =>
    /^.$/u.test(field) || (isValue(field) && !/^(0\d|\d{4}|(\d)\2{2,}$)/.test(field));
  const areFields =
    rows.every((row) => fieldsOf(row).every(isCell)) &&
    (spacedRows > 0 || rows.every((row) => /^\s*(true|false|\d\.\d*)\s*$/i.test(row)));
  const isSpaced = areFields && isGrounded;
  // Spaces both separate the cells and are some of them.
  const isAlternate =
    rows.every((row) => !/^(?:..)*?.\S/u.test(row.slice(indent))) &&
    rows.some((row) => (isGrounded ? /\S {3}\S/ : /\S | \S/).test(row));
  // Beside a symbol for open cells, a space in one row of many is a slip.
  const hasBlanks =
    (!isGrounded && (!isRectangle || rows.some((row) => row.includes(' ')))) ||
    spacedRows > Number(all.length > 2) ||
    (isRectangle && rows.some((row) => indentOf(row) > indent));
  // Each mark that stands in an even column makes chance less likely.
  const alternateCost = Math.min(UNLIKELY, 0.38 * rows.join('').replace(/\s/g, '').length);
  const characterCost = isSpaced ? 2 * UNLIKELY : isAlternate ? alternateCost : 0;

  const splitters: Variant<Splitter>[] = [];
  if (isSpaced)
    splitters.push(variant({ isSeparated: true, isPadded: false, split: (text) => compact(fieldsOf(text)) }));
  if (isAlternate) {
    const split = (text: string): Cells =>
      compact(Array.from((isRectangle ? text : text.trimEnd()).slice(indent % 2)).filter((_, i) => i % 2 === 0));
    splitters.push(variant({ isSeparated: false, isPadded: true, split }, 0, 'with spaces between the cells'));
  }
  if (!hasBlanks)
    splitters.push(
      variant({ isSeparated: false, isPadded: false, split: (text) => characters(text.trim()) }, characterCost),
    );
  else {
    // Spaces that end a row are cells only where they make every row as long as the others.
    const split = (text: string): Cells => characters((isRectangle ? text : text.trimEnd()).replace(/^\t+/, ''));
    splitters.push(
      variant(
        { isSeparated: false, isPadded: true, split },
        characterCost,
        ...(isAlternate ? ['with every space a cell'] : []),
      ),
    );
  }
  return splitters;
}

/** Enough rows, from all over, to judge a large text by. */
export function sampleOf(rows: readonly string[]): string[] {
  const every = Math.ceil(rows.reduce((sum, row) => sum + row.length, 1) / 400_000);
  return rows.filter((_, i) => i % every === 0 || i < 2);
}

/** Whether open cells have a symbol of their own: a known one, or a second that is not just an end. */
function hasGround(texts: readonly string[]): boolean {
  const counts = [...tally(texts.join('').slice(0, 1e6).replace(/\s/g, '').toUpperCase())];
  const kinds = counts.filter(([symbol]) => !isMarker(symbol));
  return (
    kinds.filter(([symbol, count]) => count > 1 || /\d/.test(symbol)).length > 1 ||
    kinds.some(([symbol]) => `${OPEN_SYMBOLS}0`.includes(symbol))
  );
}

function characters(text: string): Cells {
  return /[\u{10000}-\u{10ffff}]/u.test(text) ? Array.from(text) : text;
}
