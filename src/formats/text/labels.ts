import type { Line } from './lines.ts';
import { countsUp } from './ruler.ts';

/** "3", "Row 3:", "r3,", "| **3** |", "[3,]" or "C", and the mark that ends it. */
const LABEL =
  /^[\s|]*["*[]{0,2}(?:(\p{L}{2,6}[ _]?|[ryi])?(\d+)|([A-Z]))(?:["*]{1,2}|,\])?(?:( ?[:)>]|\.(?= ))|\s*(?=\|)|\s?[,;\t]|(?= ))/iu;

interface Label {
  readonly value: number;
  /** Its word, or that it is a letter. */
  readonly style: string;
  readonly isPunctuated: boolean;
  readonly rest: string;
}

/** Takes away row labels that count up or down, and the ruler above them. */
export function removeLabels(source: readonly Line[]): { lines: Line[]; notes: string[] } {
  const lines = [...source];
  const labels = lines.map(({ text }) => labelOn(text));
  let found = false;
  for (let first = 0, end = 1; first < lines.length; first = end++) {
    const head = labels[first];
    if (!head) continue;
    const step = (labels[first + 1]?.value ?? NaN) - head.value;
    const follows = (label: Label | null | undefined): boolean =>
      label?.style === head.style && label.value === head.value + step * (end - first);
    while (Math.abs(step) === 1 && follows(labels[end])) end++;
    const run = labels.slice(first, end) as Label[];

    const above = first - (/^[\s|:+=-]+$/.test(lines[first - 1]?.text ?? '') ? 2 : 1);
    const hasRuler = run.length > 1 && isRulerOver(lines[above]?.text ?? '', head.rest);
    if (Math.min(head.value, run.at(-1)!.value) > 1 || !(hasRuler || areLabels(run))) continue;
    run.forEach(({ rest }, i) => (lines[first + i] = { ...lines[first + i], text: rest }));
    if (hasRuler) lines[above] = { ...lines[above], text: '' };
    found = true;
  }
  return { lines, notes: found ? ['The first column was taken as row labels.'] : [] };
}

function labelOn(text: string): Label | null {
  const match = LABEL.exec(text.slice(0, 60));
  const rest = text.slice(match?.[0].length);
  if (!match || rest.trim() === '') return null;
  const [, word = '', number, letter, punctuation] = match;
  const value = letter ? Number.parseInt(letter, 36) - 10 : Number(number);
  // "0. 1. 0." is a row of floats.
  return {
    value,
    style: letter ? 'letter' : word.toLowerCase(),
    isPunctuated: Boolean(punctuation) && (punctuation !== '.' || !/\d/.test(rest)),
    rest,
  };
}

/** A short count such as 0, 1, 2 can be cells in a table of numbers, and A and B can be the ends. */
function areLabels(run: readonly Label[]): boolean {
  const [{ style, isPunctuated }] = run;
  if (run.length === 1) return style.startsWith('row') || (isPunctuated && style === '');
  if (run.length >= 4 || isPunctuated) return true;
  return style !== 'letter' && (style !== '' || !run.some(({ rest }) => /\d/.test(rest)));
}

/** A ruler over labelled rows begins with an empty corner, and has a mark for each cell. */
function isRulerOver(line: string, row: string): boolean {
  const countOf = (text: string): number => {
    const fields = text.replace(/\[,|\]/g, '').match(/[^\s,;|]+/g) ?? [];
    return fields.length === 1 ? fields[0].length : fields.length;
  };
  return /^[\s,;|]/.test(line) && countsUp(line.replace(/\[,|\]/g, ''), 2) && countOf(line) === countOf(row);
}
