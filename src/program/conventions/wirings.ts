// The ways in which a maze may fill a function's parameters and the globals that it reads, the likeliest first.

import { END_ROLES } from '../../formats/sheet.ts';
import type { Role, Wiring } from '../convention.ts';
import { type Entry, Inventory, type Slot } from '../protocol.ts';
import { reachOf } from './entries.ts';

export const SIZE_NAME =
  /^(?:n|m|l|r|c|h|w|size|dim|(?:n|num|max|grid|maze|total)?_?(?:rows?|col(?:umn)?s?|levels?|floors?|layers?|depth|height|width)(?:_?count)?)$/i;
const GRID_NAME = /maze|grid|board|map|mat|graph|field|dungeon|lab|world|arr|cells|cube|building/i;
const NO_GRID_NAME = /dir|move|delta|offset|visit|seen|dist|parent|prev|^d[a-z]$/i;
const START_NAME = /^(start|src|source|begin|origin|entr(y|ance))(_?(pos|point|cell|node))?$/i;
const END_NAME = /^(end|goal|dest(ination)?|dst|target|exit|finish)(_?(pos|point|cell|node))?$/i;

function isGrid({ name, kind }: Slot): boolean {
  return kind === 'grid' ? !NO_GRID_NAME.test(name) : kind === 'unknown' && GRID_NAME.test(name);
}

function accepts({ kind }: Slot, role: Role): boolean {
  return (
    kind === 'unknown' || kind === (role === 'grid' ? role : role === 'start' || role === 'end' ? 'cell' : 'number')
  );
}

function isSize(slot: Slot): boolean {
  return SIZE_NAME.test(slot.name) && accepts(slot, 'rows');
}

export function wiringsOf(entry: Entry | null, inventory: Inventory, dimensions: 2 | 3): Wiring[] {
  const reach = entry && reachOf(entry, inventory.entries);
  const globals = inventory.globals.filter(({ name }) => !reach || reach.has(name));
  const grids = globals.filter(isGrid);
  const globalGrid = grids.find(({ name }) => GRID_NAME.test(name)) ?? grids.at(0);
  const sizes = globals.filter(isSize);
  const params = entry?.params ?? [];
  const counts = params.map((_, place) => params.length - place).concat(0);
  const fillings = counts
    .filter((count) => params.slice(count).every(({ isOptional }) => isOptional))
    .flatMap((count) => fillingsOf(params.slice(0, count), dimensions, globalGrid !== undefined));

  return fillings.flatMap((roles) => {
    const bound: Record<string, Role> = {};
    if (globalGrid && (!roles.includes('grid') || GRID_NAME.test(globalGrid.name))) bound[globalGrid.name] = 'grid';
    if ((params[roles.indexOf('grid')] ?? globalGrid).depth === 5 - dimensions) return [];
    for (const [role, pattern] of [
      ['start', START_NAME],
      ['end', END_NAME],
    ] as const) {
      const slot = globals.find((each) => pattern.test(each.name) && accepts(each, role));
      if (slot && !roles.some((other) => other.startsWith(role))) bound[slot.name] = role;
    }
    // Constants for the size are set only if the solver fails with those that it has.
    const sized = sizeRoles(sizes, dimensions).map((all) =>
      Object.fromEntries(all.map((role, i) => [sizes[i].name, role])),
    );
    return [{}, ...(sizes.length > 0 ? sized : [])].map((more) => ({
      entry,
      params: roles,
      globals: { ...bound, ...more },
      dimensions,
    }));
  });
}

function fillingsOf(params: readonly Slot[], dimensions: 2 | 3, hasGlobalGrid: boolean): Role[][] {
  const named = params.findIndex(isGrid);
  const mayBeGrid = params.flatMap((slot, place) => (accepts(slot, 'grid') ? place : []));
  const gridPlaces =
    named >= 0 ? [named] : [...(hasGlobalGrid ? [-1] : []), ...new Set([mayBeGrid[0], mayBeGrid.at(-1)])];
  return gridPlaces.flatMap((gridPlace) => {
    if (gridPlace === undefined) return [];
    const wall = params.find(
      ({ name, kind }) => /^wall/i.test(name) && kind !== 'grid' && name !== params[gridPlace]?.name,
    );
    const rest = params.filter((slot, place) => place !== gridPlace && slot !== wall);
    const sizes = rest.filter(isSize);
    // "r, c" is a size or a start.
    return (sizes.length > 0 ? [sizes, []] : [[]]).flatMap((taken: Slot[]) => {
      const ends = rest.filter((slot) => !taken.includes(slot));
      return sizeRoles(taken, dimensions).flatMap((forSizes) =>
        endRoles(ends, dimensions).map((forEnds) =>
          params.map(
            (slot): Role =>
              forSizes[taken.indexOf(slot)] ?? forEnds[ends.indexOf(slot)] ?? (slot === wall ? 'wall' : 'grid'),
          ),
        ),
      );
    });
  });
}

function sizeRoles(slots: readonly Slot[], dimensions: 2 | 3): Role[][] {
  if (slots.length === 0) return [[]];
  if (slots.length === 1) return [['side']];
  const byName = slots.map(({ name }): Role | null => {
    if (/row|height|^[rh]$/i.test(name)) return 'rows';
    if (/col|width|^[cw]$/i.test(name)) return 'cols';
    return /level|floor|layer|depth|^l$/i.test(name) ? 'levels' : null;
  });
  const inOrder = (['levels', 'rows', 'cols'] as const).slice(-dimensions);
  const byPlace = slots.length === dimensions ? [[...inOrder], inOrder.toReversed()] : [];
  return byName.includes(null)
    ? byPlace
    : [byName as Role[], ...byPlace.filter((roles) => String(roles) !== String(byName))];
}

function endRoles(slots: readonly Slot[], dimensions: 2 | 3): Role[][] {
  const [start, end] = END_ROLES.map((name) => Array.from({ length: dimensions }, (_, axis): Role => `${name}${axis}`));
  const all: Role[][] = [[], ['start', 'end'], ['start'], ['end'], [...start, ...end], start, end];
  const isEndFirst = slots.length > 0 && END_NAME.test(slots[0].name);
  return (isEndFirst ? [['end', 'start'] as Role[], ...all.toReversed()] : all).filter(
    (roles) => roles.length === slots.length && roles.every((role, place) => accepts(slots[place], role)),
  );
}
