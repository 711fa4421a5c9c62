// What each symbol of a sheet stands for.

import { MazeError } from '../maze/error.ts';
import type { Triple } from '../maze/maze.ts';
import { quote } from '../maze/words.ts';
import { invertsSides, type Layout, type Role, type Sheet, type SheetSymbol } from './sheet.ts';
import { BLANK, isCostDigit, isValue, spellSymbol } from './symbols.ts';

/** What a person has said about a file's symbols and ends. */
export interface Meanings {
  /** The symbols that are walls. Every other is then open, or a start or end. */
  readonly wall?: readonly string[];
  /** The symbols that are stairs. Levels are then joined nowhere else. */
  readonly stairs?: readonly string[];
  /** By symbol, over everything else. */
  readonly roles?: Readonly<Record<string, Role>>;
  /** Read the digits 2 to 9 as costs. */
  readonly costs?: boolean;
  readonly invert?: boolean;
  readonly layout?: Layout;
  readonly start?: Triple;
  readonly end?: Triple;
  /** Puts the ends of a voxel model on its surface, where they can be seen with it. */
  readonly endsOnSurface?: boolean;
}

const BOOLEAN_TWINS: Readonly<Record<string, string>> = { true: '1', false: '0' };

export function nameSymbol(text: string): string {
  return text === BLANK ? 'blank' : quote(text);
}

function keyOf(text: string): string {
  const spelled = spellSymbol(text);
  return Object.hasOwn(BOOLEAN_TWINS, spelled) ? BOOLEAN_TWINS[spelled] : spelled;
}

function isAmong(texts: readonly string[], text: string): boolean {
  return texts.map(keyOf).includes(keyOf(text));
}

/** A role for each symbol, or null where only a person can say. */
export function rolesOf(sheet: Sheet, meanings: Meanings): (Role | null)[] {
  const { symbols } = sheet;
  const isInverted = meanings.invert && !invertsSides(sheet, meanings.layout);
  const { wall = [], stairs = [], roles: chosen = {}, costs = false } = meanings;
  const stated = symbols.map(({ text, role }): Role | null => {
    if (Object.hasOwn(chosen, text)) return chosen[text];
    if (isAmong(wall, text)) return 'wall';
    if (isAmong(stairs, text)) return 'stairs';
    if (costs && isCostDigit(text)) return 'cost';
    return role === 'wall' && wall.length > 0 ? null : role;
  });
  const hasWall = stated.includes('wall');
  const lone = hasWall || wall.length > 0 ? loneEnds(symbols, stated, chosen) : new Map<SheetSymbol, Role>();
  return symbols.map((symbol, code) => {
    const isOpen = wall.length > 0 || (costs && symbol.text === '1' && hasWall);
    const role = lone.get(symbol) ?? stated[code] ?? (isOpen ? 'open' : null);
    return isInverted && role ? opposite(role) : role;
  });
}

/** Two symbols that occur once each are the ends, and so is one beside the other end's mark, unless it is a digit. */
function loneEnds(
  symbols: readonly SheetSymbol[],
  roles: readonly (Role | null)[],
  chosen: object,
): Map<SheetSymbol, Role> {
  const lacking = (['start', 'end'] as const).filter((role) => !roles.includes(role));
  const hasGround = symbols.some(({ count }, code) => count > 1 && (roles[code] ?? 'open') === 'open');
  const mayBeGround = (text: string): boolean => text === BLANK || (!hasGround && /^([01]|true|false)$/.test(text));
  // One O among other ground is a marker.
  const isFree = (code: number): boolean =>
    !roles[code] || (hasGround && lacking.length > 0 && symbols[code].text === 'O' && !('O' in chosen));
  const lone = symbols.filter(({ text, count }, code) => count === 1 && isFree(code) && !mayBeGround(text));
  const areNumbers = lone.every(({ text }) => isValue(text));
  if (lone.length !== lacking.length || (areNumbers && lone.length < 2)) return new Map();
  // Otherwise they stay in the order of reading.
  if (areNumbers) lone.sort((a, b) => Number(a.text) - Number(b.text));
  else if (/[O@🐭🐁]/u.test(lone[1]?.text) || /[X$🧀🏁]/u.test(lone[0].text)) lone.reverse();
  return new Map(lone.map((symbol, i) => [symbol, lacking[i]]));
}

function opposite(role: Role): Role {
  if (role === 'wall') return 'open';
  return role === 'open' || role === 'cost' ? 'wall' : role;
}

/** Throws where a role is missing, or an option names no symbol of the sheet. */
export function settledRoles(sheet: Sheet, meanings: Meanings): Role[] {
  const { symbols } = sheet;
  const { wall = [], stairs = [], costs = false } = meanings;
  const terrain = symbols.filter(({ role }) => role !== 'start' && role !== 'end');
  const found = terrain
    .slice(0, 8)
    .map(({ text }) => nameSymbol(text))
    .join(', ');
  // A maze may have no walls, but then it has only one kind of ground.
  const kinds = terrain.filter(({ text }) => !(costs && isCostDigit(text)));
  const mayLackWalls = kinds.length <= 1 && kinds[0]?.role !== 'wall';
  for (const [option, named] of Object.entries({ wall: mayLackWalls ? [] : wall, stairs })) {
    if (named.length === 0 || symbols.some(({ text }) => isAmong(named, text))) continue;
    throw new MazeError(`No cell is ${named.map(quote).join(' or ')}, so --${option} cannot name it. Found ${found}.`);
  }

  const roles = rolesOf(sheet, meanings);
  const stranger = symbols[roles.indexOf(null)];
  if (!stranger) return roles as Role[];
  if (!symbols.some(({ role }) => role === 'wall')) {
    throw new MazeError(`Which of ${found} is the wall? The file does not say, so name it with --wall.`);
  }
  const where = stranger.lines.length > 0 ? ` on line ${stranger.lines[0]}` : '';
  const orStairs = sheet.levels > 1 ? ' If it is stairs, name it with --stairs.' : '';
  throw new MazeError(
    `Is ${nameSymbol(stranger.text)}${where} a wall? Name each wall symbol with --wall, and every other is read as open.${orStairs}`,
  );
}
