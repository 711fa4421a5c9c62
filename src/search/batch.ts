import type { Board } from './board.ts';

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

/** Returns a function that cuts the next batch off the board's record. */
export function batchCutter(board: Board, ranked: boolean): () => Batch {
  let sent = { opened: 0, closed: 0, waves: 0 };
  return () => {
    const closed = ranked ? board.closed.slice(sent.closed, board.closedCount) : new Int32Array();
    const costs = new Float64Array(closed.length);
    for (let i = 0; i < closed.length; i++) costs[i] = board.costs[closed[i]];
    const opened = board.opened.slice(sent.opened, board.openedCount);
    const waveEnds = board.waveEnds.items.slice(sent.waves);
    sent = { opened: board.openedCount, closed: board.closedCount, waves: board.waveEnds.length };
    return { opened, closedCount: board.closedCount, waveEnds, closed, costs };
  };
}
