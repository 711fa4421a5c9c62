import { MazeError } from '../maze/error.ts';
import { LIBRARY_LIMIT } from '../maze/limits.ts';
import { checkInside, swapWalls } from '../maze/maze.ts';
import { formatNumber } from '../maze/words.ts';
import { type Bytes, headOf, startsWith } from './bytes.ts';
import { type Choices, interpret, type Reading } from './interpret.ts';
import type { Found, Read } from './reader.ts';
import { summariseSaved } from './saved.ts';

const MOST_FILE_BYTES = 300_000_000;

interface Reader {
  /** Goes by content, since a paste has no name. */
  recognises(bytes: Bytes): boolean;
  load(): Promise<{ read: Read }>;
}

// The first that recognises a file reads it. Each is fetched only when it is needed.
const READERS: readonly Reader[] = [
  { recognises: (bytes) => startsWith(bytes, '\x89PNG'), load: () => import('./readers/png.ts') },
  { recognises: (bytes) => startsWith(bytes, '\x93NUMPY'), load: () => import('./readers/npy.ts') },
  { recognises: (bytes) => startsWith(bytes, 'VOX ') && bytes.includes(0), load: () => import('./readers/vox.ts') },
  {
    recognises: (bytes) => /"format"\s*:\s*"mazestack"/.test(headOf(bytes)),
    load: () => import('./readers/native.ts'),
  },
  { recognises: (bytes) => /^\W*voxel\W+\d/im.test(headOf(bytes)), load: () => import('./readers/moving-ai-3d.ts') },
  { recognises: (bytes) => /^\W*type[ \t]+octile/im.test(headOf(bytes)), load: () => import('./readers/moving-ai.ts') },
  { recognises: () => true, load: () => import('./readers/text.ts') },
];

export function checkFileSize(bytes: number): void {
  if (bytes <= MOST_FILE_BYTES) return;
  throw new MazeError(
    `The file is too large: ${formatNumber(Math.ceil(bytes / 1e6))} MB, and the limit is ${MOST_FILE_BYTES / 1e6} MB.`,
  );
}

/** Every maze in a file. There is at least one. */
export async function findMazes(bytes: Bytes, limit: number = LIBRARY_LIMIT): Promise<Found[]> {
  checkFileSize(bytes.length);
  const { read } = await READERS.find((reader) => reader.recognises(bytes))!.load();
  return read(bytes, limit);
}

export function readFound(found: Found, choices: Choices = {}): Reading {
  if (!('maze' in found)) return interpret(found, choices);
  const { maze } = found;
  const cells = choices.invert ? swapWalls(maze.cells) : maze.cells;
  const [start, end] = (['start', 'end'] as const).map((role) => checkInside(maze, choices[role] ?? maze[role], role));
  const ends = choices.start || choices.end ? 'given' : 'saved';
  return {
    maze: { ...maze, cells, start, end },
    summary: summariseSaved(maze, ends),
  };
}
