import type { Triple } from '../maze/maze.ts';
import type { Bytes } from './bytes.ts';
import type { Saved } from './saved.ts';

export interface WriteOptions {
  /** The number that stands for a wall, in formats of numbers. The other of 0 and 1 is open. */
  readonly wall: 0 | 1;
  /** A path to draw, in formats that are pictures. */
  readonly answer: readonly Triple[] | null;
}

export interface Writer {
  readonly extension: string;
  readonly name: string;
  readonly isBinary?: boolean;
  /** Which of the options it reads. */
  readonly uses: readonly (keyof WriteOptions)[];
  /** Whether the ends come back when the file is read, only if they differ, or not at all. */
  readonly ends: 'kept' | 'marked' | 'lost';
  /** Whether costly cells are kept, are written as digits that a reader must be told are costs, or are lost. */
  readonly costs: 'kept' | 'digits' | 'lost';
  write(saved: Saved, options: WriteOptions): string | Bytes | Promise<string | Bytes>;
}
