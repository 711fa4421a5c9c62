import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Setup } from '../formats/saved.ts';
import { clamp, contains, countOpen, type Maze, type Triple } from '../maze/maze.ts';

export type ViewSettings = Required<NonNullable<Setup['view']>>;
export type CameraPose = NonNullable<Setup['camera']>;
export type Tab = 'plan' | 'steps' | 'path' | 'compare' | 'settings';

/** How the maze is being looked at. */
export interface Display {
  readonly view: ReadonlySignal<ViewSettings>;
  readonly setView: (changes: Partial<ViewSettings>) => void;
  /** Null while the camera is at home, fitted to the maze. */
  readonly camera: Signal<CameraPose | null>;
  /** Null while the side panel is collapsed. */
  readonly tab: Signal<Tab | null>;
  /** The cell under the pointer or the keyboard's cursor, in whichever panel. */
  readonly pointed: ReadonlySignal<Triple | null>;
  readonly point: (cell: Triple | null) => void;
  readonly inspected: ReadonlySignal<Triple | null>;
  readonly inspect: (cell: Triple | null) => void;
}

/** The view that shows this maze best at first sight. */
export function viewFor(maze: Maze): ViewSettings {
  const { levels, rows, cols, cells, start } = maze;
  const openShare = levels > 4 ? countOpen(maze) / cells.length : 0.5;
  const isModel = levels > 4 && openShare < 1 && Math.abs(openShare - 0.5) > 0.35 && Math.min(rows, cols) > 8;
  const fitsAsStack = levels === 1 || (levels <= 4 && levels * rows <= Math.max(64, 2 * cols));
  return {
    mode: isModel ? 'solid' : fitsAsStack ? 'stack' : 'focus',
    level: isModel ? levels - 1 : start[0],
    solid: openShare < 0.3 ? 'corridors' : 'walls',
    links: true,
    tree: false,
    follow: false,
  };
}

export function createDisplay(maze: ReadonlySignal<Maze>, firstTab: Tab | null): Display {
  const view = signal(viewFor(maze.peek()));
  const levels = computed(() => maze.value.levels);
  const cellSignal = (): [ReadonlySignal<Triple | null>, (cell: Triple | null) => void] => {
    const held = signal<Triple | null>(null);
    return [
      computed(() => (held.value && contains(maze.value, held.value) ? held.value : null)),
      (cell) => String(cell) !== String(held.peek()) && (held.value = cell),
    ];
  };
  const [pointed, point] = cellSignal();
  const [inspected, inspect] = cellSignal();

  return {
    view: computed(() => ({ ...view.value, level: clamp(view.value.level, 0, levels.value - 1) })),
    setView(changes) {
      const next = { ...view.peek(), ...changes };
      if (JSON.stringify(next) !== JSON.stringify(view.peek())) view.value = next;
    },
    camera: signal(null),
    tab: signal(firstTab),
    pointed,
    point,
    inspected,
    inspect,
  };
}
