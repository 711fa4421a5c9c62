import { MazeError } from '../maze/error.ts';
import type { Size } from '../maze/maze.ts';

/** What a symbol stands for. A `cost` symbol is a digit that says how costly its cell is. */
export type Role = 'wall' | 'open' | 'start' | 'end' | 'cost';

export interface SheetSymbol {
  readonly text: string;
  readonly count: number;
  /** The lines of its first two appearances, in a text file. */
  readonly lines: readonly number[];
  /** Null where only a person can say. */
  readonly role: Role | null;
}

/** A file's grid of symbols, before anyone has said which are walls. */
export interface Sheet extends Size {
  /** For each cell, its place in `symbols`. */
  readonly codes: Uint8Array<ArrayBuffer>;
  readonly symbols: readonly SheetSymbol[];
  /** What the file was read as: "a character grid". */
  readonly format: string;
  /** Anything that was skipped or assumed. */
  readonly notes: readonly string[];
}

const MOST_SYMBOLS = 64;

/** Numbers a grid's symbols as it meets them. */
export class Alphabet<Token> {
  private readonly found: { text: string; count: number; lines: number[]; role: null }[] = [];
  private readonly codes = new Map<Token, number>();
  private readonly spell: (token: Token) => string;

  /** Tokens that `spell` alike are one symbol. */
  constructor(spell: (token: Token) => string) {
    this.spell = spell;
  }

  get symbols(): readonly SheetSymbol[] {
    return this.found;
  }

  add(token: Token, line?: number): number {
    const code = this.codes.get(token) ?? this.learn(token);
    const symbol = this.found[code];
    if (symbol.count++ < 2 && line !== undefined) symbol.lines.push(line);
    return code;
  }

  private learn(token: Token): number {
    const text = this.spell(token);
    let code = this.found.findIndex((symbol) => symbol.text === text);
    if (code < 0) code = this.found.push({ text, count: 0, lines: [], role: null }) - 1;
    if (code >= MOST_SYMBOLS) {
      throw new MazeError(`Found no maze: the grid holds more than ${MOST_SYMBOLS} different values.`);
    }
    this.codes.set(token, code);
    return code;
  }
}

/** A sheet from a format that leaves no doubt. `codes` is 1 for a wall, and `names` are for open and wall. */
export function wallSheet(size: Size, codes: Uint8Array<ArrayBuffer>, format: string, names: [string, string]): Sheet {
  let walls = 0;
  for (let i = 0; i < codes.length; i++) walls += codes[i];
  const symbols: SheetSymbol[] = [
    { text: names[0], count: codes.length - walls, lines: [], role: 'open' },
    { text: names[1], count: walls, lines: [], role: 'wall' },
  ];
  return { ...size, codes, symbols, format, notes: [] };
}
