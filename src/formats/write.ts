import { defaultEnds } from '../maze/default-ends.ts';
import { MazeError } from '../maze/error.ts';
import { countOpen, hasCosts, indexOf, type Maze, OPEN, sameCell } from '../maze/maze.ts';
import { formatCell, quote } from '../maze/words.ts';
import { encodeSaved } from './saved.ts';
import type { Writer } from './writer.ts';
import { csv, java, json, npy, python } from './writers/arrays.ts';
import { dungeon, pipes, text } from './writers/characters.ts';
import { vox } from './writers/vox.ts';
import { worksheet } from './writers/worksheet.ts';

export const native: Writer = {
  extension: 'mazestack',
  name: 'Mazestack file',
  uses: [],
  ends: 'kept',
  costs: 'kept',
  write: async (saved) => `${await encodeSaved(saved)}\n`,
};

export const WRITERS: readonly Writer[] = [native, text, pipes, dungeon, java, python, json, csv, npy, vox, worksheet];

export function findWriter(extension: string): Writer {
  const writer = WRITERS.find((known) => known.extension === extension.toLowerCase());
  if (writer) return writer;
  const known = WRITERS.map((each) => `.${each.extension}`).join(', ');
  throw new MazeError(`No format has the extension ${quote(`.${extension}`)}; choose from ${known}.`);
}

/** What this format cannot hold of this maze, a sentence each. */
export function lossesOf(writer: Writer, maze: Maze): string[] {
  const losses: string[] = [];
  const { start, end, cells } = maze;
  const underEnds = [start, end].map((cell) => cells[indexOf(maze, cell)]);
  if (writer.ends === 'lost' && !hasDefaultEnds(maze)) {
    losses.push(`It cannot hold the start ${formatCell(start)} and the end ${formatCell(end)}.`);
  }
  if (writer.ends === 'marked' && sameCell(start, end))
    losses.push('It cannot mark the start and the end on one cell.');
  if (writer.ends === 'marked' && underEnds.some((cell) => cell !== OPEN)) {
    losses.push('The cells under the start and the end become plain open cells.');
  }
  if (writer.costs !== 'kept' && hasCosts(maze)) {
    losses.push(
      writer.costs === 'lost'
        ? 'It cannot hold costs: costly cells become plain open cells.'
        : 'Costs are written as digits, and a reader must be told that they are costs.',
    );
  }
  return losses;
}

function hasDefaultEnds(maze: Maze): boolean {
  if (countOpen(maze) === 0) return false;
  const { start, end } = defaultEnds(maze);
  return sameCell(start, maze.start) && sameCell(end, maze.end);
}
