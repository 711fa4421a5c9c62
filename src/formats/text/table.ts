import { MazeError } from '../../maze/error.ts';
import { checkSize } from '../../maze/limits.ts';
import { plural, quote } from '../../maze/words.ts';
import { Alphabet, type Sheet } from '../sheet.ts';
import { BLANK, isValue, spellSymbol, withRoles } from '../symbols.ts';

export interface Row {
  readonly line: number;
  /** A string stands for its characters. */
  readonly cells: string | readonly string[];
}

/** One maze as it was found in a text. Whether its rows and levels fit together is not yet known. */
export interface Table {
  readonly levels: readonly (readonly Row[])[];
  readonly cols: number;
  /** Whether a short row is blank to the right. */
  readonly padded?: boolean;
  readonly format: string;
  readonly notes: readonly string[];
}

export function commonest(values: Iterable<number>): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0])[0];
}

export function toSheet({ levels, cols, padded, format, notes }: Table, limit: number): Sheet {
  const rows = commonest(levels.map((level) => level.length));
  const misfit = levels.flat().find(({ cells }) => cells.length > cols || (cells.length < cols && !padded));
  if (misfit) throw new MazeError(`Line ${misfit.line} has ${plural(misfit.cells.length, 'cell')}, expected ${cols}.`);
  const odd = levels.find((level) => level.length !== rows);
  if (odd) {
    throw new MazeError(
      `The level that begins on line ${odd[0].line} has ${plural(odd.length, 'row')}, expected ${rows}. An empty line starts a new level: if this is one level, remove it.`,
    );
  }

  const size = { levels: levels.length, rows, cols };
  const codes = new Uint8Array(checkSize(size, limit));
  const alphabet = new Alphabet(spellSymbol);
  let cell = 0;
  for (const { line, cells } of levels.flat()) {
    for (let col = 0; col < cols; col++) codes[cell++] = alphabet.add(col < cells.length ? cells[col] : BLANK, line);
  }

  const { symbols } = alphabet;
  // A table with a 0 in it has a value for open cells, so a gap or a word there is a mistake.
  const isOfNumbers =
    symbols.some(({ text }) => text === '0') && symbols.filter(({ text }) => isValue(text)).length > 1;
  const stray = symbols.find(({ text }) => text === BLANK || (!isValue(text) && !/^.$/u.test(text)));
  if (isOfNumbers && stray) {
    const found = stray.text === BLANK ? 'an empty cell' : quote(stray.text);
    throw new MazeError(`Line ${stray.lines[0]} has ${found}, but the table is of numbers.`);
  }
  return { ...size, codes, symbols: withRoles(symbols), format, notes };
}
