// Apart from read.ts, so that the library's published types need none of the libraries built into it.

import type { Choices, Reading } from './interpret.ts';
import { findMazes, readFound } from './read.ts';

/** Reads every maze in a file or a text. */
export async function readMazes(input: Uint8Array | string, choices?: Choices): Promise<Reading[]> {
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : new Uint8Array(input);
  return (await findMazes(bytes)).map((found) => readFound(found, choices));
}
