// Work that may take long, and so runs in a worker of its own that can simply be ended.

import { checkFileSize, findMazes } from '../formats/read.ts';
import type { Found } from '../formats/reader.ts';
import type { Saved } from '../formats/saved.ts';
import { findWriter } from '../formats/write.ts';
import type { WriteOptions } from '../formats/writer.ts';
import { generateMaze } from '../generate/generate.ts';
import { PAGE_LIMIT } from '../maze/limits.ts';
import { checkPath } from '../search/check-path.ts';
import { scoreAlgorithms } from '../search/compare.ts';
import { countShortestPaths } from '../search/count-paths.ts';
import { explainNoPath } from '../search/shading.ts';

export const TASKS = {
  generateMaze,
  checkPath,
  countShortestPaths,
  explainNoPath,
  scoreAlgorithms,
  async read(file: Blob): Promise<Found[]> {
    checkFileSize(file.size);
    return findMazes(new Uint8Array(await file.arrayBuffer()), PAGE_LIMIT);
  },
  async write(extension: string, saved: Saved, options: WriteOptions): Promise<Blob> {
    return new Blob([await findWriter(extension).write(saved, options)]);
  },
};

export type TaskName = keyof typeof TASKS;
export type TaskArguments<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>;
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
export type TaskReply = { readonly result: unknown } | { readonly error: string };
