import { extname } from 'node:path';
import type { Saved } from '../formats/saved/codec.ts';
import { findWriter, lossesOf, writeMaze, WRITERS } from '../formats/write.ts';
import type { Writer } from '../formats/writer.ts';
import { MazeError } from '../maze/error.ts';
import { searchOptions } from '../search/engine/options.ts';
import { goalOf } from '../search/explain/goal.ts';
import { workedAnswer } from '../search/explain/worked-answer.ts';
import type { Arguments, Options } from './command.ts';
import { writeWhole } from './files.ts';

export const EXTENSIONS = WRITERS.map(({ extension }) => `.${extension}`).join(' ');

export const WRITE_OPTIONS: Options = {
  'out-wall': { value: '0|1', help: 'the number written for a wall in arrays (default 0)' },
  answer: { help: 'draw the answer on an .svg worksheet' },
};

export function writerFor(file: string): Writer {
  return findWriter(extname(file).slice(1));
}

/** Writes the file, and says on standard error what its format cannot hold. */
export async function writeOutput(file: string, saved: Saved, args: Arguments): Promise<void> {
  const writer = writerFor(file);
  const wall = args.number('out-wall') ?? 0;
  if (wall !== 0 && wall !== 1) throw new MazeError(`--out-wall must be 0 or 1; found ${wall}.`);
  const search = searchOptions(saved.setup.search);
  const answer = args.flag('answer') ? workedAnswer(saved.maze, search) : null;
  await writeWhole(file, await writeMaze(writer, saved, { wall, answer, goal: goalOf(saved.maze, search).onePath }));
  const legend = writer.uses.includes('wall') ? [`${wall} is the wall.`] : [];
  console.error([`Wrote ${file}.`, ...legend, ...lossesOf(writer, saved)].join(' '));
}
