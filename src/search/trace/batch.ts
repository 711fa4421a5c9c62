import type { Workspace } from '../engine/workspace.ts';

/** What a search has recorded since the last batch, in arrays of its own that can be transferred. */
export interface Batch {
  readonly opened: Int32Array<ArrayBuffer>;
  readonly closedCount: number;
  readonly waveEnds: Int32Array<ArrayBuffer>;
  /** Empty for a plain queue, which closes cells in the order it opened them. */
  readonly closed: Int32Array<ArrayBuffer>;
  /** The cost of the route to each cell in `closed`. */
  readonly costs: Float64Array<ArrayBuffer>;
}

/** Returns a function that cuts the next batch off the workspace's record. */
export function batchCutter(workspace: Workspace, ranked: boolean): () => Batch {
  let sent = { opened: 0, closed: 0, waves: 0 };
  return () => {
    const closed = ranked ? workspace.closed.slice(sent.closed, workspace.closedCount) : new Int32Array();
    const costs = new Float64Array(closed.length);
    for (let i = 0; i < closed.length; i++) costs[i] = workspace.costs[closed[i]];
    const opened = workspace.opened.slice(sent.opened, workspace.openedCount);
    const waveEnds = workspace.waveEnds.items.slice(sent.waves);
    sent = { opened: workspace.openedCount, closed: workspace.closedCount, waves: workspace.waveEnds.length };
    return { opened, closedCount: workspace.closedCount, waveEnds, closed, costs };
  };
}
