import { IntList } from '../maze/int-list.ts';
import { type Grid, openBit } from '../maze/maze.ts';
import type { MoveRule } from '../maze/moves.ts';
import { Neighbours } from '../maze/neighbours.ts';

// The bits of a cell's state. Bits 2 to 6 hold the move by which the search came in.
export const UNSEEN = 1;
/** In a first or last row or column, where adding an offset can wrap around. */
export const RIM = 2;
export const MOVE_SHIFT = 2;
/** For each algorithm to use as it needs. */
export const FLAG = 128;

/** A search's working memory and its record. One board serves any number of searches of a grid, one after another. */
export class Board {
  readonly neighbours: Neighbours;
  readonly state: Uint8Array;
  /** Cells in the order in which they were first reached. */
  readonly opened: Int32Array<ArrayBuffer>;
  openedCount = 0;
  closedCount = 0;
  /** Where each wave ends in the order of closing. */
  readonly waveEnds = new IntList();
  private closing?: Int32Array<ArrayBuffer>;
  private costing?: Float64Array;

  constructor(grid: Grid, rule: MoveRule) {
    this.neighbours = new Neighbours(grid, rule);
    this.state = initialState(grid);
    // The spare slot takes the write that BFS makes before it knows whether a cell is new.
    this.opened = new Int32Array(grid.cells.length + 1);
  }

  /** Cells in the order in which they were taken. A plain queue needs no second list, so this is made on first use. */
  get closed(): Int32Array<ArrayBuffer> {
    return (this.closing ??= new Int32Array(this.state.length));
  }

  /** The cost of the best known route to each opened cell. */
  get costs(): Float64Array {
    return (this.costing ??= new Float64Array(this.state.length));
  }

  isUnseen(cell: number): boolean {
    return (this.state[cell] & UNSEEN) !== 0;
  }

  /** Notes that `move` leads to `cell`, and opens the cell if it is new. */
  reach(cell: number, move: number, flag: number = 0): void {
    const state = this.state[cell];
    if (state & UNSEEN) this.opened[this.openedCount++] = cell;
    this.state[cell] = (state & RIM) | (move << MOVE_SHIFT) | flag;
  }

  moveInto(cell: number): number {
    return (this.state[cell] & ~FLAG) >> MOVE_SHIFT;
  }

  parentOf(cell: number): number {
    return cell - this.neighbours.offsets[this.moveInto(cell)];
  }

  /** The route from `root` to `cell`, found by following parents back. */
  routeTo(cell: number, root: number): Int32Array<ArrayBuffer> {
    const route = new IntList();
    for (let at = cell; at !== root; at = this.parentOf(at)) route.push(at);
    route.push(root);
    return route.items.toReversed();
  }

  /** Forgets all but the first `count` opened cells. */
  keepOpened(count: number): void {
    const { state, opened } = this;
    for (let i = count; i < this.openedCount; i++) state[opened[i]] = (state[opened[i]] & RIM) | UNSEEN;
    this.openedCount = count;
  }

  /** Takes time in proportion to the last search, whatever the size of the grid. */
  reset(): void {
    this.keepOpened(0);
    this.closedCount = 0;
    this.waveEnds.length = 0;
  }
}

function initialState({ rows, cols, cells }: Grid): Uint8Array {
  const state = new Uint8Array(cells);
  // Four cells at a time: adding 15 carries into bit 4 of each byte that is not a wall.
  const words = new Int32Array(state.buffer, 0, state.length >> 2);
  for (let i = 0; i < words.length; i++) words[i] = ((words[i] + 0x0f0f0f0f) >> 4) & 0x01010101;
  for (let i = words.length * 4; i < state.length; i++) state[i] = openBit(state[i]);

  for (let first = 0, line = 0; first < state.length; first += cols, line++) {
    const row = line % rows;
    const stride = row === 0 || row === rows - 1 ? 1 : Math.max(1, cols - 1);
    for (let col = 0; col < cols; col += stride) state[first + col] |= RIM;
  }
  return state;
}
