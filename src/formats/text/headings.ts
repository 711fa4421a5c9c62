import type { Line } from './lines.ts';
import type { Table } from './table.ts';

export const LEVEL_WORD = /level|floor|layer|store?y|slice|plane|depth|deck|\bz\s*[=:]|\(:,:,\d/i;
export const MAZE_WORD = /maze|case|example|test|puzzle|dungeon|solution|solved|answer|output|visited/i;
/** "L1", "2F", "# 1", "[0]", "// z0". */
export const SHORT_HEADING = /^\s*[#/[]{0,3}\s?(?:\p{L}\s?\d{1,3}|\d{1,3}\p{L}?)[\s:\]]{0,4}$/u;

/** Levels in the order of their headings' numbers, if each has its own. */
export function sortByHeading<Level>(
  levels: readonly Level[],
  headingOf: (level: Level) => string | undefined,
): Level[] {
  const numbered = levels.map((level) => ({ level, number: Number(/\d+/.exec(headingOf(level) ?? '')?.[0]) }));
  const areDistinct = new Set(numbered.map(({ number }) => number)).size === levels.length;
  if (areDistinct && numbered.every(({ number }) => number >= 0)) numbered.sort((a, b) => a.number - b.number);
  return numbered.map(({ level }) => level);
}

/** Flat tables that each stand under a heading such as "Level 2" are the levels of one maze. */
export function stackUnderHeadings(tables: readonly Table[], lines: readonly Line[]): readonly Table[] {
  const headingOf = ({ levels: [[{ line }]] }: Table): string | undefined =>
    lines
      .slice(Math.max(0, line - 4), line - 1)
      .findLast(({ text }) => LEVEL_WORD.test(text) && !/\w\s*=\s*[[{(]/.test(text))?.text;
  const [first] = tables;
  const isLevel = (table: Table): boolean =>
    table.levels.length === 1 &&
    table.cols === first.cols &&
    table.levels[0].length === first.levels[0].length &&
    headingOf(table) !== undefined;
  if (tables.length < 2 || !tables.every(isLevel)) return tables;
  return [{ ...first, levels: sortByHeading(tables, headingOf).map(({ levels }) => levels[0]) }];
}
