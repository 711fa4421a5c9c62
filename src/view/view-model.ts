import { endsOf, type Maze, type Triple } from '../maze/maze.ts';
import type { Rider } from '../maze/rider.ts';
import type { ViewMode } from '../maze/view-mode.ts';
import type { Snapshot } from '../search/trace/snapshot.ts';
import type { Palette } from './palette.ts';

/** Everything that is to be shown. The scene and the plan hold no other truth. */
export interface ViewModel {
  readonly maze: Maze;
  /** One viewport for each. With none, the bare maze is shown. */
  readonly snapshots: readonly Snapshot[];
  readonly view: {
    readonly mode: ViewMode;
    readonly level: number;
    readonly cut: boolean;
    readonly solid: 'walls' | 'corridors';
    readonly links: boolean;
    readonly tree: boolean;
  };
  readonly palette: Palette;
  /** False where motion is unwanted: nothing rises, glides or changes shape. */
  readonly hasMotion: boolean;
  /** A SHADE for each cell. */
  readonly shades: Uint8Array | null;
  /** A cell index, or NO_CELL. */
  readonly pointed: number;
  /** For each search, the cell that is inspected or that the step is about. */
  readonly currents: readonly number[];
  /** A second line beside each search's path: someone's answer, or the route to an inspected cell. */
  readonly routes: readonly (readonly Triple[] | null)[];
  /** Where that answer goes wrong, which is where its route ends. */
  readonly fault: { readonly cell: Triple; readonly note: string } | null;
  /** In the first viewport. */
  readonly rider: Rider | null;
  /** Set where the numbers on the cells are what people are there to read. */
  readonly hasBoldMarks?: boolean;
}

/** From 0 to 1: how far the search has stepped back to let its path stand out. */
export function thinningOf(snapshot: Snapshot | undefined): number {
  const length = snapshot?.trace.outcome?.path?.length;
  return length ? Math.min(1, snapshot.lit / Math.ceil(0.2 * length)) : 0;
}

/** The path once it has begun to light up, which it does from its end. */
export function litPathOf(snapshot: Snapshot | undefined): { path: Int32Array; litFrom: number } | null {
  if (!snapshot?.lit) return null;
  const path = snapshot.trace.outcome!.path!;
  return { path, litFrom: path.length - snapshot.lit };
}

export interface Marker {
  readonly cell: Triple;
  readonly text: string;
  readonly colour: string;
}

export function markersOf(maze: Maze, palette: Palette): Marker[] {
  const ends = endsOf(maze).map((cell) => ({ cell, text: 'E', colour: palette.end }));
  return [{ cell: maze.start, text: 'S', colour: palette.start }, ...ends];
}
