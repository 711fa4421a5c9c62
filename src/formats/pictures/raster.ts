// A picture as the fit needs it: how light each pixel is on white paper, and which have a strong colour.

import { checkSize } from '../../maze/limits.ts';
import type { Extent } from '../../maze/tiling.ts';

export interface Raster extends Extent {
  readonly light: Uint8Array;
  /** 0, or the place in `HUES` counted from 1. */
  readonly hues: Uint8Array;
}

export type SetPixel = (pixel: number, red: number, green: number, blue: number, alpha?: number) => void;

export const HUES = ['red', 'yellow', 'green', 'blue', 'purple'] as const;
/** The place in `HUES` of each 30 degrees of the colour wheel. */
const HUE_BY_SECTOR = [1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 1];
const STRONG_COLOUR = 70;

/** Checks the size, and then lets `paint` give each pixel, with channels from 0 to 255. */
export function rasterOf({ width, height }: Extent, limit: number, paint: (set: SetPixel) => void): Raster {
  const light = new Uint8Array(checkSize({ levels: 1, rows: height, cols: width }, limit));
  const hues = new Uint8Array(light.length);
  const counts = new Float64Array(HUES.length + 1);
  paint((pixel, red, green, blue, alpha = 255) => {
    light[pixel] = Math.round(255 - ((255 - (0.3 * red + 0.59 * green + 0.11 * blue)) * alpha) / 255);
    const most = Math.max(red, green, blue);
    const chroma = most - Math.min(red, green, blue);
    if (chroma * alpha >= STRONG_COLOUR * 255 && most > 110) {
      const sixths =
        most === red
          ? 6 + (green - blue) / chroma
          : most === green
            ? 2 + (blue - red) / chroma
            : 4 + (red - green) / chroma;
      counts[(hues[pixel] = HUE_BY_SECTOR[Math.floor(2 * sixths) % 12])]++;
    } else if (light[pixel] < 128) counts[0]++;
  });
  // A colour is a drawn route or a marker, and so open, unless there is more of it than of black: then it is the paint.
  for (let pixel = 0; pixel < hues.length; pixel++) {
    if (hues[pixel] === 0) continue;
    if (counts[hues[pixel]] > counts[0] && counts[hues[pixel]] > light.length / 50) hues[pixel] = 0;
    else light[pixel] = 255;
  }
  return { width, height, light, hues };
}

export function rasterOfRgba(size: Extent, limit: number, data: ArrayLike<number>, hasAlpha: boolean): Raster {
  return rasterOf(size, limit, (set) => {
    for (let at = 0; at < data.length; at += 4)
      set(at / 4, data[at], data[at + 1], data[at + 2], hasAlpha ? data[at + 3] : 255);
  });
}

/**
 * Halfway between the paper and the ink and, if there are greys between, either side of that: pixels that an edge
 * half covers flicker around any one threshold.
 */
export function thresholdsOf({ light }: Raster): number[] {
  const counts = new Float64Array(256);
  for (let pixel = 0; pixel < light.length; pixel++) counts[light[pixel]]++;
  const [darkest, lightest] = [0.005, 0.9].map((share) => {
    let below = 0;
    return counts.findIndex((count) => (below += count) > share * light.length);
  });
  if (lightest - darkest < 48) return [128];
  const [half, lighter, darker] = [0.5, 0.63, 0.37].map((share) => Math.round(darkest + share * (lightest - darkest)));
  return counts.subarray(darker, lighter).some(Boolean) ? [half, lighter, darker] : [half];
}

/** Small enough to show. The darkest pixel of each square stands for it, so that thin lines stay. */
export function previewOf({ width, height, light }: Raster, side: number): Extent & { light: Uint8Array } {
  const step = Math.ceil(Math.max(width, height) / side);
  const size = { width: Math.ceil(width / step), height: Math.ceil(height / step) };
  const small = new Uint8Array(size.width * size.height).fill(255);
  for (let y = 0; y < height; y++) {
    for (let x = 0, row = Math.floor(y / step) * size.width; x < width; x++) {
      const at = row + Math.floor(x / step);
      small[at] = Math.min(small[at], light[y * width + x]);
    }
  }
  return { ...size, light: small };
}
