// What speaks against each way to take a text. A reading costs the sum of its prices, and the cheapest wins.
// For scale: a lead of 3 is used unasked, a reading that ends in an error costs 4, and 9 behind is not offered.

import { CLEAR_LEAD, FAULT } from '../variant.ts';

/** For taking a line as a row, and for leaving it out. */
export interface LinePrices {
  readonly keep: number;
  readonly skip: number;
  /** What is wrong if it is a row. */
  readonly fault?: string;
}

const NEVER = 99;
/** More than a fault, so that a row with a mistake in it is reported and not dropped. */
export const DROPPED_ROW = FAULT + 2;

export const LINE = {
  sureRow: { keep: 0, skip: NEVER },
  /** It looks like a row, but stands alone or has another width. */
  strayRow: { keep: 0, skip: DROPPED_ROW + 2 },
  /** It has a row's width and symbols, or stands between two rows. */
  likelyRow: { keep: 0, skip: DROPPED_ROW },
  /** Short, in a text whose rows may end early. */
  shortBesideRows: { keep: 0, skip: 2 },
  shortAlone: { keep: 0, skip: 0.5 },
  /** As wide as the row next to it, but of other symbols. */
  strangeAtEdge: { keep: 1, skip: 1 },
  ruleBetweenRows: { keep: 4, skip: 1 },
  strange: { keep: 5, skip: 1 },
  /** Spaces or empty fields, as many as a row has. */
  blankRow: { keep: 0, skip: 4 },
  /** The same under a title or between two outer walls. */
  blankOrSpacing: { keep: 1, skip: 0 },
  /** The same between an outer wall and a heading. */
  spacing: { keep: 4, skip: 0 },
  /** An editor may have trimmed a row of open cells to nothing. */
  emptyBetweenRows: { keep: 2, skip: 0 },
  emptyBetweenWalls: { keep: 6, skip: 0 },
  /** "A BIG FOX" is mostly symbols that cells have. */
  titleOfSymbols: { keep: 3, skip: 0 },
  wordsAsWideAsRow: { keep: 7, skip: 0 },
  noRow: { keep: NEVER, skip: 0 },
} as const satisfies Record<string, LinePrices>;

export const SPLITTING = {
  /** For each likelier delimiter that the rows also hold. */
  laterDelimiter: 5,
  /** For taking as cells what could separate them. */
  separatorAsCell: 10,
  /** " |#| |": the space is taken for indentation. */
  indentedFence: 1,
  /** For every space a cell, where all marks stand in even columns. Each mark makes chance less likely. */
  perAlignedMark: 0.38,
  maxForAlignment: 5,
} as const;

export const NUMBERS = {
  /** The rows bear a size out. */
  agreement: -1,
  sizeIgnored: CLEAR_LEAD,
  /** On top, new numbers are likelier a size than the two ends, and above all when they repeat. */
  newOnTop: 1,
  perRepeatOnTop: 2,
  /** For taking as cells a column that counts up. */
  shortCountAsLabels: 1,
  sureLabelsAsCells: DROPPED_ROW,
} as const;

export const LEVELS = {
  flattened: DROPPED_ROW,
  flattenedAcrossHeadings: 8,
  /** Single rows with an empty line after each. */
  fewRowsAsDoubleSpaced: CLEAR_LEAD,
  manyRowsAsLevels: CLEAR_LEAD + 1,
  /** A comment may stand between any two rows. Marks without words are there to part them. */
  commentParts: 1,
  commentPartsSingleRows: 4,
  marksIgnored: CLEAR_LEAD,
  wordsPart: 5,
  /** For levels where the headings or ends say mazes, and the other way round. */
  otherGrouping: 5,
  unequalBlocksAsMazes: CLEAR_LEAD,
} as const;

export const MARGINS = {
  firstLineAskew: CLEAR_LEAD,
  keptOutsideWall: 5,
  /** Without an outer wall, blank edges are likelier cells. */
  cropped: CLEAR_LEAD,
  croppedAtTopAndLeft: 1,
  indentAsCells: 2,
  unindented: 1,
  perFurtherIndent: 0.5,
} as const;

export const WHOLE = {
  /** Plain rows leave the brackets of an array or the strokes of a drawing unexplained. */
  unexplainedStructure: 8,
  perUnexplainedRow: 1,
  perExtraSymbol: 0.5,
  maxForSymbols: 2,
  /** The refusal of a list of coordinates just beats reading it as a table. */
  listOfCells: -0.5,
  hexadecimalRows: 1,
} as const;
