// Which lines are rows. Each has a price for being kept and one for being skipped, and a close call is tried both ways.

import { FARTHEST, FAULT, type Variant, variant } from '../variant.ts';
import { type Evidence, withSharedSymbols } from './evidence.ts';
import { pricesOf } from './line-prices.ts';
import { nameLines, type SeenLine } from './lines.ts';
import type { LinePrices } from './prices.ts';

/** A line whose look is `row` if it is taken for one. Lines of numbers are still open: they may be sizes. */
export interface TakenLine extends SeenLine {
  readonly fault?: string;
}

export function rowChoices(lines: readonly SeenLine[], known: Evidence, reach: number): Variant<TakenLine[]>[] {
  const evidence = withSharedSymbols(lines, known);
  const prices = lines.map((_, place) => pricesOf(lines, place, evidence));
  const isKept = ({ keep, skip, fault }: LinePrices): boolean => keep + (fault ? FAULT : 0) <= skip;
  // Lines that are doubtful for the same reason change together, and a few of them one by one too.
  const doubts = new Map<string, number[]>();
  prices.forEach(({ keep, skip }, place) => {
    if (Math.abs(keep - skip) > Math.min(FARTHEST, reach + FAULT)) return;
    const key = `${lines[place].look} ${keep} ${skip}`;
    (doubts.get(key) ?? doubts.set(key, []).get(key)!).push(place);
  });
  const switches = [...doubts.values()].flatMap((group) =>
    group.length > 1 && group.length < 4 ? [group, ...group.map((place) => [place])] : [group],
  );

  return [[], ...switches].map((places) => {
    const switched = new Set(places);
    let penalty = 0;
    const taken = lines.map((line, place): TakenLine => {
      const { keep, skip, fault } = prices[place];
      const keeps = isKept(prices[place]) !== switched.has(place);
      penalty += keeps ? keep : skip;
      if (keeps) return line.look === 'row' && !fault ? line : { ...line, look: 'row', fault };
      return line.look === 'row' ? { ...line, look: 'odd' } : line;
    });
    if (places.length === 0) return variant(taken, penalty);
    const named = nameLines(places.map((place) => lines[place].number));
    return variant(taken, penalty, isKept(prices[places[0]]) ? `without ${named}` : `with ${named} as cells`);
  });
}
