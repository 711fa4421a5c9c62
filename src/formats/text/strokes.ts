// The many ways to draw a thin wall, as one: + for a post, and - and | for the walls.

import { indentOf, type Line } from './lines.ts';

const BOX = /^[\s─-╿]*[─-╿][\s─-╿A-Z]*$/;
const GOES_ACROSS = /[─━═]/;
const GOES_DOWN = /[│┃║┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬╷╻]/;
const OTHER_POSTS = /^\s*([:.])(?:(?:-+| {2,})\1)+$/;

export function withPlainStrokes(source: readonly Line[]): Line[] {
  const hasBars = source.some(({ text }) => text.includes('|'));
  return withRoomLines(source).map(({ number, text }) => {
    const plain = text
      .replace(/[─━═=]/g, '-')
      .replace(/[│┃║]/g, '|')
      .replace(/[┌-╋╒-╰╴-╻]/g, '+');
    const posted = hasBars && OTHER_POSTS.test(plain.trimEnd()) ? plain.replace(/[:.]/g, '+') : plain;
    return { number, text: text.trim() === '' ? text : withPlainDoors(posted.trimEnd()) };
  });
}

/** An arrow in a door says nothing, and a word in it or outside it is the letter of its end. */
function withPlainDoors(text: string): string {
  const letterFor = (words: string): string => {
    const letter = /^\s*(in|start|entr\w+|s)\s*$/i.test(words)
      ? 'S'
      : /^\s*(out|exit|end|finish|goal|[eg])\s*$/i.test(words)
        ? 'E'
        : '';
    const middle = (indentOf(words) + words.trimEnd().length - 1) >> 1;
    return letter && `${' '.repeat(middle)}${letter}`.padEnd(words.length);
  };
  if (!/^\s*\+.*\+$/.test(text) || !text.includes('-')) return letterFor(text).trimEnd() || text;
  return text.replace(
    /(?<=\+)[^-+]{1,5}(?=\+)/g,
    (door) => letterFor(door) || door.replace(/[^ABFP]|\w\w+/g, (marks) => ' '.repeat(marks.length)),
  );
}

/** Box drawing can do without lines for the rooms, as each post shows whether a wall goes down from it. */
function withRoomLines(lines: readonly Line[]): readonly Line[] {
  const isPosts = (line?: Line): boolean => line !== undefined && GOES_ACROSS.test(line.text) && BOX.test(line.text);
  if (!lines.some((line, place) => isPosts(line) && GOES_DOWN.test(line.text) && isPosts(lines[place + 1])))
    return lines;
  return lines.flatMap((line) => {
    if (!BOX.test(line.text)) return line;
    const posts = { ...line, text: line.text.replace(/[│┃║]/g, '+') };
    const rooms = {
      ...line,
      text: line.text.replace(/\S/g, (mark) => (GOES_DOWN.test(mark) ? '|' : /[A-Z]/.test(mark) ? mark : ' ')),
    };
    return GOES_DOWN.test(line.text) ? [posts, rooms] : posts;
  });
}
