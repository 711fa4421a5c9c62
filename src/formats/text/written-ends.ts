// The ends that a text gives as coordinates: by name, or on lines of their own.

import type { Size } from '../../maze/maze.ts';
import type { Counting } from '../counting.ts';
import { END_ROLES, type EndRole, type Sheet, type WrittenEnd } from '../sheet.ts';
import type { Line } from './lines.ts';
import { countsUp } from './ruler.ts';

const NAMES: Readonly<Record<EndRole, string>> = {
  start: 'start|source|src|entrance|entry|begin|init(?:ial)?',
  end: 'end|goal|dest(?:ination)?|dst|target|exit|finish',
};
const SUFFIX = '(?:ing)?(?:[_ ]?(?:pos(?:ition)?|point|cell|node|coord(?:inate)?s?|state|loc(?:ation)?))?';
const TUPLE = String.raw`(\d{1,9})\s*[, ]\s*(\d{1,9})(?:\s*[, ]\s*(\d{1,9}))?(?!\d|\s*,\s*\d|\.\d)`;
const OPENING = String.raw`(?:new )?(?:[\w.]{1,20}(?:\[\])?(?=\s*[([{]))?\s*[([{]{0,2}\s*`;
const AXES = { level: 'level|floor|layer|z', row: 'row|r|y', col: 'col(?:umn)?|c|x' };

const COMMENT = /(?:^|\s)(?:#(?!define)|\/\/|%).*/;

/** `ball = [0, 1]`. Two such places, under whatever names, are the ends. */
const LABELLED = new RegExp(String.raw`(\w{1,30})\W{0,2} ?[=:] ?[([]${TUPLE}[)\]](?!\s*,\s*[([])`, 'g');
const NO_PLACE =
  /dir|delta|move|step|offset|size|shape|dim|colou?r|up|down|left|right|north|south|east|west|^[nsewudlr]$|^d[a-z]$/i;

const BLOCK_COMMENT = /\/\*[^]*?\*\/|"""[^]*?"""/g;
const KEYWORD_ARGUMENTS = /(?<=\w\([^)]{0,80})\b\w+=.*/;
const LAST = String.raw`[a-z][\w.]*(?:\([\w[\]]*\)|\[0\]\.\w+)? ?- ?1`;
const WITH_LAST = new RegExp(
  String.raw`(?<=(?:${NAMES.start}|${NAMES.end})\w* ?= ?[([{])(${LAST}|\d+), ?(${LAST}|\d+)([)\]}])`,
  'i',
);

/** `(len(maze) - 1, 0)` is the last row, counted from 0. */
function withLastPlaces(text: string, { rows, cols }: Size): string {
  return text.replace(WITH_LAST, (all, row: string, col: string, close: string) =>
    all.includes('-')
      ? `${row.includes('-') ? rows - 1 : row}, ${col.includes('-') ? cols - 1 : col}${close} (row, col) from 0`
      : all,
  );
}

/** The assignments of any language, written alike: `name = value`. */
function plainAssignments(text: string): string {
  return text
    .replace(/["']?\b(\d+)(?:\.0+)?\b["']?/g, '$1')
    .replace(/:=|<-/g, '=')
    .replace(/^\s*#define (\w+) /, '$1 = ')
    .replace(/\*\*|`/g, '')
    .replace(/^\s*([SEG])(?=[\s:=]+\(?\d)|\b(from|to)(?=["']?\s*[=:]\s*[([{])/gi, (name) =>
      /s|from/i.test(name) ? 'start' : 'end',
    )
    .replace(/(?<=\w): ?(?!(?:[xyzrc]|row|col|column|level)\b)[a-z][\w.]*(?:[[<][\w, ]*[\]>])? ?=/i, ' =')
    .replace(/(\w+), ?(\w+) ?= ?\(?(\d+), ?(\d+)(?![\d)]*,)\)?/, '$1 = $3; $2 = $4')
    .replace(
      /\b([segt])([rcxy])(?= ?= ?\d)/g,
      (_, end: string, axis: string) => `${end === 's' ? 'start' : 'end'}_${axis}`,
    )
    .replace(/\b(row|col|column|level) (\d)/gi, '$1 = $2');
}

/** `prose` may name them. `others` are the lines that are no part of the maze. */
export function writtenEnds(prose: readonly Line[], others: readonly Line[], size: Size): Sheet['written'] {
  const { levels } = size;
  const plain = prose.map((line) => plainAssignments(withLastPlaces(line.text, size)));
  // A comment or a keyword argument counts only where nothing else gives that end.
  const assignments = plain.map((text) => text.replace(COMMENT, '').replace(KEYWORD_ARGUMENTS, '')).join('\n');
  const texts = [assignments.replace(BLOCK_COMMENT, (comment) => comment.replace(/./g, '')), plain.join('\n')];
  const fits = (numbers: readonly number[]): boolean => numbers.length === 3 || (numbers.length === 2 && levels === 1);
  const stated = statedCounting(texts[1]);
  const lineAt = (text: string, index: number): number => prose[text.slice(0, index).split('\n').length - 1].number;
  const named = (role: EndRole): WrittenEnd | undefined =>
    texts.flatMap((text) => {
      const found =
        asPair(text, role, ASSIGNED) ?? asTuple(text, role) ?? byAxes(text, role) ?? asPair(text, role, PASSED);
      if (!found || !fits(found.numbers)) return [];
      return {
        ...stated,
        ...found,
        line: lineAt(text, found.index),
        isNamed: true,
      };
    })[0];
  const [start, end] = END_ROLES.map(named);
  if (start || end) return { start, end };

  const isSize = (numbers: readonly number[]): boolean => String(numbers.slice(-2)) === `${size.rows},${size.cols}`;
  const labelled = [...texts[0].matchAll(LABELLED)]
    .map((match) => ({
      ...stated,
      line: lineAt(texts[0], match.index),
      numbers: matchOf(match, 2)!.numbers,
      name: match[1],
    }))
    .filter(({ name, numbers }) => fits(numbers) && !isSize(numbers) && !NO_PLACE.test(name));
  if (labelled.length === 2) return { start: labelled[0], end: labelled[1] };

  // One line with both, or a line each. Of several queries, the first.
  const bare = others.flatMap(({ number, text: each }) =>
    /^[\d\s,;()[\]>-]+$/.test(each) && /\d\D+\d/.test(each) && !countsUp(each.replace(/[[\]]/g, ''), 3)
      ? [{ line: number, numbers: each.match(/\d+/g)!.map(Number) }]
      : [],
  );
  const length = levels === 1 ? 2 : 3;
  const both = bare.find(({ numbers }) => numbers.length === 2 * length);
  const halves = both && [0, length].map((from) => ({ ...both, numbers: both.numbers.slice(from, from + length) }));
  const singles = bare.filter(({ numbers }) => numbers.length === length);
  const [first, second] = halves ?? singles.slice(singles.length > 2 && isSize(singles[0].numbers) ? 1 : 0);
  return second && { start: { ...stated, ...first }, end: { ...stated, ...second } };
}

type Match = Pick<WrittenEnd, 'numbers' | 'isColumnFirst'> & { readonly index: number };

function statedCounting(text: string): Partial<Counting> {
  const base = /\) from ([01])\b|\b([01])-(?:based|indexed)/i.exec(text)?.slice(1).join('');
  const order = /\((?:level, ?)?(row), ?col(?:umn)?\) from/i.test(text) ? { isColumnFirst: false } : {};
  return { ...(base && { base: Number(base) as 0 | 1 }), ...order };
}

function matchOf(match: RegExpExecArray | null, from: number = 1): Match | undefined {
  return match
    ? {
        numbers: match
          .slice(from, from + 3)
          .filter(Boolean)
          .map(Number),
        index: match.index,
      }
    : undefined;
}

/** `start = [0, 3]`, `"end": [4, 4]`, `Start at (1, 1)`. */
function asTuple(text: string, role: EndRole): Match | undefined {
  return matchOf(
    new RegExp(
      String.raw`(?<!\p{L})(?:${NAMES[role]})${SUFFIX}["']?(?:\[\d?\])?[ \t]*(?:[:=,]|is at|is|at)?\s*${OPENING}${TUPLE}`,
      'iu',
    ).exec(text),
  );
}

/** `start, end = (0, 0), (4, 4)`. */
const ASSIGNED = String.raw`(?:${NAMES.start}), ?(?:${NAMES.end}) ?= ?[([]${TUPLE}[)\]], ?[([]${TUPLE}`;
/** `from (0, 0) to (4, 4)`, or `solve(maze, (0, 0), (4, 4))`. */
const PASSED = String.raw`(?:\bfrom|\w\(\w+,) ?[([]${TUPLE}[)\]](?:,| to) ?[([]${TUPLE}`;

function asPair(text: string, role: EndRole, pair: string): Match | undefined {
  return matchOf(new RegExp(pair, 'i').exec(text), role === 'start' ? 1 : 4);
}

/** `"start": {"x": 1, "y": 2}`, `Start: row 1, column 2`, or `startRow = 1` and `start_col = 2`. */
function byAxes(text: string, role: EndRole): Match | undefined {
  const matches = Object.values(AXES).map((axis) =>
    new RegExp(
      String.raw`(?<!\p{L})(?:${NAMES[role]})${SUFFIX}(?:[_.]?|["']?\s*[:=]\s*(?:\w{0,12}[{(][^})]{0,60}?|[^\n{(]{0,30}?)(?<!\w))(${axis})["']?\s*[:=]\s*(\d{1,9})`,
      'iu',
    ).exec(text),
  );
  const [, row, col] = matches;
  if (!row || !col) return undefined;
  const numbers = matches.flatMap((match) => (match ? Number(match[2]) : []));
  // Programs index by [x][y] about as often as they mean x to go across.
  return {
    numbers: /y/i.test(row[1]) ? numbers.toReversed() : numbers,
    index: row.index,
    ...(!/y/i.test(row[1]) && { isColumnFirst: false }),
  };
}
