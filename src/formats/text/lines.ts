import { MazeError } from '../../maze/error.ts';
import { formatNumber } from '../../maze/words.ts';
import type { Bytes } from '../bytes.ts';

const MOST_LINES = 2 ** 21;

export interface Line {
  /** From 1, as an editor shows it. */
  readonly number: number;
  readonly text: string;
}

export function* eachLine(bytes: Bytes): Generator<Line, void> {
  // Web pages and word processors add odd spaces, wide digits, invisible marks and curly quotes to what is copied from them.
  const text = new TextDecoder()
    .decode(bytes)
    .normalize('NFKC')
    .replace(/[\u200b\ufeff]|\ufe0f/g, '')
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'");
  let number = 1;
  let from = 0;
  for (const end of text.matchAll(/\r\r?\n|[\r\n\u2028\u0085]|$/g)) {
    yield { number: number++, text: text.slice(from, end.index) };
    from = end.index + end[0].length;
  }
}

export function linesOf(bytes: Bytes): Line[] {
  const lines: Line[] = [];
  for (const line of eachLine(bytes)) {
    if (lines.push(line) > MOST_LINES) {
      throw new MazeError(`The text is too large: the limit is ${formatNumber(MOST_LINES)} lines.`);
    }
  }
  return lines;
}

export function isFence(text: string): boolean {
  return /^\s*(```|~~~)\w*\s*$/.test(text);
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

/** The note for lines that held something other than the maze. */
export function skippedNote(numbers: readonly number[]): string[] {
  if (numbers.length === 0) return [];
  const more = numbers.length > 6 ? ` and ${formatNumber(numbers.length - 6)} more` : '';
  return [`Skipped line${numbers.length > 1 ? 's' : ''} ${numbers.slice(0, 6).join(', ')}${more}.`];
}
