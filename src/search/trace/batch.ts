import { onlyOpened, type Slice } from '../engine/slice.ts';
import type { Workspace } from '../engine/workspace.ts';

/** What a search has recorded since the last batch. */
export interface Batch {
  readonly slices: readonly Slice[];
  readonly closedCount: number;
  readonly waveEnds: Int32Array<ArrayBuffer>;
}

/** Returns a function that cuts the next batch off the workspace's record. It must come before the search begins. */
export function batchCutter(workspace: Workspace, isRanked: boolean): () => Batch {
  if (isRanked) workspace.slices = [];
  let sent = { opened: 0, waves: 0 };
  return () => {
    const { openedCount, closedCount } = workspace;
    const slices = workspace.slices?.splice(0) ?? [onlyOpened(workspace.opened.slice(sent.opened, openedCount))];
    const waveEnds = workspace.waveEnds.items.slice(sent.waves);
    sent = { opened: openedCount, waves: workspace.waveEnds.length };
    return { slices, closedCount, waveEnds };
  };
}

/** For transferring it. */
export function buffersOf({ slices, waveEnds }: Batch): ArrayBuffer[] {
  return [waveEnds, ...slices.flatMap(({ opened, closed, costs }) => [opened, closed, costs])].map(
    ({ buffer }) => buffer,
  );
}
