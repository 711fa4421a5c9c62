/** What an analysis says of a cell, as one byte. Of most it says nothing, which is 0. */
export const SHADE = { onShortestPath: 1, startRegion: 2, endRegion: 3, wallToOpen: 4, predicted: 5 } as const;
