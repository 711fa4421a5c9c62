// JSON that needs no search for its maze: one large array, or a Tiled map. The platform's parser also needs far less memory.

import { MazeError } from '../../maze/error.ts';
import { checkSize } from '../../maze/limits.ts';
import type { Size } from '../../maze/maze.ts';
import { quote } from '../../maze/words.ts';
import { Alphabet, type Sheet } from '../sheet.ts';
import { CLEAR_LEAD, variant, type Variant } from '../variant.ts';
import { linesOf } from './lines.ts';
import { withWhatTextSays } from './other-lines.ts';
import { ARRAY } from './table.ts';

import * as v from 'valibot';

const Side = v.pipe(v.number(), v.integer(), v.minValue(1));
const Layer = v.object({
  name: v.fallback(v.optional(v.string(), ''), ''),
  width: v.optional(Side),
  data: v.union([v.array(v.number()), v.string()]),
});
const TiledMap = v.object({ width: v.optional(Side), layers: v.array(v.unknown()) });
const WALL_LAYER = /wall|colli|obstacle|block|solid/i;
/** The top four bits of a tile say how it is flipped. */
const TILE_BITS = 0x0fffffff;

/** Below this, an array goes the general way, which knows its lines. */
const LARGE_ARRAY = 200_000;
/** More text than this around it may hold another maze. */
const MAX_PROGRAM = 20_000;

/** Null for any other text, and for an array with a fault, which is better reported by its line. */
export function readJson(text: string, limit: number): Variant<Sheet[]>[] | null {
  const isTiled = /"layers"\s*:\s*\[\s*\{/.test(text) && /"data"\s*:/.test(text);
  if (isTiled) {
    const map = parsed(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1).replace(/^\s*\/\/.*|"(\d+)"/gm, '$1'));
    return readTiled(map, limit);
  }
  return text.length > LARGE_ARRAY ? readLargeArray(text, limit) : null;
}

/** Alone or in a program, whose other lines may still give the ends and a legend. */
function readLargeArray(text: string, limit: number): Variant<Sheet[]>[] | null {
  const from = text.search(/[[{]\s*[[{][\s[{]*(?:\d|true|false)(?:[\s\d,[\]{}]|true|false){2000}/i);
  const to = from < 0 ? 0 : endOfBrackets(text, from);
  if (to === 0 || text.length - (to - from) > MAX_PROGRAM) return null;
  const array = text.slice(from, to);
  const sheet = readArray(parsed(array.toLowerCase().replaceAll('{', '[').replaceAll('}', ']')), limit);
  if (!sheet) return null;
  const before = linesOf(text.slice(0, from));
  let skipped = before.length - 1;
  for (let at = array.indexOf('\n'); at >= 0; at = array.indexOf('\n', at + 1)) skipped++;
  const after = linesOf(text.slice(to)).map((line) => ({ ...line, number: line.number + skipped }));
  return [variant(withWhatTextSays([sheet], [{ format: ARRAY }], [...before, ...after]))];
}

/** Just past the bracket that closes the one at `from`, or 0. */
function endOfBrackets(text: string, from: number): number {
  for (let at = from, depth = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '[' || mark === '{') depth++;
    else if ((mark === ']' || mark === '}') && --depth === 0) return at + 1;
  }
  return 0;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.replace(/,(?=\s*[\]}])|;\s*$/g, ''));
  } catch {
    return null;
  }
}

function readArray(json: unknown, limit: number): Sheet | null {
  if (!Array.isArray(json)) return null;
  const levels = (Array.isArray((json as unknown[][])[0][0]) ? json : [json]) as unknown[][][];
  const size = { levels: levels.length, rows: levels[0].length, cols: levels[0][0].length };
  // Numbers from 10 are likelier wall flags, which the general way knows.
  const isCell = (cell: unknown): boolean => (Number.isInteger(cell) && Number(cell) < 10) || typeof cell === 'boolean';
  const isList = (list: unknown, length: number): boolean => Array.isArray(list) && list.length === length;
  const isPlain = levels.every(
    (rows) => isList(rows, size.rows) && rows.every((row) => isList(row, size.cols) && row.every(isCell)),
  );
  return isPlain && size.cols > 0 ? sheetOfValues(size, levels.flat(2), ARRAY, limit) : null;
}

function readTiled(json: unknown, limit: number): Variant<Sheet[]>[] | null {
  if (!v.is(TiledMap, json)) throw new MazeError('This Tiled map is damaged or cut short.');
  const layers = json.layers.flatMap((layer) => (v.is(Layer, layer) ? [v.parse(Layer, layer)] : []));
  if (layers.length === 0) return null;
  return layers.map(({ name, width: cols = json.width, data }) => {
    if (typeof data === 'string' || !cols || data.length % cols > 0) {
      throw new MazeError(
        'Expected a Tiled layer as a list of numbers with its width. In Tiled, set the layer format to CSV.',
      );
    }
    const tiles = data.map((tile) => tile & TILE_BITS);
    const sheet = sheetOfValues({ levels: 1, rows: data.length / cols, cols }, tiles, 'a Tiled map', limit);
    // On a layer of walls, every tile is one and 0 is no tile.
    const isWalls = WALL_LAYER.test(name) && tiles.includes(0);
    const symbols = sheet.symbols.map((symbol) => ({
      ...symbol,
      role: isWalls ? (symbol.text === '0' ? ('open' as const) : ('wall' as const)) : null,
    }));
    return variant(
      [{ ...sheet, symbols }],
      isWalls ? 0 : symbols.length > 1 ? CLEAR_LEAD : 2 * CLEAR_LEAD,
      ...(layers.length > 1 ? [`the layer ${quote(name)}`] : []),
    );
  });
}

function sheetOfValues(size: Size, values: readonly unknown[], format: string, limit: number): Sheet {
  const codes = new Uint8Array(checkSize(size, limit));
  const alphabet = new Alphabet<unknown>(String);
  for (let cell = 0; cell < codes.length; cell++) codes[cell] = alphabet.add(values[cell]);
  return { ...size, codes, symbols: alphabet.symbols, format, notes: [] };
}
