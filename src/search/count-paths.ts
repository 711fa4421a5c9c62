import type { Maze } from '../maze/maze.ts';
import { firstMove } from '../maze/neighbours.ts';
import { formatNumber } from '../maze/words.ts';
import { bfs } from './algorithms/bfs.ts';
import { type SearchOptions, searchOptions } from './options.ts';
import { type Trace, traceSearch } from './trace.ts';

export interface PathCount {
  /** Null where adding up numbers that long would take more than a second or two. */
  readonly exact: bigint | null;
  /** The count's logarithm, to about ten digits; -Infinity if there is no path. */
  readonly log10: number;
  /** 1 for each cell that lies on a path with the fewest moves. */
  readonly onPath: Uint8Array<ArrayBuffer>;
}

// An exact addition costs about as much as 200 digits on top of its own.
const MOST_DIGIT_ADDITIONS = 1e9;

/** Counts the paths with the fewest moves. */
export function countShortestPaths(maze: Maze, given?: Partial<SearchOptions>): PathCount {
  const trace = traceSearch(maze, searchOptions({ ...given, algorithm: bfs.id, flood: false }));
  const onPath = new Uint8Array(maze.cells.length);
  if (!trace.outcome!.path) return { exact: 0n, log10: -Infinity, onPath };

  let additions = 0;
  const addLogs = (a: number, b: number): number => {
    additions++;
    return Math.max(a, b) + Math.log1p(Math.exp(-Math.abs(a - b)));
  };
  const log10 = sumBack(trace, onPath, 0, addLogs) / Math.LN10;
  const affordable = additions * (200 + log10) <= MOST_DIGIT_ADDITIONS;
  return { exact: affordable ? sumBack(trace, onPath, 1n, (a, b) => a + b) : null, log10, onPath };
}

/** Carries the number of ways to the end back one wave at a time, and notes each cell that has any. */
function sumBack<Count>(trace: Trace, onPath: Uint8Array, one: Count, add: (a: Count, b: Count) => Count): Count {
  const { neighbours, opened, openRank, waveEnds } = trace;
  const firstOf = (wave: number): number => (wave === 0 ? 0 : waveEnds.at(wave - 1));
  const emptyWave = (wave: number): (Count | undefined)[] => Array.from({ length: waveEnds.at(wave) - firstOf(wave) });

  let ways = emptyWave(waveEnds.length - 1);
  ways[ways.length - 1] = one;
  for (let wave = waveEnds.length - 1; wave > 0; wave--) {
    const earlier = emptyWave(wave - 1);
    ways.forEach((count, place) => {
      if (count === undefined) return;
      const cell = opened[firstOf(wave) + place];
      onPath[cell] = 1;
      for (let exits = neighbours.exits(cell); exits !== 0; exits &= exits - 1) {
        const slot = openRank[cell + neighbours.offsets[firstMove(exits)]] - 1 - firstOf(wave - 1);
        if (slot < 0 || slot >= earlier.length) continue;
        const known = earlier[slot];
        earlier[slot] = known === undefined ? count : add(known, count);
      }
    });
    ways = earlier;
  }
  onPath[opened[0]] = 1;
  return ways[0]!;
}

/** The count in full, or else rounded and beginning with "about". */
export function formatCount({ exact, log10 }: PathCount, mostDigits: number): string {
  if (exact !== null && log10 < mostDigits) return formatNumber(exact);
  const [digits, carry] = (10 ** (log10 % 1)).toExponential(3).split('e');
  return `about ${digits} × 10^${Math.floor(log10) + Number(carry)}`;
}
