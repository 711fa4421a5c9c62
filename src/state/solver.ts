// Someone's own program. Nothing here runs it but `run` and `test`, and only a click calls those.

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Program } from '../formats/saved/codec.ts';
import { messageOf } from '../maze/error.ts';
import type { Host } from '../program/host.ts';
import type { Result } from '../program/protocol.ts';
import { narrateRecording, recordedOf, type RecordedStep } from '../search/explain/narrate-recording.ts';
import type { OnProgress } from '../worker/sandbox.ts';
import { writeProgram } from './actions.ts';
import type { AppState } from './app-state.ts';

export type OpenHost = (program: Program, abort: AbortSignal, onProgress: OnProgress) => Promise<Host>;

/** What the last run or test found. */
export interface SolverReport {
  /** The program that it is about. */
  readonly program: Program;
  readonly isRight: boolean;
  readonly text: string;
  readonly line?: number;
  readonly convention?: string;
  readonly entries?: readonly string[];
  readonly printed?: Result['printed'];
  /** The failing maze, as it would stand in the person's own test. */
  readonly literal?: string;
}

export interface OwnSolver {
  /** The maze's own or else the last one that was shown, which follows a person from maze to maze. */
  readonly program: ReadonlySignal<Program | null>;
  readonly progress: ReadonlySignal<{ readonly share?: number; readonly doing: string } | null>;
  readonly report: ReadonlySignal<SolverReport | null>;
  /** What the replay is doing at the timeline's step. */
  readonly step: ReadonlySignal<RecordedStep | null>;
  readonly run: (program: Program) => Promise<void>;
  readonly test: (program: Program) => Promise<void>;
  readonly cancel: () => void;
}

export function createOwnSolver(
  state: Pick<AppState, 'store' | 'searches' | 'playback' | 'notices'>,
  wantsMotion: () => boolean,
  openHost?: OpenHost,
): OwnSolver {
  const { store, playback } = state;
  const progress = signal<OwnSolver['progress']['value']>(null);
  const report = signal<SolverReport | null>(null);
  let last: Program | null = null;
  let controller: AbortController | undefined;
  store.subscribe(({ document }) => (last = document.program ?? last));

  const cancel = (): void => {
    controller?.abort();
    progress.value = null;
  };
  const begin =
    (job: 'runProgram' | 'testProgram') =>
    async (program: Program): Promise<void> => {
      cancel();
      const { signal: abort } = (controller = new AbortController());
      const onProgress: OnProgress = (share, doing) => {
        if (!abort.aborted) progress.value = { share, doing };
      };
      store.dispatch(writeProgram(program));
      onProgress(undefined, 'Starting…');
      report.value = null;
      try {
        const jobs = await import('./solver-jobs.ts');
        const found = await jobs[job]({ ...state, wantsMotion, openHost, program, abort, onProgress });
        if (!abort.aborted) report.value = { ...found, program };
      } catch (error) {
        if (!abort.aborted) report.value = { program, isRight: false, text: messageOf(error) };
      }
      if (!abort.aborted) progress.value = null;
    };

  return {
    program: computed(() => store.current.program.value ?? last),
    progress,
    report,
    step: computed(() => {
      const snapshot = recordedOf(playback.snapshots.value[0]);
      return snapshot && narrateRecording(snapshot, store.current.stepSize.value);
    }),
    run: begin('runProgram'),
    test: begin('testProgram'),
    cancel,
  };
}
