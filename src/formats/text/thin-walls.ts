// Mazes whose walls are lines between rooms. R × C rooms become (2R + 1) × (2C + 1) cells, and posts are always walls.

import { MazeError } from '../../maze/error.ts';
import { indentOf, type Line, skippedNote } from './lines.ts';
import { commonest, type Row, type Table } from './table.ts';

const FORMAT = 'a maze with thin walls';
const POSTS = /^\s*([+o])[-\sA-Z*.][-+o\sA-Z*.]*\1$/;
const ROOF = /^\s*_[_ ]*$/;

export function findThinWalls(source: readonly Line[]): Table[] | null {
  const lines = source.map(({ number, text }) => ({ number, text: plainStrokes(text).trimEnd() }));
  const tables = withPosts(lines) ?? withUnderscores(lines);
  if (!tables) return null;
  const used = new Set(tables.flatMap(({ levels }) => levels[0].map(({ line }) => line)));
  const notes = skippedNote(
    lines.filter(({ number, text }) => text !== '' && !used.has(number)).map(({ number }) => number),
  );
  return tables.map((table) => ({ ...table, notes }));
}

function plainStrokes(text: string): string {
  return text
    .replace(/[─━═]/g, '-')
    .replace(/[│┃║]/g, '|')
    .replace(/[┌-╋╒-╬╴-╷]/g, '+');
}

function tableOf(rows: Row[]): Table {
  return { levels: [rows], cols: commonest(rows.map(({ cells }) => cells.length)), format: FORMAT, notes: [] };
}

/** `+---+` or `o---o`: lines of posts and lines of rooms take turns. */
function withPosts(lines: readonly Line[]): Table[] | null {
  const textAt = (place: number): string => lines[place]?.text ?? '';
  // Box drawing shows a post in an unbroken side wall as plain wall.
  const isPosts = (place: number): boolean => /^\s*[+o|]/.test(textAt(place)) && !/\p{L}{3}/u.test(textAt(place));
  const isClosed = (place: number): boolean => (textAt(place).trim().match(/\s+/g)?.length ?? 0) <= 1;
  const endsAt = (place: number): boolean =>
    !isPosts(place + 2) || (!textAt(place + 1).includes('|') && isClosed(place) && isClosed(place + 2));

  const tables: Table[] = [];
  for (let top = 0; top < lines.length; top++) {
    const roof = textAt(top);
    if (!POSTS.test(roof) || !roof.includes('-') || !isPosts(top + 2)) continue;
    let bottom = top + 2;
    while (!endsAt(bottom)) bottom += 2;
    const body = lines.slice(top, bottom + 1);
    // A grid of # in a frame, or in a ruled table, has thick walls.
    if (!body.some(({ text }) => /[#%█]/.test(text))) {
      const open = lines.slice(bottom, bottom + 2).findLast(({ text }) => /^\s*\|/.test(text));
      if (open) throw new MazeError(`The maze stops on line ${open.number}, with no wall below that row.`);
      const left = indentOf(roof);
      const pitch = pitchOf(body, left);
      tables.push(tableOf(body.map((line, i) => rowOf(line, i % 2 === 0, left, pitch, roof.length))));
    }
    top = bottom;
  }
  return tables.length > 0 ? tables : null;
}

/** The distance from one post to the next. */
function pitchOf(body: readonly Line[], left: number): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  const post = body[0].text[left];
  let pitch = body[0].text.length - 1 - left;
  for (const { text } of body.filter((_, i) => i % 2 === 0)) {
    for (let at = text.indexOf(post, left); at >= 0; at = text.indexOf(post, at + 1)) pitch = divisor(pitch, at - left);
  }
  return pitch;
}

function rowOf({ number, text }: Line, ofPosts: boolean, left: number, pitch: number, width: number): Row {
  const cells: string[] = [];
  const misaligned = pitch < 2 || text.length > width || (ofPosts && text.length < width);
  for (let at = left; at < width; at += pitch) {
    cells.push(ofPosts || text[at] === '|' ? '#' : markerIn(text[at] ?? ''));
    const between = text.slice(at + 1, at + pitch);
    if (misaligned || between.includes('|'))
      throw new MazeError(`The walls on line ${number} do not line up with the posts.`);
    if (at + 1 < width) cells.push(ofPosts && between.includes('-') ? '#' : markerIn(between));
  }
  return { line: number, cells };
}

function markerIn(text: string): string {
  return /[SAPEGFB]/i.exec(text)?.[0] ?? '.';
}

/** `|_|_ |`: each line holds the rooms and the wall below them. */
function withUnderscores(lines: readonly Line[]): Table[] | null {
  const isRooms = (line?: Line): boolean =>
    line !== undefined && /^[\s|_SAPEGFB]+$/.test(line.text) && line.text.includes('|');
  const top = lines.findIndex(({ text }, i) => ROOF.test(text) && isRooms(lines[i + 1]));
  if (top < 0) return null;
  let bottom = top + 1;
  while (isRooms(lines[bottom + 1])) bottom++;
  const body = lines.slice(top + 1, bottom + 1);
  const left = body.reduce((least, { text }) => Math.min(least, indentOf(text)), Infinity);
  const width = body.reduce((most, { text }) => Math.max(most, text.length - left), 0);
  const rowFrom = ({ number, text }: Line, cellOf: (mark: string, isRoom: boolean) => string): Row => ({
    line: number,
    cells: Array.from(text.slice(left, left + width).padEnd(width), (mark, col) => cellOf(mark, col % 2 === 1)),
  });
  const below = (line: Line): Row => rowFrom(line, (mark, isRoom) => (!isRoom || mark === '_' ? '#' : '.'));
  const beside = (line: Line): Row =>
    rowFrom(line, (mark, isRoom) => {
      if (mark === '|' && isRoom) throw new MazeError(`The walls on line ${line.number} do not line up with the rest.`);
      return mark === '|' ? '#' : markerIn(mark);
    });
  return [tableOf([below(lines[top]), ...body.flatMap((line) => [beside(line), below(line)])])];
}
