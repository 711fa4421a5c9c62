import FlatQueue from 'flatqueue';
import { NO_CELL } from '../../maze/maze.ts';

/**
 * A priority queue of cells. A guided search mostly takes next the best cell that it has just added, so that one is
 * held aside, which spares it the trip up the heap and down again.
 */
export class Heap {
  /** The priority of the cell last taken. */
  priority = 0;
  private readonly queue = new FlatQueue<number>();
  private held = NO_CELL;
  private heldPriority = Infinity;

  push(cell: number, priority: number): void {
    if (priority >= this.heldPriority) {
      this.queue.push(cell, priority);
      return;
    }
    if (this.held !== NO_CELL) this.queue.push(this.held, this.heldPriority);
    this.held = cell;
    this.heldPriority = priority;
  }

  pop(): number | undefined {
    const { queue, held, heldPriority } = this;
    const queued = queue.length > 0 ? queue.values[0] : Infinity;
    this.priority = Math.min(heldPriority, queued);
    if (heldPriority >= queued) return queue.pop();
    this.held = NO_CELL;
    this.heldPriority = Infinity;
    return held;
  }
}
