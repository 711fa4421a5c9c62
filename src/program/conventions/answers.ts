// What a solver's result says, under each way to read it.

import { countIn } from '../../formats/answers/count.ts';
import { parsePath, saysNoPath } from '../../formats/answers/parse-path.ts';
import { END_ROLES } from '../../formats/sheet.ts';
import { MazeError } from '../../maze/error.ts';
import { isEnd, type Maze, type Triple } from '../../maze/maze.ts';
import type { MoveRule } from '../../maze/moves.ts';
import { ENDLESS_DISTANCE } from '../../maze/written-answer.ts';
import { ANSWER_KINDS, type Answering, type Calling, type Hints, isPassed } from '../convention.ts';
import { isRecord } from '../is-record.ts';
import type { Result } from '../protocol.ts';

/** `undefined` is a result that says nothing under this reading. */
export type Claim =
  | { readonly none: true }
  | { readonly path: Triple[] }
  | { readonly moves: number }
  | { readonly isReachable: true }
  | undefined;

const NONE = { none: true } as const;
const PATH_FORMS = [false, true].flatMap((isBackwards) =>
  [false, true].map((omitsStart) => ({ isBackwards, omitsStart })),
);
const NAMED_AXES = [/^(level|floor|layer|l)$/i, /^(row|r)$/i, /^(col(umn)?|c)$/i];

export function printedBy({ printed }: Result): string {
  return printed.map(([, text, isStderr]) => (isStderr ? '' : text)).join('');
}

/** The readings that these results allow, the one that says most first. */
export function answeringsOf(results: readonly Result[], calling: Calling, hints: Hints): Answering[] {
  const values = results.map(({ value }) => value);
  const tuples = values.filter((value) => isRecord(value) && Object.keys(value).length <= 4);
  const parts = [undefined, ...new Set(tuples.flatMap((tuple) => Object.keys(tuple as object)))];
  // What is printed beside a result is there for debugging.
  const isPrinter =
    results.some((result) => printedBy(result) !== '') && values.every((value) => !value || value === true);
  const sources: Pick<Answering, 'from' | 'part'>[] = [
    ...(calling.entry ? parts.map((part) => ({ from: 'value' as const, part })) : []),
    ...(values.some(isRecord) ? [{ from: 'end-of-table' as const }] : []),
    ...(isPrinter ? [{ from: 'print' as const }] : []),
  ];
  // One that takes (row, col) and gives (col, row) has a fault. A node's fields come in any order.
  const hasNodes = /"[a-z]+":/i.test(JSON.stringify(values));
  const isFree = hasNodes || !END_ROLES.some((end) => isPassed(calling, end));
  const orders =
    isFree && hints.isColumnFirst === undefined ? [calling.axes, calling.axes.toReversed()] : [calling.axes];
  return ANSWER_KINDS.filter((kind) => kind === (hints.answer ?? kind)).flatMap((kind) =>
    sources.flatMap((source): Answering[] =>
      kind === 'path'
        ? orders.flatMap((axes) => PATH_FORMS.map((form) => ({ kind, ...source, axes, ...form })))
        : [{ kind, ...source, axes: calling.axes }],
    ),
  );
}

export function claimOf(result: Result, answering: Answering, maze: Maze, rule: MoveRule): Claim {
  if (result.stop) return result.stop.kind === 'error' && saysNoPath(result.stop.text) ? NONE : undefined;
  const value = answerIn(result, answering, maze);
  if (typeof value === 'string') return claimInText(value, answering, maze, rule);
  const isNothing = value === null || value === undefined || value === false || value === -1;
  if (isNothing) return answering.from === 'end-of-table' && !isRecord(result.value) ? undefined : NONE;
  if (answering.kind === 'boolean')
    return value === true || value === 1 ? { isReachable: true } : value === 0 ? NONE : undefined;
  if (answering.kind !== 'path') return typeof value === 'number' ? claimOfCount(value, answering, maze) : undefined;
  if (!Array.isArray(value)) return undefined;
  const cells = value.map((item) => cellIn(item, answering.axes));
  if (cells.every((cell) => cell !== null)) return claimOfPath(cells, answering, maze);
  return value.every((item) => typeof item === 'string')
    ? claimInText(value.join(' '), answering, maze, rule)
    : undefined;
}

function answerIn(result: Result, { from, part, axes }: Answering, maze: Maze): unknown {
  const { value } = result;
  if (from === 'print') return printedBy(result);
  if (from === 'value') return part !== undefined && isRecord(value) ? value[part] : value;
  if (!Array.isArray(value)) return isRecord(value) ? value[String(axes.map((axis) => maze.end[axis]))] : value;
  return maze.end
    .slice(-axes.length)
    .reduce<unknown>((table, place) => (isRecord(table) ? table[place] : table), value);
}

function claimOfCount(count: number, { kind }: Answering, maze: Maze): Claim {
  const moves = count - Number(kind === 'cells');
  // Many return 0 for no path.
  const isNone = moves < 0 || count >= ENDLESS_DISTANCE || (count === 0 && !isEnd(maze, maze.start));
  return isNone ? NONE : { moves };
}

function claimOfPath(given: Triple[], { omitsStart, isBackwards }: Answering, maze: Maze): Claim {
  const cells = isBackwards ? given.toReversed() : given;
  if (cells.length === 0 && !(omitsStart && isEnd(maze, maze.start))) return NONE;
  return { path: omitsStart ? [maze.start, ...cells] : cells };
}

function claimInText(text: string, answering: Answering, maze: Maze, { diagonal }: MoveRule): Claim {
  const last = text.trim().split('\n').at(-1)!;
  if (saysNoPath(last) || saysNoPath(text.trim().split('\n')[0].replace(/:.*/, ''))) return NONE;
  if (answering.kind === 'boolean')
    return /^\W*(true|yes|1)\W*$|exists|\bpossible|found/i.test(last) ? { isReachable: true } : undefined;
  if (answering.kind !== 'path') {
    const found = countIn(text);
    return found === null ? undefined : claimOfCount(found.count, answering, maze);
  }
  if (text.trim() === '') return claimOfPath([], answering, maze);
  try {
    const path = parsePath(text, maze, diagonal);
    if (!path) return NONE;
    // Directions come with the start, and in our own order of axes.
    if (!/\d\D+\d/.test(text)) return answering.omitsStart && !answering.isBackwards ? { path } : undefined;
    return claimOfPath(
      path.map((cell) => cellIn(cell.slice(-answering.axes.length), answering.axes)!),
      answering,
      maze,
    );
  } catch (error) {
    if (error instanceof MazeError) return undefined;
    throw error;
  }
}

/** (1, 2), "1,2", {x: 1, y: 2}, or a node that holds one of those. */
export function cellIn(item: unknown, axes: readonly number[]): Triple | null {
  const fields =
    typeof item === 'string' ? (item.match(/-?\d+/g) ?? []).map(Number) : isRecord(item) ? Object.values(item) : [];
  if (isRecord(item)) {
    const [level = 0, row, col] = NAMED_AXES.map((name) => item[Object.keys(item).find((key) => name.test(key))!]);
    if ([level, row, col].every(Number.isInteger)) return [level, row, col] as Triple;
  }
  const numbers = fields.filter(Number.isInteger) as number[];
  if (numbers.length < axes.length)
    return Array.isArray(item) ? null : (fields.filter(isRecord).map((field) => cellIn(field, axes))[0] ?? null);
  const cell: Triple = [0, 0, 0];
  axes.forEach((axis, place) => (cell[axis] = numbers[place]));
  return cell;
}
