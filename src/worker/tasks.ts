// Work that may take long, and so runs in a worker of its own that can simply be ended.

import type { Bytes } from '../formats/bytes.ts';
import { findCandidates } from '../formats/read.ts';
import type { Candidate, ReadOptions } from '../formats/reader.ts';
import type { Saved } from '../formats/saved/codec.ts';
import { findWriter, writeMaze } from '../formats/write.ts';
import { generateMaze } from '../generate/generate.ts';
import { MazeError, messageOf } from '../maze/error.ts';
import { PAGE_LIMIT } from '../maze/limits.ts';
import { checkPath } from '../search/analysis/check-path.ts';
import { scoreAlgorithms } from '../search/analysis/compare.ts';
import { countBestPaths } from '../search/analysis/count-paths.ts';
import { explainNoPath } from '../search/analysis/shading.ts';
import { searchOptions } from '../search/engine/options.ts';
import { goalOf } from '../search/explain/goal.ts';
import { workedAnswer } from '../search/explain/worked-answer.ts';

export interface ExportChoices {
  readonly wall: 0 | 1;
  readonly withAnswer: boolean;
}

export const TASKS = {
  generateMaze,
  checkPath,
  countBestPaths,
  explainNoPath,
  scoreAlgorithms,
  read: (bytes: Bytes, options: ReadOptions): Promise<Candidate[]> => findCandidates(bytes, PAGE_LIMIT, options),
  async write(extension: string, saved: Saved, { wall, withAnswer }: ExportChoices): Promise<Blob> {
    const search = searchOptions(saved.setup.search);
    const answer = withAnswer ? workedAnswer(saved.maze, search) : null;
    const goal = goalOf(saved.maze, search).onePath;
    return new Blob([await writeMaze(findWriter(extension), saved, { wall, goal, answer })]);
  },
};

export type TaskName = keyof typeof TASKS;
export type TaskArguments<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>;
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type TaskReply = { readonly result: unknown } | { readonly error: string };

export async function answer(name: TaskName, args: unknown[]): Promise<TaskReply> {
  try {
    return { result: await (TASKS[name] as (...given: unknown[]) => unknown)(...args) };
  } catch (error) {
    return { error: error instanceof MazeError ? error.message : `That could not be done: ${messageOf(error)}.` };
  }
}
