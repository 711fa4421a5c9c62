import type { Trace } from '../search/trace.ts';

/** Must match the shader. */
export const BAND_COUNT = 64;

/**
 * The last closing rank of each colour band. For a plain queue bands end with waves, so that colour is distance.
 * The other searches have no such waves, and are coloured in the order in which they took their cells.
 */
export function bandsOf({ algorithm, waveEnds, closedCount }: Trace): Int32Array {
  return Int32Array.from({ length: BAND_COUNT }, (_, band) => {
    const share = (band + 1) / BAND_COUNT;
    if (algorithm.ranking || waveEnds.length === 0) return Math.ceil(share * closedCount);
    return waveEnds.at(Math.max(0, Math.floor(share * waveEnds.length) - 1));
  });
}
