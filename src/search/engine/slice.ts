/** A part of a search's record, in arrays of its own. */
export interface Slice {
  readonly opened: Int32Array<ArrayBuffer>;
  /** Empty for a plain queue, which closes cells in the order it opened them. */
  readonly closed: Int32Array<ArrayBuffer>;
  /** The cost of the route to each cell in `closed`. */
  readonly costs: Float64Array<ArrayBuffer>;
}

export function onlyOpened(opened: Int32Array<ArrayBuffer>): Slice {
  return { opened, closed: new Int32Array(), costs: new Float64Array() };
}
