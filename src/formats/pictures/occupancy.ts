// A robot's map has three greys. What the robot has not seen is no place to plan a path through.

import { Alphabet, type Sheet, type SheetSymbol } from '../sheet.ts';
import type { Raster } from './raster.ts';

/** As in a ROS map's YAML: shares of full occupancy. */
export interface Occupancy {
  readonly free: number;
  readonly occupied: number;
  readonly isNegated: boolean;
}

export const ROS_DEFAULTS: Occupancy = { free: 0.196, occupied: 0.65, isNegated: false };
const UNKNOWN_GREY = 205;
const NAMES = ['free', 'occupied', 'unknown'];

/** The greys that ROS saves. */
export function isOccupancyGrid({ light }: Raster): boolean {
  const isKnown = (grey: number): boolean => grey === 0 || grey === UNKNOWN_GREY || grey >= 254;
  return light.includes(254) && light.includes(UNKNOWN_GREY) && light.every(isKnown);
}

export function occupancySheet(
  { width, height, light }: Raster,
  { free, occupied, isNegated }: Occupancy = ROS_DEFAULTS,
): Sheet {
  const alphabet = new Alphabet<number>((kind) => NAMES[kind]);
  const codes = new Uint8Array(light.length);
  light.forEach((grey, pixel) => {
    const share = isNegated ? grey / 255 : 1 - grey / 255;
    // ROS 2 writes a free_thresh of 0.25, under which its own grey for unknown space would count as free.
    codes[pixel] = alphabet.add(share > occupied ? 1 : share < free && grey !== UNKNOWN_GREY ? 0 : 2);
  });
  const symbols = alphabet.symbols.map((symbol): SheetSymbol => ({
    ...symbol,
    role: symbol.text === 'free' ? 'open' : 'wall',
  }));
  return { levels: 1, rows: height, cols: width, codes, symbols, format: 'a ROS map', notes: [] };
}
