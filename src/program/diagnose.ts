// Looks in the trace of a wrong answer for the step that caused it. It says only what the trace shows.

import type { Language } from '../formats/languages.ts';
import { tally } from '../formats/tally.ts';
import { contains, indexOf, isEnd, isOpen, type Maze, sameCell, type Triple } from '../maze/maze.ts';
import { addCells, type MoveRule } from '../maze/moves.ts';
import { Neighbours } from '../maze/neighbours.ts';
import { capitalise, formatCell, formatNumber } from '../maze/words.ts';
import { firstFault, type Fault } from '../search/analysis/path-fault.ts';
import type { Finding, SearchEvent } from '../search/trace/recording.ts';
import { dialectOf } from './dialects.ts';
import type { Frontier } from './frontier.ts';
import type { WrongAnswer } from './judge.ts';

export interface Evidence {
  readonly maze: Maze;
  readonly rule: MoveRule;
  readonly language: Language | null;
  readonly source: string;
  readonly wrong: WrongAnswer;
  readonly events: readonly SearchEvent[];
  /** The cells that it read from the grid. */
  readonly reads: readonly SearchEvent[];
  readonly frontier: Frontier | null;
  /** The moves that it was seen to make, on this maze and on open ones. */
  readonly movesSeen: ReadonlySet<string>;
}

/** A cell that was taken, with how it came to be queued and what was queued from it. */
interface Visit {
  readonly cell: Triple;
  readonly queued: number;
  readonly taken: number;
  readonly from: Visit | null;
  readonly depth: number;
  readonly children: number[];
  /** Set if it was taken while a cell fewer moves away was waiting. */
  readonly passed?: { readonly cell: Triple; readonly wasNewest: boolean };
}

type Check = (evidence: Evidence, visits: readonly Visit[]) => Finding | undefined;

const MAX_EVENTS_STUDIED = 20_000;
const WORDS: Readonly<Record<string, string>> = { above: 'up', below: 'down' };

export function deltaBetween(from: Triple, to: Triple): Triple {
  return [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
}

function visitsOf(events: readonly SearchEvent[]): Visit[] {
  const visits: Visit[] = [];
  const waiting: Pick<Visit, 'cell' | 'queued' | 'from' | 'depth'>[] = [];
  events.slice(0, MAX_EVENTS_STUDIED).forEach(({ kind, cell }, place) => {
    const from = visits.at(-1) ?? null;
    if (kind === 'queue') {
      from?.children.push(place);
      waiting.push({ cell, queued: place, from, depth: from ? from.depth + 1 : 0 });
      return;
    }
    const wasNewest = waiting.length > 0 && sameCell(waiting.at(-1)!.cell, cell) && !sameCell(waiting[0].cell, cell);
    const at = wasNewest ? waiting.length - 1 : waiting.findIndex((item) => sameCell(item.cell, cell));
    if (at < 0) return;
    const [item] = waiting.splice(at, 1);
    const passed = waiting[0]?.depth < item.depth ? { cell: waiting[0].cell, wasNewest } : undefined;
    visits.push({ ...item, taken: place, children: [], passed });
  });
  return visits;
}

function wayOut(cell: Triple, language: Language | null): string {
  const remark = cell.some((place) => place < 0) && dialectOf(language).negativeIndex;
  return `${formatCell(cell)} is outside the maze${remark ? `, and ${remark}` : ''}`;
}

/** Some right solvers queue anything and check it when they take it, so only a cell that was used counts. */
const illegalMove: Check = ({ maze, rule, language, events, wrong }, visits) => {
  const neighbours = new Neighbours(maze, rule);
  const bad = new Set(wrong.fault ? [String(wrong.fault.cell)] : []);
  const isUsed = ({ cell, children }: Visit): boolean =>
    children.length > 0 || isEnd(maze, cell) || bad.has(String(cell));
  const found = visits.flatMap((visit) => {
    const { cell, from, queued } = visit;
    if (!from || !isUsed(visit) || !isOpen(maze, from.cell)) return [];
    const fault = firstFault({ ...maze, start: from.cell, end: cell }, neighbours, [from.cell, cell]);
    if (!fault) return [];
    const move = `from ${formatCell(from.cell)} to ${formatCell(cell)}`;
    const texts: Partial<Record<Fault['kind'], string>> = {
      outside: `${wayOut(cell, language)}. It is queued all the same.`,
      wall: `It queues ${formatCell(cell)}, which is a wall, and goes on from there.`,
      diagonal: `It moves diagonally, ${move}.`,
      corner: `It cuts the corner of a wall, ${move}.`,
      jump: `It jumps ${move}, which are not neighbours.`,
    };
    const text = texts[fault.kind];
    return text ? { event: queued, line: events[queued].line, cell, text } : [];
  });
  return found.sort((a, b) => a.event - b.event)[0];
};

const outOfTurn: Check = ({ events, source }, visits) => {
  // A right search by priority takes cells out of turn too.
  const visit = /heap|priority/i.test(source) ? undefined : visits.find(({ passed }) => passed);
  if (!visit) return undefined;
  const [taken, older] = [visit.cell, visit.passed!.cell].map(formatCell);
  const isStack = visits.every(({ passed }) => !passed || passed.wasNewest);
  const text = isStack
    ? `It takes the newest cell, ${taken}, while ${older} has waited longer. So this is depth-first.`
    : `It takes ${taken} while ${older}, fewer moves from the start, is still waiting.`;
  return { event: visit.taken, line: events[visit.taken].line, text };
};

const leftOut: Check = ({ maze, rule, events, frontier, movesSeen, wrong }, visits) => {
  const neighbours = new Neighbours(maze, rule);
  const queued = new Set<string>();
  let known = 0;
  const found = visits.flatMap(({ cell, taken, children }, place) => {
    const last = children.at(-1) ?? taken;
    for (; known <= last; known++) queued.add(String(events[known].cell));
    // A solver that answers may stop in the middle of a cell.
    if (!isOpen(maze, cell) || isEnd(maze, cell) || (place === visits.length - 1 && wrong.kind !== 'missed-path'))
      return [];
    const exits = neighbours.exits(indexOf(maze, cell));
    return neighbours.moves.flatMap(({ name, delta }, move) => {
      const next = addCells(cell, delta);
      if (!(exits & (1 << move)) || queued.has(String(next))) return [];
      const fact = `from ${formatCell(cell)} it does not queue ${formatCell(next)}, which is open and not yet queued`;
      const text = movesSeen.has(String(delta))
        ? `${capitalise(fact)}.`
        : `It never moves ${WORDS[name] ?? name}: ${fact}.`;
      return { event: last, line: frontier!.putLine || frontier!.takeLine, cell: next, text };
    });
  });
  return found[0];
};

const queuedAgain: Check = ({ events }) => {
  const queues = events.filter(({ kind }) => kind === 'queue');
  const [key, count] = [...tally(queues.map(({ cell }) => String(cell)))].reduce(
    (a, b) => (b[1] > a[1] ? b : a),
    ['', 0],
  );
  if (count < 2) return undefined;
  const again = queues.filter(({ cell }) => String(cell) === key)[1];
  const text = `It queues ${formatCell(again.cell)} ${count === 2 ? 'twice' : `${formatNumber(count)} times`}: a cell that it has seen is queued again.`;
  return { event: events.indexOf(again), line: again.line, cell: again.cell, text };
};

const readOutside: Check = ({ maze, reads, events, language, wrong }) => {
  const last = reads.at(-1);
  if (!last || last.line !== wrong.line || contains(maze, last.cell)) return undefined;
  return {
    event: events.length,
    line: last.line,
    cell: last.cell,
    text: `The last cell that it reads, ${wayOut(last.cell, language).replace(' is ', ', is ')}.`,
  };
};

const takesFromNothing: Check = ({ events, wrong, frontier }, visits) => {
  const isEmpty = events.filter(({ kind }) => kind === 'queue').length === visits.length;
  const text = 'Its frontier is empty by then, and it still takes from it.';
  return isEmpty && wrong.line === frontier!.takeLine ? { event: events.length, line: wrong.line, text } : undefined;
};

const neverStops: Check = ({ maze, events }, visits) => {
  const visit = visits.find(({ cell, from }) => from && isEnd(maze, cell));
  const text = `It takes the end, ${formatCell(maze.end)}, but does not see that it has arrived.`;
  return visit && { event: visit.taken, line: events[visit.taken].line, text };
};

const CHECKS: Partial<Record<WrongAnswer['kind'], readonly Check[]>> = {
  'missed-path': [neverStops, leftOut],
  longer: [illegalMove, outOfTurn, leftOut, queuedAgain],
  'too-short': [illegalMove],
  'false-path': [illegalMove],
  'invalid-path': [illegalMove],
  error: [illegalMove, takesFromNothing, readOutside],
  endless: [illegalMove, queuedAgain],
  memory: [queuedAgain],
};

export function diagnose(evidence: Evidence): Finding | null {
  const visits = evidence.frontier ? visitsOf(evidence.events) : [];
  for (const check of CHECKS[evidence.wrong.kind] ?? []) {
    const finding = (evidence.frontier || check === readOutside) && check(evidence, visits);
    if (finding) return finding;
  }
  return null;
}
