import type { ReadonlySignal } from '@preact/signals';
import type { Triple } from '../../maze/maze.ts';
import type { Rider } from '../../maze/rider.ts';
import type { Snapshot } from '../../search/trace/snapshot.ts';

/** What an exercise puts into the scene and the plan, in place of our search. */
export interface Shown {
  readonly snapshots?: readonly Snapshot[];
  readonly shades?: Uint8Array | null;
  readonly currents?: readonly number[];
  readonly routes?: readonly (readonly Triple[] | null)[];
  readonly fault?: { readonly cell: Triple; readonly note: string } | null;
  readonly rider?: Rider;
}

export interface Exercise {
  readonly shown: ReadonlySignal<Shown>;
  /** Until it is, no part of the page is given our search. */
  readonly isRevealed?: ReadonlySignal<boolean>;
  readonly press: (cell: Triple) => void;
}
