// The loop of breadth-first search.

import { CELLS_PER_SLICE, MOVE_SHIFT, RIM, UNSEEN } from '../engine/constants';
import { exitsTo, hasDiagonals, hasEdges, moveCount, offsets, states } from './grid';
import { setCounts, waveEnds } from './slice';

/** Takes whole waves: one, and then more until it has taken a slice of cells or has seen `end`, which may be -1. */
export function spreadWaves(queue: StaticArray<i32>, head: i32, tail: i32, end: i32): void {
  const sliceEnd = head + CELLS_PER_SLICE;
  const isPlain = !hasEdges && !hasDiagonals();
  const hasLevels = moveCount > 4;
  const cellStates = states;
  let waves = 0;
  do {
    const waveEnd = tail;
    for (; head < waveEnd; head++) {
      const cell = queue[head];
      if (isPlain && !(cellStates[cell] & RIM)) {
        // Written out, which is faster than a loop over the moves.
        tail = offer(cellStates, queue, tail, cell, 0);
        tail = offer(cellStates, queue, tail, cell, 1);
        tail = offer(cellStates, queue, tail, cell, 2);
        tail = offer(cellStates, queue, tail, cell, 3);
        if (!hasLevels) continue;
        tail = offer(cellStates, queue, tail, cell, 4);
        tail = offer(cellStates, queue, tail, cell, 5);
      } else {
        for (let exits = exitsTo(cell, UNSEEN); exits !== 0; exits &= exits - 1) {
          tail = offer(cellStates, queue, tail, cell, ctz(exits));
        }
      }
    }
    if (head < tail) waveEnds[waves++] = tail;
  } while (head < tail && head < sliceEnd && (end < 0 || cellStates[end] & UNSEEN));
  setCounts(tail, head, waves);
}

/**
 * Returns the new tail. The neighbour is always written there, and the queue grows only if it is unseen: a branch on
 * that would be mispredicted half the time.
 */
function offer(cellStates: StaticArray<u8>, queue: StaticArray<i32>, tail: i32, cell: i32, move: i32): i32 {
  const next = cell + offsets[move];
  const state: i32 = cellStates[next];
  const isNew = state & UNSEEN;
  cellStates[next] = u8(state + isNew * (((move + 1) << MOVE_SHIFT) - UNSEEN));
  queue[tail] = next;
  return tail + isNew;
}
