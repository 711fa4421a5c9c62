// A picture is a raster first. Each grid that fits it, and each way to take it by pixel, is a reading.

import { clamp } from '../../maze/maze.ts';
import { decodePicture } from '../pictures/decode.ts';
import { fitBlocks, fitLines, type Fitted } from '../pictures/fit.ts';
import { AXES, type Bounds, type Ink, inkOf, outerWallOf, profileOf } from '../pictures/ink.ts';
import { isOccupancyGrid, occupancySheet } from '../pictures/occupancy.ts';
import { enclosureOf } from '../pictures/outline.ts';
import { previewOf, thresholdsOf } from '../pictures/raster.ts';
import { type Spot, spotsOf } from '../pictures/regions.ts';
import { type Candidate, certainly, type Read } from '../reader.ts';
import { type Sheet, type SheetSymbol, wallSheet } from '../sheet.ts';
import { branch, CLEAR_LEAD, variant, type Variant } from '../variant.ts';

const PREVIEW_SIDE = 900;
/** From this weight on, walls are about as thick as corridors, and so are blocks. */
const BLOCK_WEIGHT = 0.75;
const RUNNER_UP = CLEAR_LEAD + 1;

/** Walls, and where they lie in the picture. */
interface Traced extends Omit<Fitted, 'weight'> {
  readonly format: string;
  readonly doors?: number[];
}

export const read: Read = async (bytes, limit, options) => {
  const raster = await decodePicture(bytes, limit);
  if (isOccupancyGrid(raster) && options.threshold === undefined) return certainly([occupancySheet(raster)]);
  const { invert = false, layout, pitch } = options;
  const thresholds = options.threshold === undefined ? thresholdsOf(raster) : [options.threshold];
  const source = { width: raster.width, height: raster.height, preview: previewOf(raster, PREVIEW_SIDE) };
  const spots = layout === 'pixels' ? [] : spotsOf(raster);
  const readingsOf = (traced: readonly Variant<Traced>[], { threshold, isLight }: Ink): Candidate[] =>
    branch(traced, (each) => [
      variant([{ ...sheetOf(each, spots, isLight, invert), fit: { ...source, threshold, rulings: each.rulings } }]),
    ]);

  const ink = inkOf(raster, thresholds[0], invert);
  if (layout === 'pixels') return readingsOf([variant(byPixel(ink))], ink);
  const wall = outerWallOf(ink);
  for (const threshold of thresholds) {
    const tried = threshold === ink.threshold ? ink : inkOf(raster, threshold, invert);
    const fits = fitsOf(tried, tried === ink ? wall : outerWallOf(tried), pitch);
    if (fits.some(({ penalty }) => penalty === 0))
      return readingsOf([...fits, variant(byPixel(tried), 2 * RUNNER_UP, 'one cell a pixel')], tried);
  }
  const negative = inkOf(raster, thresholds[0], !invert);
  const lightWall = invert ? null : outerWallOf(negative);
  const inverted = branch(lightWall ? fitsOf(negative, lightWall, pitch) : [], (fit) => [
    variant(fit, 0, 'with light walls'),
  ]);
  return [...readingsOf(inverted, negative), ...readingsOf(pixelReadings(ink, wall), ink)];
};

function fitsOf(ink: Ink, wall: Bounds | null, pitch?: number): Variant<Traced>[] {
  const bounds: Bounds = wall ?? wholeOf(ink);
  const profiles = AXES.map((axis) => profileOf(ink, bounds, axis));
  // Corridors one pixel wide leave no room for a coarser grid.
  if (!pitch && profiles.every(({ gap }) => gap < 2)) return [];
  const lines = wall || pitch ? fitLines(ink, bounds, profiles, pitch) : null;
  const isEven = lines && lines.weight >= BLOCK_WEIGHT && lines.weight <= 1 / BLOCK_WEIGHT;
  const blocks = fitBlocks(ink, bounds, profiles, pitch ?? (isEven ? lines.rulings[0].pitch / 2 : undefined));
  const areLinesBest = lines && (lines.weight < BLOCK_WEIGHT || !blocks);
  return [lines, lines?.hasThinWalls === false ? null : blocks].flatMap((fit) => {
    if (!fit) return [];
    const kind = fit.hasThinWalls ? 'lines' : 'blocks';
    return [
      variant(
        { ...fit, format: `a picture of ${kind}` },
        (fit === lines) === Boolean(areLinesBest) ? 0 : RUNNER_UP,
        `as ${kind}`,
      ),
    ];
  });
}

function wholeOf({ width, height }: Ink): Bounds {
  return [
    [0, width],
    [0, height],
  ];
}

function byPixel(ink: Ink, [across, down]: Bounds = wholeOf(ink)): Traced {
  const { width, dark } = ink;
  const rulings = [across, down].map(([first, last]) => ({ first, pitch: 1, count: last - first }));
  const walls = new Uint8Array(rulings[0].count * rulings[1].count);
  for (let y = down[0]; y < down[1]; y++)
    walls.set(dark.subarray(y * width + across[0], y * width + across[1]), (y - down[0]) * rulings[0].count);
  return { rulings, walls, hasThinWalls: false, format: 'a picture with one cell a pixel' };
}

function pixelReadings(ink: Ink, wall: Bounds | null): Variant<Traced>[] {
  const whole = byPixel(ink);
  const { gap } = profileOf(ink, wall ?? wholeOf(ink), 0);
  // With corridors of a pixel or two, the pixels were meant as cells.
  const enclosure = gap > 2 ? enclosureOf(ink, gap) : null;
  const inside = enclosure
    ? { ...whole, ...enclosure, format: 'a picture that fits no grid, by pixel' }
    : wall && byPixel(ink, wall);
  if (!inside || (!enclosure && inside.walls.length === whole.walls.length))
    return [variant(whole, 1, 'one cell a pixel')];
  return [
    variant(inside, 1, 'by pixel, inside the outer wall'),
    variant(whole, 1 + RUNNER_UP, 'by pixel, with the margin'),
  ];
}

/** Whoever asked for `invert` swaps the roles afterwards. */
function sheetOf(
  { rulings, walls, hasThinWalls, format, doors }: Traced,
  spots: readonly Spot[],
  isLight: boolean,
  invert: boolean,
): Sheet {
  const [cols, rows] = rulings.map(({ count }) => (hasThinWalls ? 2 * count + 1 : count));
  const codes = spots.length > 0 ? walls.slice() : walls;
  const { symbols, ...sheet } = wallSheet(
    { levels: 1, rows, cols },
    codes,
    format,
    isLight ? ['dark', 'light'] : ['light', 'dark'],
  );
  const marks = spots.flatMap(({ x, y, hue, role }, i): SheetSymbol[] => {
    const [col, row] = [x, y].map((pixel, axis) => {
      const { first, pitch, count } = rulings[axis];
      const place = clamp(Math.floor((pixel + 0.5 - first) / pitch), 0, count - 1);
      return hasThinWalls ? 2 * place + 1 : place;
    });
    // One spot in a door says nothing that the doors do not.
    const isIdle =
      codes[row * cols + col] > 1 || (spots.length === 1 && (row % (rows - 1) === 0 || col % (cols - 1) === 0));
    if (!isIdle) codes[row * cols + col] = 2 + i;
    return isIdle
      ? []
      : [{ text: `${i > 0 && hue === spots[0].hue ? 'second ' : ''}${hue} spot`, count: 1, lines: [], role }];
  });
  const terrain = symbols.map((symbol, code) => (invert ? { ...symbol, role: symbols[1 - code].role } : symbol));
  return { ...sheet, symbols: [...terrain, ...marks], hasThinWalls, doors };
}
