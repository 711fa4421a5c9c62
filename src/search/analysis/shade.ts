/** What an analysis says of a cell, as one byte. */
export const SHADE = { none: 0, onShortestPath: 1, startRegion: 2, endRegion: 3, wallToOpen: 4, predicted: 5 } as const;
