// Runs a solver on one maze with its trace on, and says what it did.

import { contains, isOpen, type Maze, OPEN, type Triple } from '../maze/maze.ts';
import { plural } from '../maze/words.ts';
import type { Recording, SearchEvent } from '../search/trace/recording.ts';
import { callFor } from './calls.ts';
import { type Convention, type Shape, shapeOf } from './convention.ts';
import { type Claim, claimOf } from './conventions/answers.ts';
import { deltaBetween, diagnose } from './diagnose.ts';
import { eventsOf, findFrontier, readsOf } from './frontier.ts';
import type { Host } from './host.ts';
import { judge, type WrongAnswer } from './judge.ts';
import type { Result } from './protocol.ts';
import { lastCellOf, withShape } from './shapes.ts';
import { testMazes } from './test-mazes.ts';

/** Every event comes back as JSON. */
export const MAX_TRACED_CELLS = 2 ** 16;
const MAX_EVENTS = 800_000;
/** Of a search that never ends, this much is enough to watch. */
const MAX_ENDLESS_EVENTS = 2_000;

export interface ProgramRun extends Recording {
  readonly wrong: WrongAnswer | null;
  /** "3 moves", or "an error". */
  readonly answer: string;
  /** The verdict, with its cause if that was found. */
  readonly message: string;
  readonly faultLine?: number;
  readonly printed: Result['printed'];
}

/** Open mazes that are crossed both ways, which show the solver's frontier and every move that it makes. */
function surveysFor(shape: Shape): Maze[] {
  const size = { levels: shape.dimensions === 3 ? 3 : 1, rows: 3, cols: shape.isSquare ? 3 : 4 };
  const open = { ...size, cells: new Uint8Array(size.levels * size.rows * size.cols).fill(OPEN) };
  const middle: Triple = [size.levels >> 1, 1, 1];
  return [
    [middle, lastCellOf(size)],
    [middle, [0, 0, 0] as Triple],
  ].map(([start, end]) => withShape({ ...open, start, end }, shape));
}

export async function recordRun(host: Host, convention: Convention, maze: Maze): Promise<ProgramRun> {
  const shape = shapeOf(convention);
  // From a corner, only a winding maze calls for every move.
  const winding = [...testMazes(shape, convention.rule, 1, 40)].slice(shape.hasFreeStart ? -6 : 10, -1);
  const mazes = [maze, ...(host.isSlow ? [] : [...surveysFor(shape), ...winding])];
  const results = await host.call(
    mazes.map((each, place) =>
      callFor(each, convention, host.inventory, { maxEvents: place === 0 ? MAX_EVENTS : MAX_ENDLESS_EVENTS }),
    ),
  );
  const [result] = results;
  const samples = results.map(({ events }, place) => ({ maze: mazes[place], events }));
  const frontier = findFrontier(samples.slice(0, 4), convention);
  const reads = readsOf(result.events);
  const events = frontier ? eventsOf(samples[0], frontier) : firstReads(reads, maze);
  const { answer, rule } = convention;
  const wrong = judge(result, maze, convention);
  const movesSeen = new Set(frontier ? samples.flatMap((sample) => movesIn(eventsOf(sample, frontier))) : []);
  const finding = wrong && diagnose({ ...host, maze, rule, wrong, events, reads, frontier, movesSeen });
  const claim = claimOf(result, answer, maze, rule);
  const summary = summarise(claim, wrong);
  const verdict = wrong?.text ?? 'That is right.';
  const shown =
    wrong?.kind === 'endless' ? events.slice(0, Math.max(MAX_ENDLESS_EVENTS, (finding?.event ?? 0) + 1)) : events;
  return {
    name: 'Your program',
    events: shown,
    isOfReads: !frontier,
    path: claim && 'path' in claim ? claim.path : null,
    pathFault: wrong?.fault,
    headline: `Your program: ${summary}`,
    isRight: !wrong,
    verdict,
    finding,
    stopLine: wrong?.line,
    wrong,
    answer: summary,
    message: [verdict, finding?.text].filter(Boolean).join(' '),
    faultLine: finding?.line || wrong?.line || undefined,
    printed: result.printed,
  };
}

function summarise(claim: Claim, wrong: WrongAnswer | null): string {
  if (!claim) return wrong?.kind === 'error' ? 'an error' : wrong?.kind === 'unreadable' ? 'no answer' : 'stopped';
  if ('none' in claim) return 'no path';
  return 'isReachable' in claim
    ? 'there is a path'
    : plural('path' in claim ? claim.path.length - 1 : claim.moves, 'move');
}

function movesIn(events: readonly SearchEvent[]): string[] {
  let from: Triple | undefined;
  return events.flatMap(({ kind, cell }) => {
    if (kind === 'take') from = cell;
    return kind === 'queue' && from ? String(deltaBetween(from, cell)) : [];
  });
}

/** With no queue to watch, each cell counts as taken when the program first reads it. */
function firstReads(reads: readonly SearchEvent[], maze: Maze): SearchEvent[] {
  const seen = new Set<string>();
  return reads
    .filter(({ cell }) => (isOpen(maze, cell) || !contains(maze, cell)) && seen.size < seen.add(String(cell)).size)
    .flatMap((read) => [{ ...read, kind: 'queue' as const }, read]);
}
