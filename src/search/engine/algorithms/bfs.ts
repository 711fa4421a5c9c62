import { IntList } from '../../../maze/int-list.ts';
import { firstMove } from '../../../maze/neighbours.ts';
import { type Algorithm, CELLS_PER_SLICE, type Finish, type Query } from '../algorithm.ts';
import { type Workspace, FLAG, MOVE_SHIFT, RIM, UNSEEN } from '../workspace.ts';

export const bfs: Algorithm = {
  id: 'bfs',
  name: 'Breadth-first',
  guarantee: 'Always finds a path with the fewest moves, and ignores what cells cost.',
  measure: 'moves',
  optimal: true,
  frontier: 'queue',
  sources: 1,
  code: [
    ['mark the start 1 and queue it', 'start'],
    ['while the queue is not empty:'],
    ['  take the front cell, marked n', 'take'],
    ['  for each neighbour, in order:'],
    ['    if blocked or marked: skip it', 'skip'],
    ['    mark it n + 1 and queue it', 'add'],
    ['    if it is the end: stop', 'stop'],
    ['trace back from end to start', 'trace'],
  ],
  search,
};

function* search(workspace: Workspace, query: Query): Generator<void, Finish> {
  const { start, ends, flood, rebuild } = query;
  workspace.reach(start, 0);
  workspace.waveEnds.push(1);
  const end = ends.size > 1 ? yield* nearestEnd(workspace, ends) : [...ends][0];
  while (!spreadWaves(workspace, end, flood, CELLS_PER_SLICE)) yield;

  if (workspace.isUnseen(end)) return { path: null };
  const path = rebuild === 'marks' ? descendMarks(workspace, end) : workspace.routeTo(end, start);
  if (flood || start === end) return { path };

  // The loop looks for the end only between waves, so the record is cut back to the moment the end was marked.
  workspace.keepOpened(workspace.opened.lastIndexOf(end, workspace.openedCount - 1) + 1);
  workspace.closedCount = workspace.opened.lastIndexOf(workspace.parentOf(end), workspace.closedCount - 1) + 1;
  workspace.waveEnds.set(workspace.waveEnds.length - 1, workspace.openedCount);
  return { path, lastTests: workspace.moveInto(end) + 1 };
}

/** Spreads wave by wave until one holds an end, and returns the first of them. If none does, any end will do. */
function* nearestEnd(workspace: Workspace, ends: ReadonlySet<number>): Generator<void, number> {
  const [anyEnd] = ends;
  for (let rank = 0; rank < workspace.openedCount; rank++) {
    if (ends.has(workspace.opened[rank])) return workspace.opened[rank];
    if (rank === workspace.openedCount - 1) spreadWaves(workspace, anyEnd, true, 1);
    if (rank % CELLS_PER_SLICE === 0) yield;
  }
  return anyEnd;
}

/** Takes whole waves until it has taken `slice` cells. Returns whether the search is over. */
function spreadWaves(workspace: Workspace, end: number, flood: boolean, slice: number): boolean {
  const { state, opened: queue, neighbours, waveEnds } = workspace;
  const { offsets } = neighbours;
  const isPlain = !neighbours.diagonal && !neighbours.grid.edges;
  // Indexed, because destructuring a typed array goes through an iterator.
  const a = offsets[0];
  const b = offsets[1];
  const c = offsets[2];
  const d = offsets[3];
  const e = offsets.length > 4 ? offsets[4] : 0;
  const f = offsets.length > 4 ? offsets[5] : 0;
  const count = state.length;
  let head = workspace.closedCount;
  let tail = workspace.openedCount;

  for (const sliceEnd = head + slice; head < tail && head < sliceEnd && (flood || state[end] & UNSEEN);) {
    for (const waveEnd = tail; head < waveEnd; head++) {
      const cell = queue[head];
      if (!isPlain || state[cell] & RIM) {
        tail = takeAnyCell(workspace, cell, tail);
        continue;
      }
      // Away from the rim no straight move wraps around, so the moves are written out with no bounds to work out.
      if (e === 0) {
        tail += offer(state, queue, tail, cell + a, 0);
        tail += offer(state, queue, tail, cell + b, 1);
        tail += offer(state, queue, tail, cell + c, 2);
        tail += offer(state, queue, tail, cell + d, 3);
        continue;
      }
      // In a stack a move may still lead below the first level or above the last.
      if ((cell + a) >>> 0 < count) tail += offer(state, queue, tail, cell + a, 0);
      if ((cell + b) >>> 0 < count) tail += offer(state, queue, tail, cell + b, 1);
      if ((cell + c) >>> 0 < count) tail += offer(state, queue, tail, cell + c, 2);
      if ((cell + d) >>> 0 < count) tail += offer(state, queue, tail, cell + d, 3);
      if ((cell + e) >>> 0 < count) tail += offer(state, queue, tail, cell + e, 4);
      if ((cell + f) >>> 0 < count) tail += offer(state, queue, tail, cell + f, 5);
    }
    if (tail > head) waveEnds.push(tail);
  }
  workspace.closedCount = head;
  workspace.openedCount = tail;
  return head === tail || !(flood || workspace.isUnseen(end));
}

/** Returns the queue's new tail. */
function takeAnyCell(workspace: Workspace, cell: number, tail: number): number {
  workspace.openedCount = tail;
  for (let exits = workspace.exits(cell); exits !== 0; exits &= exits - 1) {
    const move = firstMove(exits);
    const next = cell + workspace.neighbours.offsets[move];
    if (workspace.isUnseen(next)) workspace.reach(next, move);
  }
  return workspace.openedCount;
}

/** Queues `cell` and returns 1 if it is unseen. A branch on that would be mispredicted half the time, so there is none. */
function offer(state: Uint8Array, queue: Int32Array, tail: number, cell: number, move: number): number {
  const bits = state[cell];
  const isNew = bits & UNSEEN;
  state[cell] = bits ^ (-isNew & ((move << MOVE_SHIFT) | UNSEEN));
  queue[tail] = cell;
  return isNew;
}

/** Steps from each mark n to the first neighbour, in the search's order, that is marked n - 1. */
function descendMarks(workspace: Workspace, end: number): Int32Array<ArrayBuffer> {
  const { state, opened, neighbours, waveEnds } = workspace;
  const route = new IntList();
  let rank = workspace.openedCount;
  let cell = end;
  // Marks are not stored. Waves are flagged from the last one down: a seen neighbour with no flag has the next mark.
  for (let wave = waveEnds.length - 1; wave > 0; wave--) {
    while (rank > waveEnds.at(wave - 1)) state[opened[--rank]] |= FLAG;
    if (!(state[cell] & FLAG)) continue;
    route.push(cell);
    let exits = neighbours.exits(cell);
    while (state[cell + neighbours.offsets[firstMove(exits)]] & (FLAG | UNSEEN)) exits &= exits - 1;
    cell += neighbours.offsets[firstMove(exits)];
  }
  route.push(cell);
  return route.items.reverse();
}
