import { MazeError } from '../maze/error.ts';

/** One way to take something, and how much speaks against it. */
export interface Variant<Value> {
  readonly value: Value;
  readonly penalty: number;
  /** What sets it apart, as short phrases: "without the margin". */
  readonly remarks: readonly string[];
}

/** A reading that leads by this much is used. A closer race is a question. */
export const CLEAR_LEAD = 3;
/** What a reading that ends in an error costs. One that is less likely still is not used in its place. */
export const FAULT = 4;
/** Readings further behind than this are not offered at all. */
export const FARTHEST = 9;
const MAX_VARIANTS = 24;

export function variant<Value>(value: Value, penalty: number = 0, ...remarks: string[]): Variant<Value> {
  return { value, penalty, remarks };
}

/** Takes each variant a step further, in every way that `step` knows. The likeliest come first. */
export function branch<From, To>(
  variants: readonly Variant<From>[],
  step: (value: From) => readonly Variant<To>[],
  reach: number = FARTHEST,
): Variant<To>[] {
  const all: Variant<To>[] = [];
  let best = Infinity;
  for (const { value, penalty, remarks } of ranked(variants)) {
    if (penalty > best + reach) break;
    for (const next of step(value)) {
      all.push(variant(next.value, penalty + next.penalty, ...remarks, ...next.remarks));
      best = Math.min(best, penalty + next.penalty);
    }
  }
  return ranked(all).filter(({ penalty }, place) => penalty <= best + reach + FAULT && place < MAX_VARIANTS);
}

export function ranked<Each extends { readonly penalty: number }>(variants: readonly Each[]): Each[] {
  return variants.toSorted((a, b) => a.penalty - b.penalty);
}

/** The variants that `make` gives or, if it finds a fault in the input, that fault as one. */
export function orFault<Value>(make: () => Variant<Value>[]): Variant<Value | string>[] {
  try {
    return make();
  } catch (error) {
    if (error instanceof MazeError) return [variant(error.message, FAULT)];
    throw error;
  }
}
