import { MazeError } from '../../maze/error.ts';
import { quote } from '../../maze/words.ts';
import { type Dialect, widthOf } from './dialect.ts';
import { LEVEL_WORD, MAZE_WORD, SHORT_HEADING, sortByHeading } from './headings.ts';
import type { KindedLine } from './kinds.ts';
import { withoutMargin } from './margin.ts';
import type { Part } from './sizes.ts';
import type { Row, Table } from './table.ts';

/** Rows that stand together, and the lines between them and the rows before. */
interface Block {
  readonly gap: KindedLine[];
  readonly rows: KindedLine[];
}

/** Fewer single rows than this, with empty lines between, are as likely to be a tiny stack. */
const FEWEST_SPACED_ROWS = 4;
/** The line under a Markdown table's first row parts nothing either. */
const COMMENT = /^\s*(#|\/\/|%|--|\|[-:| ]+$)/;

/** Groups a part's rows into levels, and the levels into mazes. */
export function toTables({ lines, declared }: Part, dialect: Dialect): Table[] {
  const blocks = blocksOf(lines);
  const tableOf = (levels: KindedLine[][], notes: string[]): Table => {
    const toRow = ({ number, text }: KindedLine): Row => ({ line: number, cells: dialect.split(text) });
    const cols = widthOf(
      levels.flat().map(({ text }) => text),
      dialect,
    );
    const table = {
      levels: levels.map((rows) => rows.map(toRow)),
      cols,
      padded: dialect.padded,
      format: dialect.separated ? 'a table' : 'a character grid',
      notes,
    };
    return dialect.separated && dialect.padded && !declared ? withoutMargin(table) : table;
  };

  if (declared) {
    const rows = blocks.flatMap((block) => block.rows);
    const levels = Array.from({ length: declared.levels }, (_, i) =>
      rows.slice(i * declared.rows, (i + 1) * declared.rows),
    );
    return [tableOf(levels, [`Line ${declared.line} gives the size.`])];
  }
  const joined = joinSpacedRows(blocks);
  const notes = joined.length < blocks.length ? ['The empty line after each row was taken as double spacing.'] : [];
  return mazesOf(joined).map((levels) => {
    const sorted = sortByHeading(levels, ({ gap }) => headingOf(gap));
    const wasMoved = sorted.some((level, i) => level !== levels[i]);
    return tableOf(
      sorted.map(({ rows }) => rows),
      wasMoved ? [...notes, 'The levels were put in the order of their headings.'] : notes,
    );
  });
}

function headingOf(gap: readonly KindedLine[]): string | undefined {
  return gap.findLast(({ text }) => LEVEL_WORD.test(text) || SHORT_HEADING.test(text))?.text;
}

function blocksOf(lines: readonly KindedLine[]): Block[] {
  const blocks: Block[] = [];
  let gap: KindedLine[] = [];
  for (const line of lines) {
    if (line.kind !== 'row') {
      gap.push(line);
      continue;
    }
    if (blocks.length === 0 || separates(gap)) blocks.push({ gap, rows: [] });
    blocks.at(-1)!.rows.push(line);
    gap = [];
  }
  return blocks;
}

/** Whether what stands between two rows ends a level. A comment does not, and anything unclear is refused. */
function separates(gap: readonly KindedLine[]): boolean {
  if (headingOf(gap) || gap.some(({ kind, text }) => kind === 'empty' || (kind === 'rule' && !text.includes('|'))))
    return true;
  const stranger = gap.find(({ text }) => !COMMENT.test(text));
  if (!stranger) return false;
  if (MAZE_WORD.test(stranger.text) || /^\W*\p{L}+\W{1,3}\d+\W*$/u.test(stranger.text)) return true;
  throw new MazeError(
    `Line ${stranger.number}, ${quote(stranger.text.trim())}, stands between two rows but is neither a row nor a heading.`,
  );
}

/** With an empty line after every row, the text is double-spaced, and only a wider gap ends a level. */
function joinSpacedRows(blocks: readonly Block[]): readonly Block[] {
  const isRuled = blocks.slice(1).every(({ gap }) => gap.length === 1 && gap[0].text.includes('+'));
  if ((blocks.length < FEWEST_SPACED_ROWS && !isRuled) || blocks.some(({ rows }) => rows.length > 1)) return blocks;
  const spacing = blocks.slice(1).reduce((least, { gap }) => Math.min(least, gap.length), Infinity);
  const joined: Block[] = [];
  for (const { gap, rows } of blocks) {
    const continues = joined.length > 0 && gap.length === spacing && gap.every(({ kind }) => kind !== 'words');
    if (continues) joined.at(-1)!.rows.push(rows[0]);
    else joined.push({ gap, rows: [...rows] });
  }
  return joined;
}

/** Blocks are the levels of one maze, unless each has its own start and end, or a heading names a new maze. */
function mazesOf(blocks: readonly Block[]): Block[][] {
  const holds = ({ rows }: Block, marker: RegExp): boolean => rows.some(({ text }) => marker.test(text));
  const eachIsWhole = blocks.every(
    (block) => holds(block, /[sap]/i) && holds(block, /[egbf]/i) && !holds(block, /true|false/i),
  );
  const mazes: Block[][] = [];
  for (const block of blocks) {
    const isNamed = block.gap.some(({ text }) => MAZE_WORD.test(text) && !LEVEL_WORD.test(text));
    if (mazes.length === 0 || isNamed || eachIsWhole) mazes.push([]);
    mazes.at(-1)!.push(block);
  }
  return mazes;
}
