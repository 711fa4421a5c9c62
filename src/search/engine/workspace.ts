import { IntList } from '../../maze/int-list.ts';
import { type Grid, openBit } from '../../maze/maze.ts';
import type { MoveRule } from '../../maze/moves.ts';
import { Neighbours } from '../../maze/neighbours.ts';

// The bits of a cell's state. Bits 2 to 6 hold the move by which the search came in.
export const UNSEEN = 1;
/** In a first or last row or column, where adding an offset can wrap around. */
export const RIM = 2;
export const MOVE_SHIFT = 2;
/** For each algorithm to use as it needs. */
export const FLAG = 128;

/** A search's working memory and its record. One workspace serves any number of searches of a grid, one after another. */
export class Workspace {
  readonly neighbours: Neighbours;
  readonly state: Uint8Array;
  /** Cells in the order in which they were first reached. */
  readonly opened: Int32Array<ArrayBuffer>;
  openedCount = 0;
  closedCount = 0;
  /** Where each wave ends in the order of closing. */
  readonly waveEnds = new IntList();
  /** How far a move to another level reaches, or 0 if there is no such move. */
  private readonly levelStride: number;
  private closing?: Int32Array<ArrayBuffer>;
  private costing?: Float64Array;

  constructor(grid: Grid, rule: MoveRule) {
    this.neighbours = new Neighbours(grid, rule);
    this.levelStride = grid.levels > 1 ? grid.rows * grid.cols : 0;
    this.state = unseenState(grid.cells);
    markRim(this.state, this.neighbours.grid);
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

  /** The legal moves. Most cells are clear of every edge, and are spared the working out of their coordinates. */
  exits(cell: number): number {
    const { neighbours, state, levelStride } = this;
    const isClear = !(state[cell] & RIM) && cell >= levelStride && cell + levelStride < state.length;
    return neighbours.exits(cell, isClear ? (1 << neighbours.offsets.length) - 1 : neighbours.inside(cell));
  }

  /** Notes that `move` leads to `cell`, and opens the cell if it is new. */
  reach(cell: number, move: number, flag: number = 0): void {
    const state = this.state[cell];
    if (state & UNSEEN) this.opened[this.openedCount++] = cell;
    this.state[cell] = (state & RIM) | (move << MOVE_SHIFT) | flag;
  }

  moveInto(cell: number): number {
    return moveIn(this.state[cell]);
  }

  parentOf(cell: number): number {
    return cell - this.neighbours.offsets[this.moveInto(cell)];
  }

  /** The route from `root` to `cell`, found by following parents back. */
  routeTo(cell: number, root: number): Int32Array<ArrayBuffer> {
    const { state } = this;
    const { offsets } = this.neighbours;
    let length = 1;
    for (let at = cell; at !== root; at -= offsets[moveIn(state[at])]) length++;
    const route = new Int32Array(length);
    for (let at = cell; length > 0; at -= offsets[moveIn(state[at])]) route[--length] = at;
    return route;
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

function moveIn(state: number): number {
  return (state & ~FLAG) >> MOVE_SHIFT;
}

function unseenState(cells: Uint8Array): Uint8Array {
  const state = new Uint8Array(cells);
  const words = new Int32Array(state.buffer, 0, state.length >> 2);
  state.set(cells.subarray(4 * words.length).map(openBit), 4 * words.length);
  // The rest go four at a time: adding 15 carries into bit 4 of each byte that is not a wall.
  for (let i = 0; i < words.length; i++) words[i] = ((words[i] + 0x0f0f0f0f) >> 4) & 0x01010101;
  return state;
}

function markRim(state: Uint8Array, { rows, cols }: Grid): void {
  for (let first = 0, line = 0; first < state.length; first += cols, line++) {
    const row = line % rows;
    const stride = row === 0 || row === rows - 1 ? 1 : Math.max(1, cols - 1);
    for (let col = 0; col < cols; col += stride) state[first + col] |= RIM;
  }
}
