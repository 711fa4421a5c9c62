// Run and Test. They are fetched on first use, with the judge and the sandbox.

import { batch } from '@preact/signals';
import type { PageLanguage } from '../formats/languages.ts';
import { MAX_NAME_LENGTH, type Program } from '../formats/saved/codec.ts';
import { MazeError, messageOf } from '../maze/error.ts';
import type { Maze } from '../maze/maze.ts';
import type { MoveRule } from '../maze/moves.ts';
import { formatNumber } from '../maze/words.ts';
import { literalFor } from '../program/calls.ts';
import { type Convention, describeConvention, shapeOf } from '../program/convention.ts';
import { learnConvention } from '../program/conventions/learn.ts';
import { type Host, loadProgram, ProgramError } from '../program/host.ts';
import { recordLog } from '../program/log.ts';
import { MAX_TRACED_CELLS, type ProgramRun, recordRun } from '../program/record.ts';
import { adaptMaze } from '../program/shapes.ts';
import { testSolver } from '../program/test-solver.ts';
import { RecordedTrace } from '../search/trace/recorded-trace.ts';
import type { Recording } from '../search/trace/recording.ts';
import { type OnProgress, openSandbox } from '../worker/sandbox.ts';
import { setSearch, setTimeline, setView } from './actions.ts';
import type { AppState } from './app-state.ts';
import { createDocument, END_STEP } from './document.ts';
import type { OpenHost, SolverReport } from './solver.ts';

interface Job extends Pick<AppState, 'store' | 'searches' | 'playback' | 'notices' | 'wantsMotion'> {
  readonly program: Program;
  readonly abort: AbortSignal;
  readonly onProgress: OnProgress;
  readonly openHost?: OpenHost;
}

type Found = Omit<SolverReport, 'program'>;

const openInSandbox: OpenHost = ({ source, language }, abort, onProgress) =>
  loadProgram(source, language as PageLanguage, () => openSandbox(language, abort, onProgress));

async function withConvention(job: Job, use: (host: Host, convention: Convention) => Promise<Found>): Promise<Found> {
  const { program, abort, onProgress, openHost = openInSandbox } = job;
  let [host, entries]: [Host?, string[]?] = [];
  try {
    host = await openHost(program, abort, onProgress);
    entries = host.inventory.entries.map(({ name }) => name);
    abort.addEventListener('abort', host.close);
    onProgress(undefined, 'Finding out how to call it…');
    const hints = program.hints ?? {};
    // A function that was named once may have been renamed since.
    const { convention, isBackwards } = await learnConvention(
      host,
      { ...hints, entry: entries.find((name) => name === hints.entry) },
      abort,
    );
    const found = await use(host, convention);
    const hint =
      isBackwards && !found.isRight
        ? ' Its paths run from the end to the start. If that is meant, say so under Change.'
        : '';
    return { ...found, text: found.text + hint, entries, convention: describeConvention(convention) };
  } catch (error) {
    return {
      isRight: false,
      text: messageOf(error),
      line: error instanceof ProgramError ? error.line : undefined,
      entries,
    };
  } finally {
    host?.close();
  }
}

/** Plays it from the start or, if something is wrong, stops at the first bad step. */
function show({ store, searches, wantsMotion }: Job, recording: Recording): void {
  const { maze, search } = store.document.peek();
  const trace = new RecordedTrace(maze, search, recording);
  const { finding, isRight } = recording;
  batch(() => {
    searches.showReplay(trace);
    const isPlaying = isRight && wantsMotion();
    store.dispatch(setTimeline(isPlaying ? 0 : finding ? trace.stepOf(finding.event) : END_STEP, isPlaying));
    const cell = finding && (finding.cell ?? recording.events[finding.event]?.cell);
    if (cell) store.dispatch(setView({ level: cell[0] }));
  });
}

function foundIn({ isRight, message, faultLine, printed }: ProgramRun): Found {
  return { isRight, text: message, line: faultLine, printed };
}

function openWith({ store, program }: Job, name: string, maze: Maze, { diagonal, cutCorners }: MoveRule): void {
  const setup = { search: { diagonal, cutCorners }, program };
  store.open(createDocument({ name: name.slice(0, MAX_NAME_LENGTH), maze, setup }, { isOwn: true }));
}

export async function runProgram(job: Job): Promise<Found> {
  const { store, notices, program, abort, onProgress } = job;
  const { maze: source, name, search } = store.document.peek();
  const checkLimit = (count: number): void => {
    if (count <= MAX_TRACED_CELLS) return;
    throw new MazeError(
      `A program is traced on up to ${formatNumber(MAX_TRACED_CELLS)} cells, and this maze has ${formatNumber(count)}.`,
    );
  };
  checkLimit(source.cells.length);
  if (program.language === 'log') {
    const recording = recordLog(program.source, source, search);
    show(job, recording);
    return { isRight: recording.isRight, text: recording.verdict, line: recording.finding?.line };
  }
  return withConvention(job, async (host, convention) => {
    const { maze, changes } = adaptMaze(source, shapeOf(convention));
    checkLimit(maze.cells.length);
    onProgress(undefined, 'Running…');
    const run = await recordRun(host, convention, maze);
    abort.throwIfAborted();
    if (store.document.peek().maze !== source) throw new MazeError('The maze changed while it ran. Run it again.');
    const { diagonal, cutCorners } = convention.rule;
    if (changes.length === 0) store.dispatch(setSearch({ diagonal, cutCorners }));
    else {
      openWith(job, `${name}, for your program`, maze, convention.rule);
      notices.tell(
        `To suit your program, this is a copy of the maze with ${new Intl.ListFormat('en').format(changes)}. Undo goes back.`,
      );
    }
    show(job, run);
    return { ...foundIn(run), ...(run.isRight && { text: `Right on this maze: ${run.answer}.` }) };
  });
}

export function testProgram(job: Job): Promise<Found> {
  return withConvention(job, async (host, convention) => {
    const { failure, message } = await testSolver(host, convention, { ...job, seed: 1 });
    job.abort.throwIfAborted();
    if (!failure) return { isRight: true, text: message };
    // What was typed while the test ran goes along.
    const program = job.store.document.peek().program ?? job.program;
    openWith({ ...job, program }, 'Smallest failing maze', failure.maze, convention.rule);
    show(job, failure.run);
    return {
      ...foundIn(failure.run),
      isRight: false,
      text: message,
      literal: literalFor(failure.maze, convention, host.language),
    };
  });
}
