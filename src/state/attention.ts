import { computed, type ReadonlySignal, signal, type Signal } from '@preact/signals';
import { contains, type Triple } from '../maze/maze.ts';
import type { Extent } from '../maze/tiling.ts';
import type { DocumentStore } from './document-store.ts';

export type Tab = 'plan' | 'steps' | 'path' | 'compare' | 'code' | 'settings';

/** A cell in one of the searches that run side by side. */
export interface Spot {
  readonly cell: Triple;
  readonly run: number;
}

export interface SpotSignal {
  readonly spot: ReadonlySignal<Spot | null>;
  readonly set: (cell: Triple | null, run?: number) => void;
}

/** What someone is looking at just now. None of it is saved. */
export interface Attention {
  /** Null while the side panel is collapsed. */
  readonly tab: Signal<Tab | null>;
  /** The cell under the pointer or the keyboard's cursor, in whichever panel. */
  readonly pointed: SpotSignal;
  readonly inspected: SpotSignal;
  /** Keys that a panel has taken over from the usual shortcuts. */
  readonly keys: Signal<Readonly<Record<string, () => unknown>>>;
  /** The scene's size, as of its last change of width: a notice or a sheet that comes and goes must not change the view. */
  readonly stage: ReadonlySignal<Extent>;
  readonly measureStage: (size: Extent) => void;
}

export function createAttention(
  store: DocumentStore,
  runCount: ReadonlySignal<number>,
  firstTab: Tab | null,
): Attention {
  const { maze } = store.current;
  const spotSignal = (): SpotSignal => {
    const held = signal<Spot | null>(null);
    store.subscribe(({ kind }) => kind === 'open' && (held.value = null));
    return {
      spot: computed(() => {
        const spot = held.value;
        return spot && contains(maze.value, spot.cell) && spot.run < Math.max(1, runCount.value) ? spot : null;
      }),
      set(cell, run = 0) {
        const spot = cell && { cell, run };
        if (JSON.stringify(spot) !== JSON.stringify(held.peek())) held.value = spot;
      },
    };
  };
  const stage = signal({ width: 1, height: 1 });
  const measureStage = ({ width, height }: Extent): void => {
    if (width !== stage.peek().width) stage.value = { width, height };
  };
  return {
    tab: signal(firstTab),
    keys: signal({}),
    pointed: spotSignal(),
    inspected: spotSignal(),
    stage,
    measureStage,
  };
}
