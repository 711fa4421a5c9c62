// What people put around a row: quotes, comments and row numbers.

import { countsUp } from './ruler.ts';
import type { Line } from './lines.ts';

const OPENING = /^(?:[^=]{1,80}=\s{0,9})?(?:[a-z]?(?:"""|''')|`(?!`))\\?|^[^=]{1,80}=\s{0,9}[[{(]/;
const CLOSING = /(?:"""|'''|(?<!`)`|[\]}])[\w.();, ]{0,40}$/;
const QUOTED = /^(?:[^="']{1,80}=)?[\s+(]*(["'])([^"']*?)(?:\\n)?\1[\s,+;)\\]*$/;
const COMMENT = /(?<=\S)\s{1,40}(?:\/\/|<-|←|# \p{L}{3}(?<![xosabegfp]{3})).*$/iu;
const LABEL = /^\s*"?(\p{L}{1,6}[ _]?)?(\d+)"?(?:\s?([:)>])|\s?[|,;\t]|(?= ))/u;

export function removeTrimmings(lines: readonly Line[]): Line[] {
  const bare = lines.map(({ number, text }) => {
    const code = text.replace(COMMENT, '');
    return { number, text: QUOTED.exec(code)?.[2] ?? code.replace(OPENING, '').replace(CLOSING, '') };
  });
  const labels = bare.map(({ text }) => LABEL.exec(text));
  for (let first = 0, end = 1; first < bare.length; first = end++) {
    const valueAt = (place: number): number => Number(labels[place]?.[2]);
    const step = valueAt(first + 1) - valueAt(first);
    while (Math.abs(step) === 1 && valueAt(end) - valueAt(end - 1) === step) end++;
    if (!(Math.min(valueAt(first), valueAt(end - 1)) <= 1)) continue;
    const rests = bare.slice(first, end).map(({ text }, i) => text.slice(labels[first + i]![0].length));
    if (!areRowNumbers(labels[first]!, rests, bare[first - 1]?.text ?? '')) continue;
    rests.forEach((text, i) => (bare[first + i] = { ...bare[first + i], text }));
  }
  return bare;
}

/** In a table of numbers a short count such as 0, 1, 2 can be cells, so it takes more to call it row numbers. */
function areRowNumbers([, word, , colon]: RegExpExecArray, rests: readonly string[], above: string): boolean {
  if (rests.some((rest) => rest.trim() === '')) return false;
  if (rests.length === 1) return /^row/i.test(word ?? '') || (colon !== undefined && word === undefined);
  const underRuler = /^[\s,;]/.test(above) && sameWidth(above, rests[0]) && countsUp(above, 2);
  return Boolean(word ?? colon) || rests.length >= 4 || underRuler || !rests.some((rest) => /\d/.test(rest));
}

function sameWidth(ruler: string, rest: string): boolean {
  const fields = (text: string): number => text.match(/[^\s,;]+/g)?.length ?? 0;
  return fields(ruler) === fields(rest);
}
