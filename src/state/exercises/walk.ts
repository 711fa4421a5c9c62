import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { cellAt, cellsAt, indexOf, isEnd, isOpen, NO_CELL, sameCell, type Triple } from '../../maze/maze.ts';
import { addCells, type Move } from '../../maze/moves.ts';
import { Neighbours } from '../../maze/neighbours.ts';
import { setTimeline, setView } from '../actions.ts';
import type { AppState } from '../app-state.ts';
import { END_STEP } from '../document.ts';
import type { Exercise, Shown } from './exercise.ts';

export interface Walk extends Exercise {
  readonly isRevealed: ReadonlySignal<boolean>;
  readonly cell: ReadonlySignal<Triple>;
  readonly moves: ReadonlySignal<number>;
  readonly hints: ReadonlySignal<number>;
  /** In eighths of a turn from east towards south. It counts on past a whole turn, so that turning is smooth. */
  readonly facing: ReadonlySignal<number>;
  readonly exits: ReadonlySignal<readonly Move[]>;
  readonly hinted: ReadonlySignal<Move | null>;
  /** Why the last try led nowhere. */
  readonly trouble: ReadonlySignal<string>;
  readonly isGliding: ReadonlySignal<boolean>;
  /** Since the first move. */
  readonly seconds: () => number;
  /** With `keepsFacing` the walker steps backwards or sideways. Returns whether the way was open. */
  readonly go: (delta: Triple, keepsFacing?: boolean) => boolean;
  /** Goes on until there is a choice to make. */
  readonly run: (delta: Triple) => void;
  /** Steps ahead or, where a wall is ahead and the corridor turns one way, round that corner. */
  readonly forward: () => void;
  /** Up or down, whichever does not lead back. */
  readonly climb: () => void;
  readonly turn: (way: 1 | -1) => void;
  readonly askForHint: () => Promise<void>;
  readonly giveUp: () => void;
  readonly tick: (seconds: number) => void;
}

/** A second, in cells and in eighths of a turn. The eye hurries when it has fallen behind the keys. */
const PACE = { cells: 4, eighths: 6, hurry: 5 };

export function deltaFacing(eighths: number): Triple {
  const angle = (eighths * Math.PI) / 4;
  // Adding 0 turns -0 into 0.
  return [0, Math.round(Math.sin(angle)) + 0, Math.round(Math.cos(angle)) + 0];
}

/** From -3 to 4 eighths. */
export function turnTo([, row, col]: Triple, facing: number): number {
  const turn = Math.round((4 * Math.atan2(row, col)) / Math.PI) - facing;
  return turn - 8 * Math.ceil((turn - 4) / 8);
}

export function createWalk({ store, runTask, wantsMotion }: Pick<AppState, 'store' | 'runTask' | 'wantsMotion'>): Walk {
  const { maze, search } = store.document.peek();
  const neighbours = new Neighbours(maze, search);
  const trail = signal(Int32Array.of(indexOf(maze, maze.start)));
  const cell = computed(() => cellAt(maze, trail.value.at(-1)!));
  const moves = computed(() => trail.value.length - 1);
  const exits = computed(() => {
    const open = isOpen(maze, cell.value) ? neighbours.exits(trail.value.at(-1)!) : 0;
    return neighbours.moves.filter((_, move) => open & (1 << move));
  });
  const facing = signal(turnTo(exits.peek().find(({ delta }) => delta[0] === 0)?.delta ?? [0, 0, 1], 0));
  const eye = signal({ place: 0, facing: facing.peek() });
  const [hinted, hints, trouble, hasGivenUp] = [signal<Move | null>(null), signal(0), signal(''), signal(false)];
  const isGliding = computed(
    () => wantsMotion() && (eye.value.place !== moves.value || eye.value.facing !== facing.value),
  );
  const isOver = computed(() => hasGivenUp.value || isEnd(maze, cell.value));
  const isRevealed = computed(() => isOver.value && !isGliding.value);
  let [began, ended]: (number | undefined)[] = [];
  store.dispatch(setView({ level: maze.start[0] }));

  const reveal = (): void => {
    if (isRevealed.peek()) store.dispatch(setTimeline(wantsMotion() ? 0 : END_STEP, wantsMotion()));
  };
  const go: Walk['go'] = (delta, keepsFacing) =>
    batch(() => {
      if (isOver.peek()) return false;
      const isOpenWay = exits.peek().some((move) => sameCell(move.delta, delta));
      trouble.value = isOpenWay
        ? ''
        : delta[0] === 0
          ? 'A wall is in the way.'
          : `There is no way ${delta[0] > 0 ? 'up' : 'down'} here.`;
      if (!isOpenWay) return false;
      if (!keepsFacing && (delta[1] !== 0 || delta[2] !== 0)) facing.value += turnTo(delta, facing.peek());
      began ??= performance.now();
      trail.value = Int32Array.from([...trail.peek(), indexOf(maze, addCells(cell.peek(), delta))]);
      hinted.value = null;
      store.dispatch(setView({ level: cell.peek()[0] }));
      if (isOver.peek()) ended = performance.now();
      reveal();
      return true;
    });
  const climb = (): void => {
    const cameBy = moves.peek() > 0 ? cell.peek()[0] - cellAt(maze, trail.peek().at(-2)!)[0] : 0;
    const ways = exits.peek().filter(({ delta, length }) => delta[0] !== 0 && length === 1);
    const way = ways.find(({ delta }) => delta[0] !== -cameBy) ?? ways[0];
    if (way) go(way.delta);
  };
  reveal();

  return {
    cell,
    moves,
    hints,
    facing,
    exits,
    hinted,
    trouble,
    isRevealed,
    isGliding,
    go,
    climb,
    shown: computed((): Shown => {
      const path = trail.value;
      if (isRevealed.value) return { routes: [cellsAt(maze, path)] };
      const { place, facing: eighths } = wantsMotion() ? eye.value : { place: moves.value, facing: facing.value };
      return {
        routes: [cellsAt(maze, path.subarray(0, Math.floor(place) + 1))],
        currents: [hinted.value ? indexOf(maze, addCells(cell.value, hinted.value.delta)) : NO_CELL],
        rider: { path, place, heading: (eighths * Math.PI) / 4 },
      };
    }),
    seconds: () => (began === undefined ? 0 : ((ended ?? performance.now()) - began) / 1000),
    forward() {
      const ahead = deltaFacing(facing.peek());
      const onward = exits.peek().filter(({ delta }) => delta[0] !== 0 || turnTo(delta, facing.peek()) !== 4);
      go(onward.length === 1 && onward[0].delta[0] === 0 ? onward[0].delta : ahead);
    },
    run(delta) {
      const isCorridor = (): boolean =>
        exits.peek().length === 2 && exits.peek().some((move) => sameCell(move.delta, delta));
      while (go(delta) && isCorridor());
    },
    press(pressed) {
      const gaps = pressed.map((place, axis) => place - cell.peek()[axis]);
      const count = Math.max(...gaps.map(Math.abs));
      const delta = gaps.map((gap) => gap / count) as Triple;
      if (count === 0) climb();
      else if (!neighbours.moves.some((move) => sameCell(move.delta, delta)))
        trouble.value = 'Choose a cell in a straight line from you.';
      else for (let step = 0; step < count && go(delta); step++);
    },
    turn: (way) => void (facing.value += way * (search.diagonal ? 1 : 2)),
    async askForHint() {
      const from = cell.peek();
      const next = await runTask('nextMove', [{ ...maze, start: from }, search], new AbortController().signal);
      if (from !== cell.peek() || hinted.peek()) return;
      hints.value++;
      hinted.value = neighbours.moves[neighbours.moveBetween(indexOf(maze, from), next)] ?? null;
      trouble.value = hinted.value ? '' : 'No way leads to the end.';
    },
    giveUp: () =>
      batch(() => {
        ended = performance.now();
        eye.value = { place: moves.peek(), facing: facing.peek() };
        hasGivenUp.value = true;
        reveal();
      }),
    tick: (seconds) =>
      batch(() => {
        const towards = (from: number, to: number, pace: number): number => {
          const step = Math.max(pace, PACE.hurry * Math.abs(to - from)) * seconds;
          return step >= Math.abs(to - from) ? to : from + Math.sign(to - from) * step;
        };
        const { place, facing: eighths } = eye.peek();
        eye.value = {
          place: towards(place, moves.peek(), PACE.cells),
          facing: towards(eighths, facing.peek(), PACE.eighths),
        };
        reveal();
      }),
  };
}
