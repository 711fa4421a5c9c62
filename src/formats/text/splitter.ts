import type { Cells } from './table.ts';

export interface Splitter {
  /** Whether marks or spaces stand between the cells. If not, each character is a cell. */
  readonly isSeparated: boolean;
  /** Whether a space or an empty field is a cell, so that a short row is blank to the right. */
  readonly isPadded: boolean;
  readonly split: (text: string) => Cells;
}

/** Fields of one character each take far less memory as one string. */
export function compact(fields: string[]): Cells {
  return fields.every((field) => field.length === 1) ? fields.join('') : fields;
}
