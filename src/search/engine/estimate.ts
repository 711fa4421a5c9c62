import type { Triple } from '../../maze/maze.ts';
import { exactly, type Neighbours } from '../../maze/neighbours.ts';

/** What each further axis adds to the length of a move. */
const SECOND_AXIS = exactly(Math.SQRT2) - 1;
const THIRD_AXIS = exactly(Math.sqrt(3)) - exactly(Math.SQRT2);

/** The cost to the nearest end with nothing in the way. It is never too high, as A* requires. */
export class Estimate {
  private readonly neighbours: Neighbours;
  /** Level, row and column in turn. */
  private readonly ends: Int32Array;
  private readonly deltas: Int32Array;
  private level = 0;
  private row = 0;
  private col = 0;

  constructor(neighbours: Neighbours, ends: readonly Triple[]) {
    this.neighbours = neighbours;
    this.ends = Int32Array.from(ends.flat());
    this.deltas = Int32Array.from(neighbours.moves.flatMap(({ delta }) => delta));
  }

  at(cell: number): number {
    this.standOn(cell);
    return this.from(this.level, this.row, this.col);
  }

  /** Works out a cell's coordinates once, for all its neighbours. */
  standOn(cell: number): void {
    const { rows, cols } = this.neighbours.grid;
    const line = (cell / cols) | 0;
    this.level = (line / rows) | 0;
    this.row = line - this.level * rows;
    this.col = cell - line * cols;
  }

  after(move: number): number {
    const { deltas } = this;
    return this.from(this.level + deltas[3 * move], this.row + deltas[3 * move + 1], this.col + deltas[3 * move + 2]);
  }

  private from(level: number, row: number, col: number): number {
    const { ends } = this;
    let nearest = Infinity;
    for (let i = 0; i < ends.length; i += 3) {
      const up = Math.abs(level - ends[i]) | 0;
      const down = Math.abs(row - ends[i + 1]) | 0;
      const across = Math.abs(col - ends[i + 2]) | 0;
      const most = Math.max(up, down, across);
      const least = Math.min(up, down, across);
      const sum = up + down + across;
      const length = this.neighbours.diagonal ? most + (sum - most - least) * SECOND_AXIS + least * THIRD_AXIS : sum;
      if (length < nearest) nearest = length;
    }
    return nearest;
  }
}
