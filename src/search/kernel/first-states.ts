import { RIM } from '../engine/constants';
import { cols, rows, states } from './grid';

const ONES: u64 = (u64(0x01010101) << 32) | 0x01010101;

/** Turns a copy of the cells into their states before any search. Says whether any costs more than 1. */
export function makeStates(count: i32): boolean {
  const words = changetype<StaticArray<u64>>(states);
  let allBits: u64 = 0;
  // Eight cells at a time: adding 15 carries into bit 4 of each byte that is not a wall, and that becomes UNSEEN.
  for (let i = 0; 8 * i < count; i++) {
    allBits |= words[i];
    words[i] = ((words[i] + 15 * ONES) >> 4) & ONES;
  }
  for (let first = 0, row = 0; first < count; first += cols, row = row + 1 < rows ? row + 1 : 0) {
    const stride = row === 0 || row === rows - 1 ? 1 : max(1, cols - 1);
    for (let col = 0; col < cols; col += stride) states[first + col] |= u8(RIM);
  }
  return (allBits & ~ONES) !== 0;
}
