// From a file's candidates to the readings that a person can choose between.

import { inverted } from '../maze/edges.ts';
import { MazeError } from '../maze/error.ts';
import { checkInside, type Size } from '../maze/maze.ts';
import { formatSize } from '../maze/words.ts';
import { type Counting, countingsFor, describeCounting } from './counting.ts';
import { interpret, type Reading } from './interpret.ts';
import type { Candidate, Found } from './reader.ts';
import { type Meanings, rolesOf, settledRoles } from './roles.ts';
import { summariseSaved } from './saved/codec.ts';
import { isInRooms, type Layout, type Sheet, sizeOfMaze } from './sheet.ts';
import { CLEAR_LEAD, type Variant } from './variant.ts';

/** A reading of a whole file, with the way in which its written coordinates count. */
export interface Offer extends Variant<Found[]> {
  readonly counting?: Counting;
}

export interface Offers {
  /** The likeliest first. */
  readonly all: readonly Offer[];
  /** What is wrong with the file, if that is likelier than any reading. */
  readonly fault: string | null;
  /** Whether the first is too close to the second to be used unasked. */
  readonly isClose: boolean;
}

const MAX_OFFERS = 8;

export function offersOf(candidates: readonly Candidate[], meanings: Meanings): Offers {
  const all = candidates
    .flatMap(({ value, penalty, remarks }): Offer[] => {
      if (typeof value === 'string') return [];
      const countings = countingsFor(value.filter(isSheet), meanings);
      if (countings.length < 2) return [{ value, penalty, remarks, counting: countings[0] }];
      return countings.map((counting) => ({
        value,
        penalty,
        remarks: [...remarks, describeCounting(counting)],
        counting,
      }));
    })
    .slice(0, MAX_OFFERS);
  const likeliest = candidates.at(0)?.value;
  const close = all.filter(({ penalty }) => penalty < all[0].penalty + CLEAR_LEAD);
  return { all, fault: typeof likeliest === 'string' ? likeliest : null, isClose: close.length > 1 };
}

export function isSheet(found: Found): found is Sheet {
  return !('maze' in found);
}

export function readOffer({ value, counting }: Offer, place: number, meanings: Meanings): Reading {
  const found = value[place];
  if (isSheet(found)) return interpret(found, meanings, counting);
  const maze = meanings.invert ? inverted(found.maze) : found.maze;
  const start = checkInside(maze, meanings.start ?? maze.start, 'start');
  const ends = meanings.end ? { end: checkInside(maze, meanings.end, 'end'), moreEnds: undefined } : {};
  return {
    maze: { ...maze, start, ...ends },
    summary: summariseSaved(maze, meanings.start || meanings.end ? 'given' : 'saved'),
    endsNote: meanings.start || meanings.end ? '' : (found.setup.endsNote ?? ''),
  };
}

export function sizeOfFound(found: Found, layout?: Layout): Size {
  return isSheet(found) ? sizeOfMaze(found, layout) : found.maze;
}

/** "1 × 4 × 5, without the margin". */
export function describeOffer({ value, remarks }: Offer, layout?: Layout): string {
  const [first] = value;
  const size = `${formatSize(sizeOfFound(first, layout))}${isSheet(first) && isInRooms(first, layout) ? ' rooms' : ''}`;
  return [value.length > 1 ? `${value.length} mazes, the first ${size}` : size, ...remarks].join(', ');
}

/** For a caller that cannot show pictures: the wanted reading, counted from 1, or else the clear winner. */
export function chooseOffer(candidates: readonly Candidate[], meanings: Meanings, wanted?: number): Offer {
  const { all, fault, isClose } = offersOf(candidates, meanings);
  const list = all.map((offer, i) => `\n  ${i + 1}. ${describeOffer(offer, meanings.layout)}`).join('');
  if (fault !== null && (wanted === undefined || all.length === 0)) {
    throw new MazeError(all.length > 0 ? `${fault}\nOr, if that is as meant, choose with --reading N:${list}` : fault);
  }
  if (wanted !== undefined && !all[wanted - 1])
    throw new MazeError(`There is no reading ${wanted}. The file has:${list}`);
  if (wanted !== undefined || !isClose) return all[(wanted ?? 1) - 1];
  // Which symbol is the wall comes first, as it may settle where the ends are.
  const sheets = all.map(({ value: [first] }) => first).filter(isSheet);
  if (sheets.every((sheet) => rolesOf(sheet, meanings).includes(null))) settledRoles(sheets[0], meanings);
  throw new MazeError(`The file can be read in more than one way. Choose with --reading N:${list}`);
}
