import type { Triple } from './maze.ts';

/** One way to take what someone hands in. */
export type WrittenAnswer =
  /** Null says that there is none. */
  | { readonly form: 'path'; readonly cells: Triple[] | null }
  | { readonly form: 'order'; readonly cells: Triple[] }
  | { readonly form: 'count'; readonly count: number; readonly unit?: 'moves' | 'cells' }
  | { readonly form: 'yes' }
  /** A number for each cell, or NaN. */
  | { readonly form: 'distances'; readonly values: Float64Array }
  /** 1 for each cell of a route that is drawn into the maze. */
  | { readonly form: 'drawing'; readonly isMarked: Uint8Array };

/** From here up, a distance stands for "not reached": Integer.MAX_VALUE, sys.maxsize, 999999 and the like. */
export const ENDLESS_DISTANCE = 99_999;
