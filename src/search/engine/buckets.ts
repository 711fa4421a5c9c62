import FlatQueue from 'flatqueue';
import { IntList } from '../../maze/int-list.ts';
import { NO_CELL } from '../../maze/maze.ts';
import type { Ranking } from './algorithm.ts';

/** The cells of one priority, in the order in which they came. */
class Bucket {
  priority = 0.5;
  /** How many have left from the front. */
  gone = 0;
  /** The next in the same slot of the table. */
  next: Bucket | null = null;
  readonly cells = new IntList(16);
}

const MAX_SLOTS = 2 ** 15;

/**
 * A priority queue of cells. Costs are small sums of 1, √2 and √3, so many cells share each priority. Only the
 * priorities go through a heap, and within one the cells keep a stated order.
 */
export class Buckets {
  /** Of the cell last taken. */
  priority = 0.5;
  private readonly takesNewest: boolean;
  private readonly lowest = new FlatQueue<Bucket>();
  private readonly slots: (Bucket | null)[];
  private readonly spare: Bucket[] = [];

  constructor(ties: Ranking['ties'], cellCount: number) {
    this.takesNewest = ties === 'newest';
    this.slots = Array<Bucket | null>(Math.min(MAX_SLOTS, 2 ** Math.ceil(Math.log2(8 * Math.sqrt(cellCount))))).fill(
      null,
    );
  }

  push(cell: number, priority: number): void {
    const slot = this.slotOf(priority);
    let bucket = this.slots[slot];
    while (bucket !== null && bucket.priority !== priority) bucket = bucket.next;
    (bucket ?? this.open(priority, slot)).cells.push(cell);
  }

  /** NO_CELL when it is empty. */
  pop(): number {
    // An empty bucket stays until it is in the way: the cell just taken often adds another of the same priority.
    for (let bucket = this.lowest.peek(); bucket !== undefined; bucket = this.close(bucket)) {
      const { cells } = bucket;
      if (bucket.gone === cells.length) continue;
      this.priority = bucket.priority;
      return cells.at(this.takesNewest ? --cells.length : bucket.gone++);
    }
    return NO_CELL;
  }

  private slotOf(priority: number): number {
    // An odd factor keeps whole numbers apart, and a large one spreads the fractions.
    return (priority * 40_503) & (this.slots.length - 1);
  }

  private open(priority: number, slot: number): Bucket {
    const bucket = this.spare.pop() ?? new Bucket();
    bucket.priority = priority;
    bucket.gone = bucket.cells.length = 0;
    bucket.next = this.slots[slot];
    this.slots[slot] = bucket;
    this.lowest.push(bucket, priority);
    return bucket;
  }

  /** Returns the next lowest. */
  private close(bucket: Bucket): Bucket | undefined {
    const slot = this.slotOf(bucket.priority);
    let before = this.slots[slot]!;
    if (before === bucket) this.slots[slot] = bucket.next;
    else {
      while (before.next !== bucket) before = before.next!;
      before.next = bucket.next;
    }
    this.spare.push(this.lowest.pop()!);
    return this.lowest.peek();
  }
}
