import { textOf } from '../bytes.ts';
import { certainly, type Read } from '../reader.ts';
import { decodeSaved, type Saved } from '../saved/codec.ts';

/** One maze or, as in a download of all saved mazes, one a line. */
export const read: Read = async (bytes, limit) => {
  const mazes: Saved[] = [];
  for (const text of textOf(bytes).split(/(?<=\}\s{1,9})(?=\{"format")/)) {
    mazes.push(await decodeSaved(text, limit));
  }
  return certainly(mazes);
};
