import { MAX_SOURCE_LENGTH, type Language } from '../formats/languages.ts';
import { MazeError, messageOf } from '../maze/error.ts';
import { formatNumber, plural, quote } from '../maze/words.ts';
import { SIZE_NAME } from './conventions/wirings.ts';
import { type Call, Inventory, type Request, type Result, Results, type Stop } from './protocol.ts';
import * as v from 'valibot';

/** A running driver. */
export interface Channel {
  /** Rejects if the driver dies. */
  readonly send: (request: Request) => Promise<unknown>;
  /** Ends the driver, whatever it is doing. */
  readonly close: () => void;
}

/** A program that is ready to be called. */
export interface Host {
  readonly source: string;
  /** Null for a command. */
  readonly language: Language | null;
  readonly inventory: Inventory;
  /** Where each call starts a process, fewer mazes are tried. */
  readonly isSlow?: boolean;
  /** The results may end with a call that hangs or takes too much memory. */
  readonly call: (calls: readonly Call[]) => Promise<Result[]>;
  readonly close: () => void;
}

/** Counting steps stops most programs. The clock is for those that are stuck where no step is counted. */
const PATIENCE = { seconds: 4, stepsPerSecond: 400_000, loadSeconds: 60 };

export function failedResult(kind: Stop['kind'], text: string): Result {
  return { printed: [], steps: 0, events: [], stop: { kind, text, line: 0 } };
}

/** Throws a ProgramError if the program does not compile. */
export async function loadProgram(source: string, language: Language, open: () => Promise<Channel>): Promise<Host> {
  if (source.length > MAX_SOURCE_LENGTH) {
    throw new MazeError(`The program is too long: the limit is ${formatNumber(MAX_SOURCE_LENGTH)} characters.`);
  }
  let channel: Channel | null = null;
  let isClosed = false;
  const drop = (): void => {
    channel?.close();
    channel = null;
  };
  /** Null if the time runs out. */
  const ask = async (request: Request, seconds: number): Promise<unknown> => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise((resolve) => (timer = setTimeout(resolve, 1000 * seconds, null)));
    try {
      return await Promise.race([channel!.send(request), late]);
    } finally {
      clearTimeout(timer);
    }
  };
  const start = async (): Promise<Inventory> => {
    if (isClosed) throw new MazeError('The program was stopped.');
    channel = await open();
    try {
      const reply = await ask({ load: { source, sizeNames: SIZE_NAME.source } }, PATIENCE.loadSeconds);
      if (reply === null) throw new MazeError('The program was stopped: it does not even finish loading.');
      const inventory = v.parse(Inventory, reply);
      if (inventory.problem) throw new ProgramError(inventory.problem);
      return inventory;
    } catch (error) {
      drop();
      throw error;
    }
  };
  const call: Host['call'] = async (calls) => {
    if (!channel) await start();
    const seconds = PATIENCE.seconds + Math.max(...calls.map(({ maxSteps }) => maxSteps)) / PATIENCE.stepsPerSecond;
    const reply = await ask({ calls }, seconds).catch((error: unknown) => new Error(messageOf(error)));
    if (reply !== null && !(reply instanceof Error)) return v.parse(Results, reply);
    drop();
    if (calls.length === 1) {
      return [
        reply ? failedResult('error', reply.message) : failedResult('hung', plural(Math.round(seconds), 'second')),
      ];
    }
    const results: Result[] = [];
    // One by one, up to the call that loses the driver again or fills its memory.
    for (const one of calls) {
      results.push(...(await call([one])));
      if (!channel || results.at(-1)!.stop?.kind === 'memory') break;
    }
    return results;
  };
  const close = (): void => {
    isClosed = true;
    drop();
  };
  return { source, language, inventory: await start(), call, close };
}

/** What keeps a program from being judged at all. */
export class ProgramError extends MazeError {
  readonly line: number;

  constructor({ kind, text, line }: Stop) {
    const what = kind === 'module' ? `The module ${quote(text)} is not available` : text.replace(/\.$/, '');
    super(`${line > 0 ? `Line ${line}: ` : ''}${what}.`);
    this.line = line;
  }
}
