import { createReadStream } from 'node:fs';
import { rename, rm, stat, writeFile } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import type { Bytes } from '../formats/bytes.ts';
import { checkFileSize } from '../formats/read.ts';
import { MazeError, messageOf } from '../maze/error.ts';

export const STANDARD_INPUT = '-';

export async function readBytes(file: string): Promise<Bytes> {
  try {
    if (file !== STANDARD_INPUT) checkFileSize((await stat(file)).size);
    const chunks: Buffer[] = [];
    let length = 0;
    // Read as a stream, because a pipe has no size to check beforehand.
    for await (const chunk of file === STANDARD_INPUT ? process.stdin : createReadStream(file)) {
      chunks.push(chunk as Buffer);
      checkFileSize((length += (chunk as Buffer).length));
    }
    return new Uint8Array(Buffer.concat(chunks));
  } catch (error) {
    throw failure('read', file, error);
  }
}

/** Writes beside the file and then renames, so that the file is whole or untouched. */
export async function writeWhole(file: string, content: string | Bytes): Promise<void> {
  const partial = `${file}.${process.pid}.partial`;
  try {
    await writeFile(partial, content, { flag: 'wx' });
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => {});
    throw failure('write', file, error);
  }
}

/** Sees through links and other spellings of a path. */
export async function isSameFile(a: string, b: string): Promise<boolean> {
  const [first, second] = await Promise.all([a, b].map((file) => stat(file, { bigint: true }).catch(() => null)));
  return first !== null && second !== null && first.dev === second.dev && first.ino === second.ino;
}

function failure(verb: string, file: string, error: unknown): MazeError {
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  return new MazeError(`Cannot ${verb} ${file}: ${reason ? `${reason}.` : messageOf(error)}`);
}
