import { parse } from 'node:path';
import { findMazes, readFound } from '../formats/read.ts';
import type { Reading } from '../formats/interpret.ts';
import type { Saved } from '../formats/saved.ts';
import { MazeError } from '../maze/error.ts';
import type { Triple } from '../maze/maze.ts';
import { plural } from '../maze/words.ts';
import { ALGORITHMS, type SearchOptions, searchOptions } from '../search/options.ts';
import type { Arguments, Options } from './command.ts';
import { readBytes, STANDARD_INPUT } from './files.ts';

export const READ_OPTIONS: Options = {
  start: { value: 'L,R,C', help: 'the start, counted from 0; R,C will do for one level' },
  end: { value: 'L,R,C', help: 'the end' },
  wall: { value: 'SYMBOL', help: 'which value is the wall (0, 1, X, True…); every other is open; may be repeated' },
  costs: { help: 'read the digits 2 to 9 as what a cell costs to enter' },
  invert: { help: 'swap walls and open cells' },
  case: { value: 'N', help: 'only the Nth maze in the file, counted from 1' },
};

export const RULE_OPTIONS: Options = {
  algorithm: { value: 'NAME', help: ALGORITHMS.map(({ id }) => id).join(' | ') },
  diagonal: { help: 'allow diagonal moves that cut no corner' },
  order: { value: 'ESNWAB', help: 'the order in which neighbours are tried' },
};

export type Input = Reading & Saved;

export async function readInputs(args: Arguments, limit?: number): Promise<Input[]> {
  const [file] = args.files;
  const found = await findMazes(await readBytes(file), limit);
  const wanted = args.number('case');
  if (wanted !== undefined && !found[wanted - 1]) {
    throw new MazeError(
      `--case ${wanted} is out of range: the file holds ${plural(found.length, 'maze')}, counted from 1.`,
    );
  }
  return (wanted === undefined ? found : [found[wanted - 1]]).map((one) => {
    const { levels } = 'maze' in one ? one.maze : one;
    const [start, end] = ['start', 'end'].map((name) => cellOption(args, name, levels));
    const choices = { wall: args.all('wall'), costs: args.flag('costs'), invert: args.flag('invert'), start, end };
    const saved = 'maze' in one ? one : { name: file === STANDARD_INPUT ? 'Maze' : parse(file).name, setup: {} };
    return { ...saved, ...readFound(one, choices) };
  });
}

export async function readOneInput(args: Arguments, limit?: number): Promise<Input> {
  const inputs = await readInputs(args, limit);
  if (inputs.length > 1) throw new MazeError(`The file holds ${inputs.length} mazes; choose one with --case N.`);
  return inputs[0];
}

/** What was typed, over the rule that a Mazestack file was saved with. */
export function searchOptionsOf(args: Arguments, { setup: { search } }: Input): SearchOptions {
  return searchOptions({
    algorithm: args.text('algorithm') ?? search?.algorithm,
    order: args.text('order') ?? search?.order,
    diagonal: args.flag('diagonal') ?? search?.diagonal,
    rebuild: (args.text('rebuild') as SearchOptions['rebuild'] | undefined) ?? search?.rebuild,
  });
}

/** Two or three whole numbers, as in 3,21,21 or (4, 5) or 21x21. */
export function parseNumbers(text: string, option: string): number[] {
  if (/^[([]?\s*-?\d+(\s*[,x× ]\s*-?\d+){1,2}\s*[)\]]?$/i.test(text.trim())) return text.match(/-?\d+/g)!.map(Number);
  throw new MazeError(`--${option} needs L,R,C or R,C; found "${text}".`);
}

function cellOption(args: Arguments, name: string, levels: number): Triple | undefined {
  const text = args.text(name);
  if (text === undefined) return undefined;
  const [a, b, c] = parseNumbers(text, name);
  if (c !== undefined) return [a, b, c];
  if (levels > 1) throw new MazeError(`--${name} needs L,R,C, as the maze has ${levels} levels.`);
  return [0, a, b];
}
