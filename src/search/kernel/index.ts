// The inner loops of the searches, which the build compiles to WebAssembly. engine/kernel.ts is the other side.
// In JavaScript they take two to three times as long, by what the compiler chose to inline while it solved other mazes.

export { setEnds } from './estimate';
export { makeStates } from './first-states';
export { addMove, setCellCosts, setGrid } from './grid';
export { allocate, freeFrom } from './memory';
export { beginRanked, setRanking, setRouteCosts, takeRanked } from './ranked';
export { closed, closedCosts, counts, waveEnds } from './slice';
export { spreadWaves } from './waves';
