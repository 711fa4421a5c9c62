// What may stand around the rows and hide them: labels, a frame, the other fields of a spreadsheet.

import { spellSymbol } from '../symbols.ts';
import type { Variant } from '../variant.ts';
import { LEVEL_WORD } from './headings.ts';
import { withoutLabels } from './labels.ts';
import type { Line } from './lines.ts';

const FRAME = /^\s*[+┌└╔╚╭╰][-─═=]+[+┐┘╗╝╮╯]\s*$/;
const FRAMED = /^\s*[|│║]([^|│║]+)[|│║]\s*$/;
const LONE_FIELD = /^([,;\t]*)"?([^,;\t"]{2,})"?[,;\t]*$/;

const BOXED = /^\s*(?:\[.\] ?){2,400}$/;
const BIT_LITERAL = /^\s*(?:0b|B)([01]{3,})\s*,?\s*$/;

/** Notations for a whole line: the sign by which two lines or more show that a text uses one, and the plain form. */
const NOTATIONS: readonly (readonly [sign: RegExp, plain: (text: string) => string])[] = [
  // Two brackets are a wall twice as wide as a character.
  [/^[\sSE]*(?:\[\][\sSE]*){2,400}$/, (text) => text.replaceAll('[]', '██')],
  // "[S][ ][#]"
  [BOXED, (text) => (BOXED.test(text) ? text.replace(/\[(.)\] ?/g, (_, cell: string) => cell.trim() || '.') : text)],
  [BIT_LITERAL, (text) => text.replace(BIT_LITERAL, '$1')],
  // LaTeX, and the heading of a level as R prints it.
  [/^\s*\S & \S\s*(&|\\\\|$)/, (text) => text.replace(/\s*\\\\.*/, '').replaceAll(' & ', ',')],
  [/^, , \d+$/, (text) => text.replace(/^, , (?=\d+$)/, 'Level ')],
  [
    /^(?=.*[,;\t])[\s,;]*(?:(?:wall|open|start|end|goal|finish|exit)(?:[,;\t]+|$)){1,400}$/i,
    (text) => text.replace(/(?<=^|[,;\t])\p{L}{3,6}(?=$|[,;\t])/gu, spellSymbol),
  ],
];

export function rewritesOf(source: Line[]): Variant<Line[]>[] {
  const used = NOTATIONS.filter(([sign]) => source.filter(({ text }) => sign.test(text)).length > 1);
  const plain = used.reduce(
    (lines, [, rewrite]) => lines.map((line) => ({ ...line, text: rewrite(line.text) })),
    source,
  );
  return withoutLabels(withoutOtherFields(withoutFrames(oneBelowAnother(plain))));
}

/** Levels may stand side by side, each under its heading, with blank columns between them. */
function oneBelowAnother(lines: readonly Line[]): Line[] {
  const stacked: Line[] = [];
  for (let top = 0; top < lines.length; top++) {
    const headings = LEVEL_WORD.test(lines[top].text) ? lines[top].text.trim().split(/ {2,}/) : [];
    let end = top + 1;
    while (headings.length > 1 && lines[end]?.text.trim()) end++;
    const rows = lines.slice(top + 1, end);
    const ink = rows.reduce(
      (marks, { text }) => text.padEnd(marks.length).replace(/ /g, (_, at: number) => marks[at] ?? ' '),
      '',
    );
    const columns = [...ink.matchAll(/\S+(?: \S+)*/g)];
    if (
      columns.length < 2 ||
      columns.length !== headings.length ||
      !headings.every((heading) => LEVEL_WORD.test(heading))
    ) {
      stacked.push(lines[top]);
      continue;
    }
    columns.forEach(({ index, 0: { length } }, level) => {
      stacked.push({ ...lines[top], text: headings[level] });
      for (const row of rows) stacked.push({ ...row, text: row.text.slice(index, index + length) });
    });
    top = end - 1;
  }
  return stacked;
}

function withoutFrames(source: readonly Line[]): Line[] {
  const lines = [...source];
  for (let top = 0; top < lines.length; top++) {
    if (!FRAME.test(source[top].text)) continue;
    let bottom = top + 1;
    while (FRAMED.test(lines[bottom]?.text ?? '')) bottom++;
    if (bottom === top + 1 || !FRAME.test(lines[bottom]?.text ?? '')) continue;
    const inner = lines.slice(top + 1, bottom).map(({ text }) => FRAMED.exec(text)![1]);
    // The frame says exactly how far the open cells reach.
    const all = inner.join('\n');
    const areSpacesCells = !/[._\d]/.test(all) && (/\S\S/.test(all) || (all.match(/\S(?= \S)/g)?.length ?? 0) < 3);
    inner.forEach(
      (text, i) =>
        (lines[top + 1 + i] = { ...lines[top + 1 + i], text: areSpacesCells ? text.replaceAll(' ', '.') : text }),
    );
    for (const edge of [top, bottom]) lines[edge] = { ...lines[edge], text: '' };
    top = bottom - 1;
  }
  return lines;
}

/** A spreadsheet with each whole row in one field. */
function withoutOtherFields(lines: Line[]): Line[] {
  const filled = lines.filter(({ text }) => /[^\s,;]/.test(text));
  const before = LONE_FIELD.exec(filled.at(-1)?.text ?? '')?.[1];
  if (before === undefined || !filled.every(({ text }) => LONE_FIELD.exec(text)?.[1] === before)) return lines;
  return lines.map((line) => ({ ...line, text: LONE_FIELD.exec(line.text)?.[2] ?? line.text.replace(/[,;]/g, '') }));
}
