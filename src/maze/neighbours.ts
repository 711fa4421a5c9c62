import { type Grid, openBit } from './maze.ts';
import { listMoves, type Move, type MoveRule } from './moves.ts';

/** Says where one can go from a cell under a movement rule. A set of moves is a mask with bit `m` for `moves[m]`. */
export class Neighbours {
  readonly grid: Grid;
  readonly moves: readonly Move[];
  readonly diagonal: boolean;
  /** What each move adds to a cell's index. */
  readonly offsets: Int32Array;
  readonly lengths: Float64Array;
  /** The move that undoes each move. */
  readonly opposites: Uint8Array;
  /** For each move, the moves to every cell of the box that it spans. */
  private readonly boxes: Int32Array;
  /** The moves that lower and raise each axis: below, above, north, south, west, east. */
  private readonly towards: Int32Array;

  constructor(grid: Grid, rule: MoveRule) {
    const moves = listMoves(grid, rule);
    const maskOf = (test: (move: Move) => boolean): number =>
      moves.reduce((mask, move, m) => (test(move) ? mask | (1 << m) : mask), 0);
    // Mazes are made by spreading, which gives each a hidden class of its own. One plain shape keeps the loops fast.
    this.grid = { levels: grid.levels, rows: grid.rows, cols: grid.cols, cells: grid.cells };
    this.moves = moves;
    this.diagonal = rule.diagonal;
    this.offsets = Int32Array.from(
      moves,
      ({ delta: [level, row, col] }) => (level * grid.rows + row) * grid.cols + col,
    );
    this.lengths = Float64Array.from(moves, ({ length }) => length);
    this.opposites = Uint8Array.from(moves, (move) =>
      moves.findIndex(({ delta }) => delta.every((change, axis) => change === -move.delta[axis])),
    );
    this.boxes = Int32Array.from(moves, (move) =>
      maskOf(({ delta }) => delta.every((change, axis) => change === 0 || change === move.delta[axis])),
    );
    this.towards = Int32Array.from(
      [0, 1, 2].flatMap((axis) => [-1, 1].map((sign) => maskOf(({ delta }) => delta[axis] === sign))),
    );
  }

  /** The moves that stay inside the grid. */
  inside(cell: number): number {
    const { levels, rows, cols } = this.grid;
    const { towards } = this;
    const line = (cell / cols) | 0;
    const level = (line / rows) | 0;
    const row = line - level * rows;
    const col = cell - line * cols;
    let mask = (1 << this.offsets.length) - 1;
    if (level === 0) mask &= ~towards[0];
    if (level === levels - 1) mask &= ~towards[1];
    if (row === 0) mask &= ~towards[2];
    if (row === rows - 1) mask &= ~towards[3];
    if (col === 0) mask &= ~towards[4];
    if (col === cols - 1) mask &= ~towards[5];
    return mask;
  }

  /** The legal moves: those whose whole box is open, so that no diagonal cuts a corner. */
  exits(cell: number, inside: number = this.inside(cell)): number {
    const { offsets, boxes } = this;
    const { cells } = this.grid;
    let open = 0;
    for (let left = inside; left !== 0; left &= left - 1) {
      const move = firstMove(left);
      open |= openBit(cells[cell + offsets[move]]) << move;
    }
    if (!this.diagonal) return open;
    let legal = 0;
    for (let move = 0; move < boxes.length; move++) legal |= Number((open & boxes[move]) === boxes[move]) << move;
    return legal;
  }
}

/** The earliest move in a mask. `mask &= mask - 1` then removes it. */
export function firstMove(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}
