import { IntList } from '../maze/int-list.ts';
import { cellAt, type Maze, OPEN, type Size } from '../maze/maze.ts';
import type { GenerateOptions, Random } from './generator.ts';
import { Lattice, type Passage, SHAFT } from './lattice.ts';

/** Grows a perfect maze room by room. `pick` says which of the unfinished rooms to go on from, by its age. */
export function growTree(options: GenerateOptions, random: Random, pick: (count: number) => number): Maze {
  const lattice = new Lattice(layFlat(options));
  const { cells } = lattice.grid;
  const growing = new IntList();
  // Rooms that could still change level. They are tried when nothing else can grow, so that every level fills.
  const reserve = new IntList();
  let highest = lattice.firstRoom;
  const enter = (room: number): void => {
    growing.push(room);
    highest = Math.max(highest, room);
  };
  const digFrom = (room: number, passages: readonly Passage[]): boolean => {
    const free = passages.filter((passage) => lattice.canDig(room, passage));
    if (free.length > 0) enter(lattice.dig(room, free[random.below(free.length)]));
    return free.length > 0;
  };

  cells[lattice.firstRoom] = OPEN;
  enter(lattice.firstRoom);
  for (;;) {
    if (growing.length + reserve.length === 0) {
      const levelsLeft = lattice.grid.levels - 1 - cellAt(lattice.grid, highest)[0];
      // In a very narrow stack no crossing may be left. Nothing is dug above the highest room, so a shaft is safe.
      const top = lattice.dig(highest, SHAFT.slice(0, levelsLeft));
      if (levelsLeft < SHAFT.length) break;
      enter(top);
    }
    if (growing.length === 0) {
      const place = random.below(reserve.length);
      if (!digFrom(reserve.at(place), lattice.climbingPassages)) remove(reserve, place);
      continue;
    }
    const place = pick(growing.length);
    const room = growing.at(place);
    if (random.chance(options.climb) && digFrom(room, lattice.climbingPassages)) continue;
    if (digFrom(room, lattice.flatPassages)) continue;
    remove(growing, place);
    if (lattice.grid.levels > 1) reserve.push(room);
  }
  if (options.loops > 0) lattice.addLoops(options.loops, random);

  const { levels, rows, cols } = options;
  const [start, end] = [lattice.firstRoom, cells.lastIndexOf(OPEN)].map((cell) => cellAt(options, cell));
  return { levels, rows, cols, cells, start, end };
}

/** A stack one row or one column deep is a flat maze standing on edge, with its cells in the same order. */
function layFlat(size: Size): Size {
  const { levels, rows, cols } = size;
  return levels > 1 && (rows === 1 || cols === 1) ? { levels: 1, rows: levels, cols: rows * cols } : size;
}

function remove(list: IntList, place: number): void {
  list.set(place, list.at(list.length - 1));
  list.pop();
}
