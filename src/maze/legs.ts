import { countWhile } from './count-while.ts';
import { IntList } from './int-list.ts';
import type { Size } from './maze.ts';

/** A stretch of a path on one level. */
export interface Leg {
  readonly level: number;
  /** The places along the path of its first and last cell. */
  readonly first: number;
  readonly last: number;
  /** 1 if the path goes on above, -1 below, and 0 at its end. */
  readonly way: number;
}

/** A path, cut where it changes level. */
export class Legs {
  readonly count: number;
  readonly path: Int32Array;
  private readonly size: Size;
  private readonly firsts: IntList;

  constructor(size: Size, path: Int32Array) {
    this.size = size;
    this.path = path;
    // Room that is never written costs nothing, and growing would.
    this.firsts = new IntList(path.length + 1);
    const perLevel = size.rows * size.cols;
    for (let place = 0; place < path.length;) {
      this.firsts.push(place);
      const lowest = path[place] - (path[place] % perLevel);
      while (place < path.length && path[place] >= lowest && path[place] < lowest + perLevel) place++;
    }
    this.count = this.firsts.length;
    this.firsts.push(path.length);
  }

  at(index: number): Leg {
    const [first, next] = [this.firsts.at(index), this.firsts.at(index + 1)];
    const level = this.levelAt(first);
    return { level, first, last: next - 1, way: index + 1 < this.count ? this.levelAt(next) - level : 0 };
  }

  indexAt(place: number): number {
    return countWhile(this.count, (index) => this.firsts.at(index) <= place) - 1;
  }

  levelAt(place: number): number {
    return Math.floor(this.path[place] / (this.size.rows * this.size.cols));
  }
}

const known = new WeakMap<Int32Array, Legs>();

export function legsOf(size: Size, path: Int32Array): Legs {
  return known.get(path) ?? known.set(path, new Legs(size, path)).get(path)!;
}
