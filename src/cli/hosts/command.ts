// Any program, started once for each maze: a Dungeon Master maze goes in, and an answer comes out.

import { availableParallelism } from 'node:os';
import { MazeError } from '../../maze/error.ts';
import { plural, quote } from '../../maze/words.ts';
import { failedResult, type Host } from '../../program/host.ts';
import type { Call, Result } from '../../program/protocol.ts';
import { endProcess, startProcess } from './processes.ts';

const SECONDS = { first: 20, least: 3, timesSlowest: 5 };
const MAX_OUTPUT = 20_000_000;
/** What a shell returns for a command that it cannot find or run. */
const NOT_STARTED = [126, 127, 9009];

export function hostForCommand(command: string): Host {
  /** The first run may have to compile, so it goes alone and gets longer. */
  let limit = SECONDS.first;
  let hasRun = false;
  let slowest = 0;

  const runOnce = ({ stdin }: Call): Promise<Result> =>
    new Promise((resolve, reject) => {
      const began = performance.now();
      const seconds = limit;
      const child = startProcess(command, 'in a shell');
      let [output, complaint] = ['', ''];
      const finish = (result: Result): void => {
        clearTimeout(timer);
        endProcess(child);
        limit = Math.ceil(Math.max(SECONDS.least, SECONDS.timesSlowest * slowest));
        resolve(result);
      };
      const timer = setTimeout(() => finish(failedResult('hung', plural(seconds, 'second'))), 1000 * seconds);
      child.stdout.on('data', (text) => (output += text).length > MAX_OUTPUT && finish(failedResult('output', '')));
      child.stderr.on('data', (text) => (complaint = `${complaint}${text}`.slice(-2000)));
      child.on('error', reject);
      // Children that it leaves behind would keep its output open.
      child.on('exit', () => endProcess(child));
      child.on('close', (code, signal) => {
        const cause = complaint.trim().split('\n').at(-1) || (signal ?? `exit status ${code}`);
        if (NOT_STARTED.includes(code!)) reject(new MazeError(`Cannot run ${quote(command)}: ${cause}.`));
        if (signal !== 'SIGKILL') slowest = Math.max(slowest, (performance.now() - began) / 1000);
        // Exit status 1 may be how it says that there is no path.
        const hasFailed = code !== 0 && (output.trim() === '' || complaint.trim() !== '');
        finish(hasFailed ? failedResult('error', cause) : { printed: [[0, output, false]], steps: 0, events: [] });
      });
      child.stdin.end(stdin);
    });

  return {
    source: '',
    language: null,
    inventory: { entries: [], globals: [], cellClasses: [] },
    isSlow: true,
    async call(calls) {
      const results: Result[] = [];
      while (results.length < calls.length && results.every(({ stop }) => stop?.kind !== 'hung')) {
        const count = hasRun ? availableParallelism() : 1;
        hasRun = true;
        results.push(...(await Promise.all(calls.slice(results.length, results.length + count).map(runOnce))));
      }
      return results;
    },
    close() {},
  };
}
