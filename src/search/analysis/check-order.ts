// Judges an order of visits by what a breadth-first search may do. Any neighbour order is right.

import { cellAt, contains, indexOf, isEnd, isOpen, type Maze, type Triple } from '../../maze/maze.ts';
import { formatCell, plural } from '../../maze/words.ts';
import { bfs } from '../engine/algorithms/bfs.ts';
import { type SearchOptions, searchOptions } from '../engine/options.ts';
import { traceSearch } from '../trace/search-trace.ts';

export interface OrderVerdict {
  readonly correct: boolean;
  readonly message: string;
  /** The place of the first wrong visit, or the number of visits if the search stops too soon. */
  readonly place?: number;
  readonly cell?: Triple;
}

/** Any other search is held only to going on from a cell that it has visited. */
export function checkOrder(maze: Maze, visits: readonly Triple[], given: Partial<SearchOptions> = {}): OrderVerdict {
  const options = searchOptions(given);
  const isBreadthFirst = options.algorithm === bfs.id;
  const flood = traceSearch(maze, { ...options, algorithm: bfs.id, flood: true });
  const movesTo = (cell: number): string => plural(flood.markOf(cell) - 1, 'move');
  // The start may be left out.
  const visited = new Set([indexOf(maze, maze.start)]);
  let nearest = 0;
  const nearestUnvisited = (): number | undefined => {
    while (nearest < flood.openedCount && visited.has(flood.opened[nearest])) nearest++;
    return nearest < flood.openedCount ? flood.opened[nearest] : undefined;
  };

  for (const [place, cell] of visits.entries()) {
    const wrong = (why: string): OrderVerdict => ({
      correct: false,
      message: `It visits ${formatCell(cell)}, ${why}`,
      place,
      cell,
    });
    if (!isOpen(maze, cell)) return wrong(contains(maze, cell) ? 'which is a wall.' : 'which is outside the maze.');
    const index = indexOf(maze, cell);
    if (visited.has(index)) continue;
    const from = flood.neighbours.around(index).filter((other) => visited.has(other));
    if (from.length === 0) return wrong('but no move leads there from a cell that it has visited.');
    const waiting = nearestUnvisited()!;
    // A search may see the end, and say so, while it is still in the wave before.
    const isEarlyEnd =
      isEnd(maze, cell) && flood.markOf(index) === flood.markOf(waiting) + 1 && place === visits.length - 1;
    if (isBreadthFirst && flood.markOf(index) > flood.markOf(waiting) && !isEarlyEnd) {
      const order = `${movesTo(index)} from the start, before ${formatCell(cellAt(maze, waiting))}, which is ${movesTo(waiting)} away.`;
      return wrong(`${order} A breadth-first search takes every nearer cell first.`);
    }
    visited.add(index);
  }
  const waiting = nearestUnvisited();
  const hasArrived = [...flood.targets].some((end) =>
    [end, ...flood.neighbours.around(end)].some((cell) => visited.has(cell)),
  );
  if (waiting !== undefined && !hasArrived) {
    const cell = cellAt(maze, waiting);
    return {
      correct: false,
      message: `It stops before the end, and never visits ${formatCell(cell)}.`,
      place: visits.length,
      cell,
    };
  }
  const how = hasArrived ? 'reaches the end' : 'finds that there is no path';
  const kind = isBreadthFirst ? 'A breadth-first order' : 'A possible order';
  return { correct: true, message: `${kind}: it visits ${plural(visited.size, 'cell')} and ${how}.` };
}
