import { IntList } from '../../maze/int-list.ts';
import type { Grid } from '../../maze/maze.ts';
import type { MoveRule } from '../../maze/moves.ts';
import { Neighbours } from '../../maze/neighbours.ts';
import { WaveKernel } from './waves.ts';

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
  /** For BFS, where the grid suits it. The states and the queue are then in its memory. */
  readonly kernel: WaveKernel | null;
  /** The record of a search by rank. Whoever streams it may empty it as it goes, but cannot search again after that. */
  readonly ranked = { opened: new IntList(), closed: new IntList() };
  openedCount = 0;
  closedCount = 0;
  /** Where each wave ends in the order of closing. */
  readonly waveEnds = new IntList();
  /** How far a move to another level reaches, or 0 if there is no such move. */
  private readonly levelStride: number;
  private queue?: Int32Array<ArrayBuffer>;
  private costing?: Costs;

  constructor(grid: Grid, rule: MoveRule & { readonly algorithm?: string }) {
    const { length } = grid.cells;
    this.neighbours = new Neighbours(grid, rule);
    this.levelStride = grid.levels > 1 ? grid.rows * grid.cols : 0;
    this.kernel =
      rule.algorithm === 'bfs' && WaveKernel.suits(this.neighbours) ? new WaveKernel(this.neighbours) : null;
    this.queue = this.kernel?.queue;
    this.state = this.kernel?.state ?? new Uint8Array(new ArrayBuffer(length + 3), 0, length);
    this.state.set(grid.cells);
    markUnseen(new Int32Array(this.state.buffer, this.state.byteOffset, (length + 3) >> 2));
    markRim(this.state, this.neighbours.grid);
  }

  /** A plain queue: the cells in the order in which they were reached, which is also the order of taking. */
  get opened(): Int32Array<ArrayBuffer> {
    return (this.queue ??= new Int32Array(this.state.length));
  }

  /** The cost of the best known route to each opened cell. */
  get costs(): Costs {
    return (this.costing ??= createCosts(this.neighbours, this.state.length));
  }

  isUnseen(cell: number): boolean {
    return (this.state[cell] & UNSEEN) !== 0;
  }

  /** The legal moves. Most cells are clear of every edge, and are spared the working out of their coordinates. */
  exits(cell: number): number {
    const { neighbours, state, levelStride } = this;
    const isClear = !(state[cell] & RIM) && cell >= levelStride && cell + levelStride < state.length;
    return isClear ? neighbours.innerExits(cell) : neighbours.exits(cell);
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

  /** Forgets all but the first `count` cells of the queue. */
  keepOpened(count: number): void {
    this.forget(this.opened.subarray(count, this.openedCount));
    this.openedCount = count;
  }

  /** Takes time in proportion to the last search, whatever the size of the grid. */
  reset(): void {
    const { opened, closed } = this.ranked;
    if (opened.length > 0) this.forget(opened.items);
    else if (this.openedCount > 0) this.keepOpened(0);
    this.openedCount = this.closedCount = opened.length = closed.length = this.waveEnds.length = 0;
  }

  private forget(cells: Int32Array): void {
    const { state } = this;
    for (let i = 0; i < cells.length; i++) state[cells[i]] = (state[cells[i]] & RIM) | UNSEEN;
  }
}

export type Costs = Uint32Array<ArrayBuffer> | Float64Array<ArrayBuffer>;

/** Without diagonals a cost is a whole number, and takes half the room. */
export function createCosts({ diagonal }: Neighbours, length: number): Costs {
  return diagonal ? new Float64Array(length) : new Uint32Array(length);
}

function moveIn(state: number): number {
  return (state & ~FLAG) >> MOVE_SHIFT;
}

/** Four cells at a time: adding 15 carries into bit 4 of each byte that is not a wall. */
function markUnseen(words: Int32Array): void {
  for (let i = 0; i < words.length; i++) words[i] = ((words[i] + 0x0f0f0f0f) >> 4) & 0x01010101;
}

function markRim(state: Uint8Array, { rows, cols }: Grid): void {
  for (let first = 0, line = 0; first < state.length; first += cols, line++) {
    const row = line % rows;
    const stride = row === 0 || row === rows - 1 ? 1 : Math.max(1, cols - 1);
    for (let col = 0; col < cols; col += stride) state[first + col] |= RIM;
  }
}
