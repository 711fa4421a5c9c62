// Breadth-first search's inner loop is WebAssembly. The same loop in JavaScript takes twice the time of C, and up to
// three times that, by what the compiler chooses to inline while it solves other mazes.

import type { IntList } from '../../maze/int-list.ts';
import { NO_CELL } from '../../maze/maze.ts';
import type { Neighbours } from '../../maze/neighbours.ts';
import { CELLS_PER_SLICE } from './algorithm.ts';
import code from './waves.wat';

type Spread = (...args: number[]) => [head: number, tail: number, waves: number];

// Addresses. The first three are tables by move, and must match waves.wat.
const [OFFSETS, ROW_STEPS, COL_STEPS, ALWAYS_UNSEEN, WAVES] = [0, 32, 64, 96, 128];
const PADDED = WAVES + 4 * CELLS_PER_SLICE;
const PAGE_BYTES = 2 ** 16;
/** Below this, making the memory takes about as long as the general loop does. */
const MIN_CELLS = 2 ** 12;

let compiled: WebAssembly.Module | undefined;
/** The first touch of fresh memory is a quarter of a search's time, so a finished one leaves its memory to the next. */
let spare: WeakRef<WebAssembly.Memory> | undefined;

function takeMemory(pages: number): WebAssembly.Memory {
  const memory = spare?.deref();
  spare = undefined;
  return memory?.buffer.byteLength === pages * PAGE_BYTES
    ? memory
    : new WebAssembly.Memory({ initial: pages, maximum: pages });
}

/** The kernel, with the memory that holds one grid's states and queue. */
export class WaveKernel {
  /** It lies between two levels of wall, so that a move up or down needs no check. */
  readonly state: Uint8Array<ArrayBuffer>;
  readonly queue: Int32Array<ArrayBuffer>;
  private readonly neighbours: Neighbours;
  private readonly memory: WebAssembly.Memory;
  private readonly words: Int32Array;
  private readonly run: Spread;

  static suits({ diagonal, grid }: Neighbours): boolean {
    return !diagonal && !grid.edges && grid.cells.length >= MIN_CELLS;
  }

  constructor(neighbours: Neighbours) {
    const { grid, offsets, moves } = (this.neighbours = neighbours);
    const count = grid.cells.length;
    const padding = grid.levels > 1 ? 4 * Math.ceil((grid.rows * grid.cols) / 4) : 0;
    const queueAt = PADDED + 2 * padding + 4 * Math.ceil(count / 4);
    // The spare slot takes the write that is made before it is known whether a cell is new.
    const pages = Math.ceil((queueAt + 4 * (count + 1)) / PAGE_BYTES);
    const memory = (this.memory = takeMemory(pages));
    new Uint8Array(memory.buffer).fill(0, PADDED, queueAt);
    compiled ??= new WebAssembly.Module(Uint8Array.from(code));
    this.run = new WebAssembly.Instance(compiled, { grid: { memory } }).exports.spread as Spread;
    this.state = new Uint8Array(memory.buffer, PADDED + padding, count);
    this.queue = new Int32Array(memory.buffer, queueAt, count + 1);
    this.words = new Int32Array(memory.buffer, 0, PADDED / 4);
    this.words.set(offsets, OFFSETS / 4);
    moves.forEach(({ delta: [, row, col] }, move) => {
      this.words[ROW_STEPS / 4 + move] = row;
      this.words[COL_STEPS / 4 + move] = col;
    });
    this.words[ALWAYS_UNSEEN / 4] = 1;
  }

  /** Nothing may use its arrays afterwards. */
  release(): void {
    spare = new WeakRef(this.memory);
  }

  /** Takes at least one wave, and goes on until it has taken `slice` cells or has seen `end`, which may be NO_CELL. */
  spread(record: { closedCount: number; openedCount: number; waveEnds: IntList }, slice: number, end: number): void {
    const { state, words, neighbours } = this;
    const first = this.queue.byteOffset;
    const [head, tail, waves] = this.run(
      first + 4 * record.closedCount,
      first + 4 * record.openedCount,
      first + 4 * (record.closedCount + slice),
      end === NO_CELL ? ALWAYS_UNSEEN : state.byteOffset + end,
      WAVES,
      state.byteOffset,
      neighbours.grid.rows,
      neighbours.grid.cols,
      neighbours.moves.length,
    );
    record.closedCount = (head - first) / 4;
    record.openedCount = (tail - first) / 4;
    for (let word = WAVES / 4; word < waves / 4; word++) record.waveEnds.push((words[word] - first) >> 2);
  }
}
