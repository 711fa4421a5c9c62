import { type Variant, variant } from '../variant.ts';
import type { Line } from './lines.ts';
import { NUMBERS } from './prices.ts';
import { countsUp } from './ruler.ts';

/** "3", "Row 3:", "r3,", "| **3** |", "[3,]" or "C", and the mark that ends it. */
const LABEL =
  /^[\s|]*["*[]{0,2}(?:(\p{L}{2,6}[ _]?|[ryi])?(\d+)|([A-Z]))(?:["*]{1,2}|,\])?(?:( ?[:)>]|\.(?= ))|\s*(?=\|)| ?[,;\t]|(?= ))/iu;

interface Label {
  readonly value: number;
  /** Its word, or that it is a letter. */
  readonly style: string;
  readonly isPunctuated: boolean;
  readonly rest: string;
}

/** With and without the row labels, which count up or down, and the ruler above them. */
export function withoutLabels(source: Line[]): Variant<Line[]>[] {
  const lines = [...source];
  const labels = lines.map(({ text }) => labelOn(text));
  let evidence = -Infinity;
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
    const areSure = hasRuler || areLabels(run);
    if (Math.min(head.value, run.at(-1)!.value) > 1 || !(areSure || isWholeColumn(run, [lines[first - 1], lines[end]])))
      continue;
    // A column that the ruler does not name is no part of the maze.
    const spare = hasRuler ? /[,;\t]*$/.exec(lines[above].text)![0] : '';
    run.forEach(
      ({ rest }, i) =>
        (lines[first + i] = {
          ...lines[first + i],
          text: rest.endsWith(spare) ? rest.slice(0, rest.length - spare.length) : rest,
        }),
    );
    if (hasRuler) lines[above] = { ...lines[above], text: '' };
    evidence = Math.max(evidence, areSure ? NUMBERS.sureLabelsAsCells : -NUMBERS.shortCountAsLabels);
  }
  if (evidence === -Infinity) return [variant(source)];
  return [
    variant(lines, Math.max(0, -evidence), 'with the first column as labels'),
    variant(source, Math.max(0, evidence), 'with the first column as cells'),
  ];
}

function isWholeColumn(run: readonly Label[], around: readonly (Line | undefined)[]): boolean {
  return (
    run.length === 3 &&
    run[0].style === '' &&
    around.every((line) => !line?.text.trim()) &&
    run.every(({ rest }) => !/[2-9]/.test(rest))
  );
}

function labelOn(text: string): Label | null {
  const match = LABEL.exec(text.slice(0, 60));
  const rest = text.slice(match?.[0].length);
  if (!match || (rest.trim() === '' && !rest.includes('\t'))) return null;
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

/** A ruler over labelled rows begins with a corner, empty or with a word, and has a mark for each cell. */
function isRulerOver(text: string, row: string): boolean {
  const line = text.replace(/^\p{L}[\p{L}/\\]+(?=[,;\t])/u, '');
  const countOf = (text: string): number => {
    const fields = text.replace(/\[,|\]/g, '').match(/[^\s,;|]+/g) ?? [];
    return fields.length === 1 ? fields[0].length : fields.length;
  };
  return (
    /^[\s,;|]/.test(line) &&
    countsUp(line.replace(/\[,|\]/g, ''), 2) &&
    (countOf(line) === countOf(row) || line.split(/[,;\t]/).length === row.split(/[,;\t]/).length + 1)
  );
}
