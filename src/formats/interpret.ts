import { closedCeilings, inverted } from '../maze/edges.ts';
import { MazeError } from '../maze/error.ts';
import { cellAt, type Grid, type Maze, OPEN, WALL, withEnds } from '../maze/maze.ts';
import { roomsOf } from '../maze/rooms.ts';
import { formatCell, formatSize } from '../maze/words.ts';
import type { Counting } from './counting.ts';
import { findEnds, noteOnEnds } from './ends.ts';
import { type Meanings, nameSymbol, settledRoles } from './roles.ts';
import { invertsSides, isInRooms, type Layout, type Role, type Sheet } from './sheet.ts';
import { isCostDigit } from './symbols.ts';

export interface Reading {
  readonly maze: Maze;
  /** One line on how the file was read and where the ends came from. */
  readonly summary: string;
  /** From where to where the search goes, if the file did not say. Otherwise empty. */
  readonly endsNote: string;
}

/** Makes a maze of a sheet. `counting` is how its written coordinates are meant. */
export function interpret(sheet: Sheet, meanings: Meanings = {}, counting?: Counting): Reading {
  const { symbols } = sheet;
  const roles = settledRoles(sheet, meanings);
  const grid = gridOf(sheet, roles, meanings.layout);
  const [start, end] = findEnds({ sheet, roles, grid }, meanings, counting);
  const named = (wanted: Role): string =>
    symbols
      .filter((_, code) => roles[code] === wanted)
      .map(({ text }) => nameSymbol(text))
      .join(', ');
  const others = [named('cost') && `, costs: ${named('cost')}`, named('stairs') && `, stairs: ${named('stairs')}`].join(
    '',
  );
  const terrain = grid.layout ? ' rooms' : `, wall: ${named('wall') || 'none'}`;
  const ends =
    end.cells.length > 1 ? `${end.cells.length} ends, of which the nearest counts` : `End ${formatCell(end.cells[0])}`;
  const summary = [
    `Read as ${sheet.format}, ${formatSize(grid)}${terrain}${others}.`,
    `Start ${formatCell(start.cells[0])}: ${start.from}. ${ends}: ${end.from}.`,
    ...sheet.notes,
  ].join(' ');
  const maze = { ...grid, start: start.cells[0], ...withEnds(end.cells) };
  const isInverted = meanings.invert && invertsSides(sheet, meanings.layout);
  return { maze: isInverted ? inverted(maze) : maze, summary, endsNote: noteOnEnds(grid, start, end) };
}

function gridOf(sheet: Sheet, roles: readonly Role[], layout?: Layout): Grid {
  const { levels, rows, cols, codes, symbols } = sheet;
  const values = Uint8Array.from(roles, (role, code) => {
    if (role === 'cost' && isCostDigit(symbols[code].text)) return Number(symbols[code].text);
    return role === 'wall' ? WALL : OPEN;
  });
  const cells = new Uint8Array(codes.length);
  for (let i = 0; i < codes.length; i++) cells[i] = values[codes[i]];
  const edges = roles.includes('stairs') ? ceilingsOf(sheet, roles) : sheet.ceilings;
  const blocks = { levels, rows, cols, cells, ...(edges && { edges }) };
  if (!isInRooms(sheet, layout)) return blocks;
  const lacksPost = (cell: number, index: number): boolean =>
    cell !== WALL && cellAt(sheet, index).every((place, axis) => axis === 0 || place % 2 === 0);
  if (!sheet.hasThinWalls && (rows < 3 || cols < 3 || (rows * cols) % 2 === 0 || cells.some(lacksPost))) {
    throw new MazeError(
      'This is not a drawing of rooms: that has an odd number of rows and columns, and a post wherever both are even.',
    );
  }
  return roomsOf(blocks);
}

/** Stairs join the levels on which they stand above each other. One alone leads up or, from the top, down. */
function ceilingsOf(sheet: Sheet, roles: readonly Role[]): Uint8Array {
  const { codes, rows, cols } = sheet;
  const area = rows * cols;
  const edges = closedCeilings(sheet);
  const isStairs = (cell: number): boolean => roles[codes[cell]] === 'stairs';
  for (let cell = 0; cell < codes.length; cell++) {
    if (!isStairs(cell) || (isStairs(cell - area) && !isStairs(cell + area))) continue;
    edges[cell + area < codes.length ? cell : cell - area] = 0;
  }
  return edges;
}
