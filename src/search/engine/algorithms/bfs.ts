import { IntList } from '../../../maze/int-list.ts';
import { NO_CELL } from '../../../maze/maze.ts';
import { firstMove } from '../../../maze/neighbours.ts';
import { type Algorithm, CELLS_PER_SLICE, type Finish, type Query } from '../algorithm.ts';
import { FLAG, UNSEEN, type Workspace } from '../workspace.ts';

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
  const isOver = (): boolean => workspace.closedCount === workspace.openedCount || !(flood || workspace.isUnseen(end));
  const sliceEnd = workspace.closedCount + slice;
  while (!isOver() && workspace.closedCount < sliceEnd) {
    if (workspace.kernel) workspace.kernel.spread(workspace, slice, flood ? NO_CELL : end);
    else takeWave(workspace);
  }
  return isOver();
}

/** What the kernel does, for any grid and any moves. */
function takeWave(workspace: Workspace): void {
  const { opened: queue, neighbours, openedCount: waveEnd } = workspace;
  for (let head = workspace.closedCount; head < waveEnd; head++) {
    const cell = queue[head];
    for (let exits = workspace.exits(cell); exits !== 0; exits &= exits - 1) {
      const move = firstMove(exits);
      const next = cell + neighbours.offsets[move];
      if (workspace.isUnseen(next)) workspace.reach(next, move);
    }
  }
  workspace.closedCount = waveEnd;
  if (workspace.openedCount > waveEnd) workspace.waveEnds.push(workspace.openedCount);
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
