import { IntList } from '../maze/int-list.ts';
import { indexOf, type Maze, WALL } from '../maze/maze.ts';
import { firstMove } from '../maze/neighbours.ts';
import { Board } from './board.ts';
import { searchOptions } from './options.ts';
import { runSearch, runToEnd } from './run.ts';

// A diagonal needs its whole box open, so it joins nothing that straight moves do not. One answer serves both rules.

/** A smallest set of walls whose removal joins the start and the end. Empty if they are joined already. */
export function fewestWalls(maze: Maze): Int32Array<ArrayBuffer> {
  const { cells } = maze;
  const start = indexOf(maze, maze.start);
  const end = indexOf(maze, maze.end);
  const board = new Board({ ...maze, cells: new Uint8Array(cells.length).fill(1) }, searchOptions());
  const { neighbours } = board;

  // Each round floods all that is free to reach, and leaves the walls that it touched for the next round.
  let round = new IntList();
  round.push(start);
  board.reach(start, 0);
  while (board.isUnseen(end)) {
    const touched = new IntList();
    for (let i = 0; i < round.length; i++) {
      const cell = round.at(i);
      for (let moves = neighbours.inside(cell); moves !== 0; moves &= moves - 1) {
        const move = firstMove(moves);
        const next = cell + neighbours.offsets[move];
        if (!board.isUnseen(next)) continue;
        board.reach(next, move);
        (cells[next] === WALL ? touched : round).push(next);
      }
    }
    round = touched;
  }
  return board.routeTo(end, start).filter((cell) => cells[cell] === WALL);
}

/** Every cell that can be reached from one end. */
export function regionOf(maze: Maze, side: 'start' | 'end'): Int32Array {
  const options = searchOptions({ flood: true });
  const board = new Board(maze, options);
  runToEnd(runSearch(board, { start: maze[side], end: maze[side] }, options));
  return board.opened.subarray(0, board.openedCount);
}
