import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { Legs, legsOf } from '../maze/legs.ts';
import { clamp } from '../maze/maze.ts';
import { setCamera, setView } from './actions.ts';
import type { AppState } from './app-state.ts';
import type { Timeline } from './document.ts';

/** A marker that travels the path, with the camera in tow. Any edit, or any move of the timeline, ends it. */
export interface Ride {
  /** Null while there is no path to ride. */
  readonly legs: ReadonlySignal<Legs | null>;
  /** How many moves along the path the marker is. Null while nobody rides. */
  readonly place: ReadonlySignal<number | null>;
  readonly isMoving: ReadonlySignal<boolean>;
  readonly isFirstPerson: Signal<boolean>;
  readonly start: () => void;
  readonly stop: () => void;
  readonly toggle: () => void;
  readonly goTo: (place: number) => void;
  readonly tick: (seconds: number) => void;
}

const SECONDS = 60;
/** Any faster, and the eye could not follow. The strip skips ahead in a long path. */
const MOVES_PER_SECOND = { least: 7, most: 24, firstPerson: 2.5 };

export function createRide(
  { store, searches, playback }: Pick<AppState, 'store' | 'searches' | 'playback'>,
  wantsMotion: () => boolean,
): Ride {
  const legs = computed(() => {
    const run = searches.main.value;
    const path = run?.result?.outcome.path;
    return path ? legsOf(run.trace.maze, path) : null;
  });
  const trip = signal<{ path: Int32Array; timeline: Timeline | null; place: number; isMoving: boolean } | null>(null);
  const live = computed(() => {
    const now = trip.value;
    return now && now.path === legs.value?.path && now.timeline === store.current.timeline.value ? now : null;
  });

  const isFirstPerson = signal(false);
  let before = store.document.peek();

  const move = (to: number, isMoving: boolean): void =>
    batch(() => {
      const { path } = legs.peek()!;
      const place = clamp(to, 0, path.length - 1);
      trip.value = {
        path,
        timeline: store.document.peek().timeline,
        place,
        isMoving: isMoving && to < path.length - 1,
      };
      store.dispatch(setView({ level: legs.peek()!.levelAt(Math.round(place)) }));
    });

  return {
    legs,
    isFirstPerson,
    place: computed(() => live.value && (wantsMotion() ? live.value.place : Math.round(live.value.place))),
    isMoving: computed(() => live.value?.isMoving ?? false),
    start: () =>
      batch(() => {
        playback.finish();
        before = store.document.peek();
        store.dispatch(setCamera(null));
        move(0, wantsMotion());
      }),
    stop: () =>
      batch(() => {
        trip.value = null;
        store.dispatch(setCamera(before.view.mode === store.document.peek().view.mode ? before.camera : null));
      }),
    toggle() {
      const { path, place, isMoving } = live.peek()!;
      move(place === path.length - 1 ? 0 : place, !isMoving);
    },
    goTo: (place) => move(place, live.peek()!.isMoving),
    tick(seconds) {
      const now = live.peek();
      if (!now?.isMoving) return;
      const { least, most, firstPerson } = MOVES_PER_SECOND;
      const rate = isFirstPerson.peek() ? firstPerson : clamp(now.path.length / SECONDS, least, most);
      move(now.place + rate * playback.speed.peek() * seconds, true);
    },
  };
}
