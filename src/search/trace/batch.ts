import { createCosts, type Costs, type Workspace } from '../engine/workspace.ts';

/** What a search has recorded since the last batch, in arrays of its own that can be transferred. */
export interface Batch {
  readonly opened: Int32Array<ArrayBuffer>;
  readonly closedCount: number;
  readonly waveEnds: Int32Array<ArrayBuffer>;
  /** Empty for a plain queue, which closes cells in the order it opened them. */
  readonly closed: Int32Array<ArrayBuffer>;
  /** The cost of the route to each cell in `closed`. */
  readonly costs: Costs;
}

/** Returns a function that cuts the next batch off the workspace's record. */
export function batchCutter(workspace: Workspace, isRanked: boolean): () => Batch {
  let sent = { opened: 0, waves: 0 };
  return () => {
    const { ranked, neighbours, closedCount } = workspace;
    const closed = ranked.closed.items.slice();
    const costs = createCosts(neighbours, closed.length);
    if (isRanked) gather(workspace.costs, closed, costs);
    const opened = isRanked ? ranked.opened.items.slice() : workspace.opened.slice(sent.opened, workspace.openedCount);
    const waveEnds = workspace.waveEnds.items.slice(sent.waves);
    sent = { opened: workspace.openedCount, waves: workspace.waveEnds.length };
    ranked.opened.length = ranked.closed.length = 0;
    return { opened, closedCount, waveEnds, closed, costs };
  };
}

function gather(byCell: Costs, cells: Int32Array, into: Costs): void {
  for (let i = 0; i < cells.length; i++) into[i] = byCell[cells[i]];
}
