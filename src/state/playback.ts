import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { clamp } from '../maze/maze.ts';
import { frontierOf, type Moment, momentAt } from '../search/moment.ts';
import { nextStop, pathSteps, previousStop, searchSteps, type StepSize, stepsPerCell } from '../search/steps.ts';
import type { Trace } from '../search/trace.ts';
import type { Run } from './searches.ts';

const SEARCH_SECONDS = 7;
const TRACE_BACK_SECONDS = 2;
/** How much of the timeline the search takes when a trace back follows it. */
const SEARCH_SHARE = 0.8;
/** The end of the timeline, wherever a later edit moves it. */
const END = Infinity;

export interface Playback {
  readonly isPlaying: ReadonlySignal<boolean>;
  readonly speed: Signal<number>;
  readonly stepSize: Signal<StepSize>;
  readonly step: ReadonlySignal<number>;
  readonly isAtEnd: ReadonlySignal<boolean>;
  /** From 0 to 1 along the timeline. */
  readonly progress: ReadonlySignal<number>;
  /** The last step of the longest search, and where on the timeline that is. */
  readonly searchEnd: ReadonlySignal<{ step: number; progress: number }>;
  /** One for each run, in step by cells taken. */
  readonly moments: ReadonlySignal<readonly Moment[]>;
  /** The first run's frontier. */
  readonly frontier: ReadonlySignal<Int32Array>;
  readonly toggle: () => void;
  /** Plays from the beginning or, where motion is unwanted, shows the end. */
  readonly autoplay: () => void;
  readonly restart: () => void;
  readonly seek: (step: number) => void;
  readonly scrub: (progress: number) => void;
  readonly forward: () => void;
  readonly back: () => void;
  readonly finish: () => void;
  readonly tick: (seconds: number) => void;
}

export function createPlayback(runs: ReadonlySignal<readonly Run[]>, wantsMotion: () => boolean): Playback {
  const wanted = signal(0);
  const isPlaying = signal(false);
  const speed = signal(1);
  const stepSize = signal<StepSize>('cell');
  // Where playing has got to, between whole steps.
  let exact = 0;

  const extent = computed(() => {
    const traces = runs.value.map(({ trace }) => trace);
    const longest = traces.reduce<Trace | null>((a, b) => (a && searchSteps(a) >= searchSteps(b) ? a : b), null);
    const search = longest ? searchSteps(longest) : 0;
    const isDone = traces.every(({ outcome }) => outcome);
    const last = isDone ? Math.max(0, ...traces.map((trace) => searchSteps(trace) + pathSteps(trace))) : search;
    const share = last === search ? 1 : search === 0 ? 0 : SEARCH_SHARE;
    return { longest, search, last, isDone, share, stride: longest ? stepsPerCell(longest) : 1 };
  });
  const step = computed(() => Math.min(wanted.value, extent.value.last));
  const isAtEnd = computed(() => extent.value.isDone && step.value === extent.value.last);
  const moments = computed(() => runs.value.map(({ trace }) => momentAt(trace, step.value)));

  const go = (to: number, playing: boolean): void =>
    batch(() => {
      wanted.value = exact = to;
      isPlaying.value = playing;
    });
  const snap = (at: number): number => {
    const { search, stride } = extent.peek();
    const unit = at >= search || stepSize.peek() === 'test' ? 1 : stride;
    return Math.floor(at / unit) * unit;
  };
  const stepBy = (find: typeof nextStop): void => {
    const { longest, last } = extent.peek();
    if (longest) go(Math.min(last, find(longest, step.peek(), stepSize.peek())), false);
  };

  return {
    isPlaying,
    speed,
    stepSize,
    step,
    isAtEnd,
    moments,
    frontier: computed(() => (moments.value[0] ? frontierOf(moments.value[0]) : new Int32Array())),
    searchEnd: computed(() => ({ step: extent.value.search, progress: extent.value.share })),
    progress: computed(() => {
      const { search, last, share } = extent.value;
      if (wanted.value === END) return 1;
      if (step.value <= search) return search === 0 ? 0 : (share * step.value) / search;
      return share + ((1 - share) * (step.value - search)) / (last - search);
    }),
    toggle: () =>
      go(!isPlaying.peek() && (isAtEnd.peek() || wanted.peek() === END) ? 0 : step.peek(), !isPlaying.peek()),
    autoplay: () => (wantsMotion() ? go(0, true) : go(END, false)),
    restart: () => go(0, isPlaying.peek()),
    seek: (to) => go(to, false),
    finish: () => go(END, false),
    forward: () => stepBy(nextStop),
    back: () => stepBy(previousStop),
    scrub(progress) {
      const { search, last, share } = extent.peek();
      if (progress >= 1) return go(END, false);
      const at =
        progress < share ? (search * progress) / share : search + ((last - search) * (progress - share)) / (1 - share);
      go(snap(at), false);
    },
    tick(seconds) {
      const { longest, search, last, isDone, stride } = extent.peek();
      if (!isPlaying.peek()) return;
      // While the search is still arriving, its length is guessed from the maze.
      const length = isDone ? search : Math.max(search, (longest!.maze.cells.length * stride) / 4);
      const isSearching = exact < search || !isDone;
      const rate = isSearching
        ? length / clamp(length / stride / 2, 2, SEARCH_SECONDS)
        : (last - search) / TRACE_BACK_SECONDS;
      exact = Math.min(exact + rate * speed.peek() * seconds, isSearching ? search : last);
      if (isDone && exact >= last) go(END, false);
      else wanted.value = Math.max(wanted.peek(), snap(exact));
    },
  };
}
