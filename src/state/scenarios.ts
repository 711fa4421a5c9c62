import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { isScenario, readScenario, type ScenarioRow } from '../formats/scenario.ts';
import { MazeError } from '../maze/error.ts';
import { sameCell, sameSize, type Size } from '../maze/maze.ts';
import { astar } from '../search/algorithms/astar.ts';
import { findAlgorithm } from '../search/options.ts';
import type { Display } from './display.ts';
import type { Editor } from './editor.ts';
import type { Playback } from './playback.ts';
import type { Searches } from './searches.ts';

const MOST_BYTES = 20_000_000;

export interface Scenario {
  readonly name: string;
  readonly rows: readonly ScenarioRow[];
}

export interface Scenarios {
  /** Null once another maze is on screen. */
  readonly current: ReadonlySignal<Scenario | null>;
  /** The row whose ends the maze has. */
  readonly watched: ReadonlySignal<ScenarioRow | undefined>;
  readonly recognises: (file: File) => Promise<boolean>;
  readonly open: (file: File) => Promise<void>;
  readonly watch: (row: ScenarioRow) => void;
}

interface Parts {
  readonly editor: Editor;
  readonly searches: Searches;
  readonly playback: Playback;
  readonly display: Display;
}

export function createScenarios({ editor, searches, playback, display }: Parts): Scenarios {
  const loaded = signal<(Scenario & { id: string; size: Size }) | null>(null);
  const current = computed(() => {
    const scenario = loaded.value;
    return scenario?.id === editor.label.value.id && sameSize(scenario.size, editor.settled.value) ? scenario : null;
  });
  const bytesOf = async (blob: Blob): Promise<Uint8Array<ArrayBuffer>> => new Uint8Array(await blob.arrayBuffer());

  return {
    current,
    watched: computed(() => {
      const { start, end } = editor.maze.value;
      return current.value?.rows.find((row) => sameCell(row.start, start) && sameCell(row.end, end));
    }),
    recognises: async (file) => isScenario(await bytesOf(file.slice(0, 100))),
    async open(file) {
      if (file.size > MOST_BYTES) throw new MazeError('The scenario is too large for the page: the limit is 20 MB.');
      const bytes = await bytesOf(file);
      const { levels, rows, cols } = editor.settled.peek();
      const size = { levels, rows, cols };
      loaded.value = { id: editor.label.peek().id, name: file.name, size, rows: readScenario(bytes, size) };
      display.tab.value = 'compare';
    },
    watch({ start, end }) {
      // The published lengths are the cheapest with diagonals, so the first row watched turns to a search that finds those.
      const { algorithm, diagonal } = searches.options.peek();
      const keeps = diagonal || findAlgorithm(algorithm).measure === 'cost';
      batch(() => {
        searches.setOptions({ diagonal: true, algorithm: keeps ? algorithm : astar.id });
        editor.change({ ...editor.settled.peek(), start, end });
      });
      if (display.view.peek().mode === 'focus') display.setView({ level: start[0] });
      playback.autoplay();
    },
  };
}
