import { defaultEnds } from '../maze/default-ends.ts';
import { MazeError } from '../maze/error.ts';
import { cellAt, checkInside, type Grid, type Maze, OPEN, sameCell, type Triple, WALL } from '../maze/maze.ts';
import { formatCell, formatSize, quote } from '../maze/words.ts';
import type { Role, Sheet, SheetSymbol } from './sheet.ts';
import { BLANK, isCostDigit, spellSymbol } from './symbols.ts';

/** What a person has said about how to read a file. */
export interface Choices {
  /** The symbols that are walls. Every other is then open, or a start or end. */
  readonly wall?: readonly string[];
  /** A role for each of the sheet's symbols, in their order. */
  readonly roles?: readonly Role[];
  /** Read the digits 2 to 9 as costs. */
  readonly costs?: boolean;
  readonly invert?: boolean;
  readonly start?: Triple;
  readonly end?: Triple;
}

export interface Reading {
  readonly maze: Maze;
  /** One line on how the file was read and where the ends came from. */
  readonly summary: string;
}

const BOOLEAN_TWINS: Readonly<Record<string, string>> = { true: '1', false: '0' };
const AS_GIVEN = 'as given';

export function nameSymbol(text: string): string {
  return text === BLANK ? 'blank' : quote(text);
}

export function needsChoice({ symbols }: Sheet): boolean {
  return symbols.some(({ role }) => role === null);
}

export function interpret(sheet: Sheet, choices: Choices = {}): Reading {
  const { levels, rows, cols, codes, symbols } = sheet;
  const roles = (choices.roles ?? rolesFor(sheet, choices)).map((role) => (choices.invert ? opposite(role) : role));
  const values = Uint8Array.from(roles, (role, code) => {
    if (role === 'cost' && isCostDigit(symbols[code].text)) return Number(symbols[code].text);
    return role === 'wall' ? WALL : OPEN;
  });
  const cells = new Uint8Array(codes.length);
  for (let i = 0; i < codes.length; i++) cells[i] = values[codes[i]];
  const grid = { levels, rows, cols, cells };

  const [knownStart, knownEnd] = (['start', 'end'] as const).map((role) => {
    const given = choices[role];
    return given ? { cell: checkInside(grid, given, role), from: AS_GIVEN } : markedEnd(sheet, roles, role);
  });
  const start = knownStart ?? unmarkedEnd(grid, 'start', knownEnd);
  const end = knownEnd ?? unmarkedEnd(grid, 'end', knownStart);
  const named = (wanted: Role): string =>
    symbols
      .filter((_, code) => roles[code] === wanted)
      .map(({ text }) => nameSymbol(text))
      .join(', ');
  const costs = roles.includes('cost') ? `, costs: ${named('cost')}` : '';
  const summary = [
    `Read as ${sheet.format}, ${formatSize(grid)}, wall: ${named('wall') || 'none'}${costs}.`,
    `Start ${formatCell(start.cell)}: ${start.from}. End ${formatCell(end.cell)}: ${end.from}.`,
    ...sheet.notes,
  ].join(' ');
  return { maze: { ...grid, start: start.cell, end: end.cell }, summary };
}

function opposite(role: Role): Role {
  if (role === 'start' || role === 'end') return role;
  return role === 'wall' ? 'open' : 'wall';
}

function rolesFor({ symbols }: Sheet, { wall = [], costs = false }: Choices): Role[] {
  const key = (text: string): string => {
    const spelled = spellSymbol(text);
    return Object.hasOwn(BOOLEAN_TWINS, spelled) ? BOOLEAN_TWINS[spelled] : spelled;
  };
  const walls = wall.map(key);
  const terrain = symbols.filter(({ role }) => role !== 'start' && role !== 'end');
  const list = (some: readonly SheetSymbol[]): string =>
    some
      .slice(0, 8)
      .map(({ text }) => nameSymbol(text))
      .join(', ');

  // A maze may have no walls, but then it has only one kind of ground.
  const kinds = terrain.filter(({ text }) => !(costs && isCostDigit(text)));
  const mayLackWalls = kinds.length <= 1 && kinds[0]?.role !== 'wall';
  if (walls.length > 0 && !mayLackWalls && !symbols.some(({ text }) => walls.includes(key(text)))) {
    throw new MazeError(
      `No cell is ${wall.map(quote).join(' or ')}, so --wall cannot name it. Found ${list(terrain)}.`,
    );
  }
  return symbols.map(({ text, role, lines }) => {
    if (walls.includes(key(text))) return 'wall';
    if (role === 'start' || role === 'end') return role;
    if (costs && isCostDigit(text)) return 'cost';
    if (walls.length > 0 || (costs && text === '1' && symbols.some((symbol) => symbol.role === 'wall'))) return 'open';
    if (role) return role;
    if (!symbols.some((symbol) => symbol.role === 'wall')) {
      throw new MazeError(`Which of ${list(terrain)} is the wall? The file does not say, so name it with --wall.`);
    }
    const where = lines.length > 0 ? ` on line ${lines[0]}` : '';
    throw new MazeError(
      `Is ${nameSymbol(text)}${where} a wall? Name each wall symbol with --wall, and every other is read as open.`,
    );
  });
}

interface End {
  readonly cell: Triple;
  readonly from: string;
}

function markedEnd(sheet: Sheet, roles: readonly Role[], role: 'start' | 'end'): End | null {
  const marks = sheet.symbols.filter((_, code) => roles[code] === role);
  if (marks.length === 0) return null;
  const [{ text }] = marks;
  const count = marks.reduce((sum, symbol) => sum + symbol.count, 0);
  // Micromouse mazes mark a whole goal area with G.
  if (count > 1 && !(role === 'end' && marks.length === 1 && text === 'G')) {
    const [first, second] = marks.flatMap(({ lines }) => lines);
    const where =
      second === undefined ? '' : first === second ? ` on line ${first}` : ` on lines ${first} and ${second}`;
    throw new MazeError(`Found ${count} ${role}s, marked ${nameSymbol(text)}${where}; a maze has one ${role}.`);
  }
  const cell = cellAt(sheet, sheet.codes.indexOf(sheet.symbols.indexOf(marks[0])));
  return { cell, from: count > 1 ? `the first of ${count} marked ${nameSymbol(text)}` : `marked ${nameSymbol(text)}` };
}

function unmarkedEnd(grid: Grid, role: 'start' | 'end', other: End | null): End {
  const ends = defaultEnds(grid);
  // Where the file marks one end on the cell that the other would get, the other goes to the far side.
  const isTaken = other !== null && other.from !== AS_GIVEN && sameCell(other.cell, ends[role]);
  const side = isTaken === (role === 'start') ? 'end' : 'start';
  const corner = side === 'start' ? 'the first open cell' : 'the last open cell';
  return { cell: ends[side], from: ends.from === 'doors' ? 'a door in the border' : corner };
}
