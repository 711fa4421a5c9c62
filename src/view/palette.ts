// The colours of the maze, for the scene, the plan and the legend. No two roles differ only as red against green.

export interface Palette {
  readonly background: string;
  readonly wall: string;
  readonly open: string;
  readonly frontier: string;
  /** Visited cells run through these three, from the start outwards. */
  readonly near: string;
  readonly middle: string;
  readonly far: string;
  readonly costly: string;
  readonly start: string;
  readonly end: string;
  readonly path: string;
  /** Outlines whatever must stand out on any of the others. */
  readonly casing: string;
  readonly answer: string;
  readonly onShortestPath: string;
  readonly outline: string;
}

export const DARK: Palette = {
  background: '#0b0f1e',
  wall: '#9aa4c4',
  open: '#1c2442',
  frontier: '#ffb224',
  near: '#6d4df2',
  middle: '#1f8fff',
  far: '#19d3c0',
  costly: '#a8642a',
  start: '#8df5e0',
  end: '#ff6fae',
  path: '#ffffff',
  casing: '#0b0f1e',
  answer: '#ffd84d',
  onShortestPath: '#f59ad0',
  outline: '#8fa0d8',
};

export const LIGHT: Palette = {
  background: '#e9edf6',
  wall: '#6c779e',
  open: '#fbfcff',
  frontier: '#ffa60d',
  near: '#b9a4ff',
  middle: '#7dbcff',
  far: '#5fe0cc',
  costly: '#a8642a',
  start: '#3fe0bd',
  end: '#ff6fae',
  path: '#c40f62',
  casing: '#ffffff',
  answer: '#20274a',
  onShortestPath: '#ffc9e6',
  outline: '#46548a',
};

export type Rgb = readonly [number, number, number];

export function rgbOf(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}
