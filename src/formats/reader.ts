import type { Bytes } from './bytes.ts';
import type { Saved } from './saved.ts';
import type { Sheet } from './sheet.ts';

/** One maze in a file: our own saved form, or a sheet of symbols that is still to be interpreted. */
export type Found = Saved | Sheet;

/** Throws a MazeError for anything wrong with the file, and checks a size against `limit` before allocating. */
export type Read = (bytes: Bytes, limit: number) => Found[] | Promise<Found[]>;
