// Apart from read.ts, so that the library's published types need none of the libraries built into it.

import { LIBRARY_LIMIT } from '../maze/limits.ts';
import type { Reading } from './interpret.ts';
import { chooseOffer, readOffer } from './offers.ts';
import { findCandidates } from './read.ts';
import type { Meanings } from './roles.ts';

export interface Choices extends Meanings {
  /** Which of several readings to use, counted from 1 as the error lists them. */
  readonly reading?: number;
}

/** Reads every maze in a file or a text. */
export async function readMazes(input: Uint8Array | string, choices: Choices = {}): Promise<Reading[]> {
  const bytes = typeof input === 'string' ? new TextEncoder().encode(input) : new Uint8Array(input);
  const offer = chooseOffer(await findCandidates(bytes, LIBRARY_LIMIT, choices), choices, choices.reading);
  return offer.value.map((_, place) => readOffer(offer, place, choices));
}
