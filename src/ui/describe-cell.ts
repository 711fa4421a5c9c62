import { indexOf, isOpen, OPEN, sameCell, type Triple, WALL } from '../maze/maze.ts';
import { formatCell } from '../maze/words.ts';
import { labelAt } from '../search/moment.ts';
import type { Picture } from '../view/picture.ts';

/** "(0,2,3) frontier, mark 7, leads above": for the hover readout and for screen readers. */
export function describeCell({ maze, moments: [moment] }: Picture, cell: Triple): string {
  const [level, row, col] = cell;
  const index = indexOf(maze, cell);
  const value = maze.cells[index];
  if (value === WALL) return `${formatCell(cell)} wall`;
  const isReached = moment?.trace.isOpened(index, moment.opened);
  const links = [isOpen(maze, [level + 1, row, col]) && 'above', isOpen(maze, [level - 1, row, col]) && 'below'].filter(
    Boolean,
  );
  const facts = [
    sameCell(cell, maze.start) && 'start',
    sameCell(cell, maze.end) && 'end',
    isReached ? (moment.trace.isClosed(index, moment.closed) ? 'visited' : 'frontier') : 'open',
    isReached && labelAt(moment.trace, index, moment.step),
    moment?.lit && moment.trace.outcome!.path!.includes(index, -moment.lit) && 'on the path',
    value > OPEN && `costs ${value} to enter`,
    links.length > 0 && `leads ${links.join(' and ')}`,
  ];
  return `${formatCell(cell)} ${facts.filter(Boolean).join(', ')}`;
}
