// Work that may take long, and so runs in a worker of its own that can simply be ended.

import { exportMazes, type ExportChoices } from '../classroom/export.ts';
import { checkText } from '../classroom/grade.ts';
import type { Bytes } from '../formats/bytes.ts';
import { findCandidates } from '../formats/read.ts';
import type { Candidate, ReadOptions } from '../formats/reader.ts';
import type { Saved } from '../formats/saved/codec.ts';
import { findWriter } from '../formats/write.ts';
import { generateMaze } from '../generate/generate.ts';
import { generateSet } from '../generate/set.ts';
import { MazeError, messageOf } from '../maze/error.ts';
import { PAGE_LIMIT } from '../maze/limits.ts';
import { scoreAlgorithms } from '../search/analysis/compare.ts';
import { countBestPaths } from '../search/analysis/count-paths.ts';
import { explainNoPath } from '../search/analysis/shading.ts';
import { solve } from '../search/engine/solve.ts';

export const TASKS = {
  generateMaze,
  generateSet,
  checkText,
  solve,
  countBestPaths,
  explainNoPath,
  scoreAlgorithms,
  read: (bytes: Bytes, options: ReadOptions): Promise<Candidate[]> => findCandidates(bytes, PAGE_LIMIT, options),
  write: async (extension: string, mazes: Saved | Saved[], choices: ExportChoices): Promise<Blob> =>
    new Blob([await exportMazes(findWriter(extension), mazes, choices)]),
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
