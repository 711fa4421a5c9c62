import { computed, effect, type ReadonlySignal } from '@preact/signals';
import { cellAt, NO_CELL } from '../maze/maze.ts';
import type { Moment } from '../search/moment.ts';
import type { Display } from './display.ts';
import type { Playback } from './playback.ts';

/** The cell that the step is about: the one just taken, or the newest cell of the trace back. */
export function currentCell({ trace, closed, lit }: Moment): number {
  if (lit > 0) return trace.outcome!.path!.at(-lit)!;
  return closed > 0 ? trace.closed[closed - 1] : NO_CELL;
}

/** How many frontier cells each level has. Levels with none are absent. */
export function countFrontier({ moments, frontier }: Playback): ReadonlySignal<ReadonlyMap<number, number>> {
  return computed(() => {
    const maze = moments.value[0]?.trace.maze;
    if (!maze) return new Map();
    const cells = frontier.value;
    const perLevel = maze.rows * maze.cols;
    const counts = new Map<number, number>();
    // Neighbours in the queue are mostly on one level, so whole runs are counted at once.
    for (let i = 0, first = 0; i < cells.length; first = i) {
      const level = Math.floor(cells[i] / perLevel);
      while (i < cells.length && Math.floor(cells[i] / perLevel) === level) i++;
      counts.set(level, (counts.get(level) ?? 0) + i - first);
    }
    return counts;
  });
}

export function followSearch(playback: Playback, display: Display, counts: ReturnType<typeof countFrontier>): void {
  const isFollowing = computed(() => display.view.value.follow);
  effect(() => {
    if (!isFollowing.value) return;
    const [moment] = playback.moments.value;
    const cell = moment ? currentCell(moment) : NO_CELL;
    // An edit jumps to the end, and must not take the level being edited away.
    if (cell === NO_CELL || playback.isAtEnd.value || !moment.trace.outcome) return;
    // A queue hops between levels with every cell, so while playing the busiest level is the calmer guide.
    const isFlooding = playback.isPlaying.value && moment.lit === 0 && counts.value.size > 0;
    const level = isFlooding
      ? [...counts.value].reduce((a, b) => (b[1] > a[1] ? b : a))[0]
      : cellAt(moment.trace.maze, cell)[0];
    display.setView({ level });
  });
}
