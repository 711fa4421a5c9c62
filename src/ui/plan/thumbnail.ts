import type { Maze } from '../../maze/maze.ts';
import { DARK, LIGHT } from '../../view/palette.ts';
import { DARK_THEME } from '../browser.ts';
import { colourer } from './looks.ts';
import { paintBadge } from './marks.ts';
import { paintCells } from './paint.ts';
import { WHOLE_LEVEL, windowOf } from './window.ts';

/** A picture of the start's level, as a data URL, in the colours that the scene has now. */
export function thumbnailOf(maze: Maze, side: number): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  const window = windowOf(maze, side, side, WHOLE_LEVEL);
  const palette = matchMedia(DARK_THEME).matches ? DARK : LIGHT;
  const [level] = maze.start;
  paintCells(pen, maze, level, window, colourer(maze, palette));
  for (const [[at, row, col], letter, colour] of [
    [maze.start, 'S', palette.start],
    [maze.end, 'E', palette.end],
  ] as const) {
    const [x, y] = [window.left + (col + 0.5) * window.scale, window.top + (row + 0.5) * window.scale];
    if (at === level) paintBadge(pen, x, y, side / 22, letter, colour);
  }
  return canvas.toDataURL();
}
