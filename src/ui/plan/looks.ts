import { type Maze, OPEN, WALL } from '../../maze/maze.ts';
import type { Moment } from '../../search/moment.ts';
import { SHADE } from '../../search/shading.ts';
import { countWhile } from '../../search/trace.ts';
import { BAND_COUNT, bandsOf } from '../../view/bands.ts';
import { type Palette, type Rgb, rgbOf } from '../../view/palette.ts';

function mix(a: Rgb, b: Rgb, share: number): Rgb {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share];
}

export function inkOn([red, green, blue]: Rgb): string {
  return 0.3 * red + 0.59 * green + 0.11 * blue > 110 ? '#0b0f1e' : '#ffffff';
}

/** Gives each cell the colour that the scene's shader gives it. */
export function colourer(
  { cells }: Maze,
  palette: Palette,
  moment?: Moment,
  shades?: Uint8Array | null,
): (cell: number) => Rgb {
  const [wall, open, frontier, near, middle, far, costly] = (
    ['wall', 'open', 'frontier', 'near', 'middle', 'far', 'costly'] as const
  ).map((role) => rgbOf(palette[role]));
  const shaded: Record<number, Rgb> = {
    [SHADE.onShortestPath]: rgbOf(palette.onShortestPath),
    [SHADE.startRegion]: middle,
    [SHADE.endRegion]: rgbOf(palette.end),
    [SHADE.wallToOpen]: frontier,
  };
  const bands = moment && bandsOf(moment.trace);
  const ramp = Array.from({ length: BAND_COUNT }, (_, band) => {
    const along = (2 * band) / (BAND_COUNT - 1);
    return along < 1 ? mix(near, middle, along) : mix(middle, far, along - 1);
  });
  const searchColour = (cell: number): Rgb => {
    if (!moment?.trace.isOpened(cell, moment.opened)) return open;
    if (!moment.trace.isClosed(cell, moment.closed)) return frontier;
    const rank = moment.trace.closeRank[cell];
    return ramp[countWhile(BAND_COUNT - 1, (band) => rank > bands![band])];
  };
  return (cell) => {
    if (shades?.[cell]) return shaded[shades[cell]];
    if (cells[cell] === WALL) return wall;
    return cells[cell] === OPEN ? searchColour(cell) : mix(searchColour(cell), costly, 0.15 + cells[cell] / 15);
  };
}
