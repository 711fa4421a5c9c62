// Runs a solver's driver with the Python, Node or Java that is on the PATH.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, extname, join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { textOf } from '../../formats/bytes.ts';
import type { Language } from '../../formats/languages.ts';
import { MazeError } from '../../maze/error.ts';
import { type Channel, type Host, loadProgram } from '../../program/host.ts';
import { JAVA_SOURCES } from '../../program/java/sources.ts';
import { PYTHON_MODULES } from '../../program/python/modules.ts';
import { readBytes } from '../files.ts';
import { endProcess, startProcess } from './processes.ts';
import nodeDriver from './node-driver.ts?script';

interface Runtime {
  readonly extensions: readonly string[];
  /** Writes the driver into a folder, and returns the command that starts it for a program's file. */
  readonly install: (folder: string) => (file: string) => string[];
}

const MARKER = '@mazestack ';

function writeAll(folder: string, files: Readonly<Record<string, string>>): string[] {
  return Object.entries(files).map(([name, content]) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  });
}

const RUNTIMES: Readonly<Record<Language, Runtime>> = {
  python: {
    extensions: ['.py'],
    install(folder) {
      const isRecent = (name: string): boolean =>
        spawnSync(name, ['-c', 'import sys; assert sys.version_info >= (3, 9)']).status === 0;
      const python = ['python3', 'python'].find(isRecent);
      if (!python) throw new MazeError('Testing Python needs python3, version 3.9 or later, on the PATH.');
      writeAll(folder, PYTHON_MODULES);
      const start = `import sys; sys.path[:1] = sys.argv[1:]; import mazestack_driver; mazestack_driver.serve("${MARKER}")`;
      return (file) => [python, '-B', '-X', 'utf8', '-c', start, folder, dirname(file)];
    },
  },
  javascript: {
    extensions: ['.js', '.mjs', '.cjs'],
    install(folder) {
      const [driver] = writeAll(folder, { 'driver.mjs': nodeDriver });
      return (file) => [process.execPath, driver, MARKER, file];
    },
  },
  java: {
    extensions: ['.java'],
    install(folder) {
      const { error, status, stderr } = spawnSync('javac', ['-d', folder, ...writeAll(folder, JAVA_SOURCES)], {
        encoding: 'utf8',
      });
      if (status !== 0)
        throw new MazeError(
          `Testing Java needs a JDK, version 11 or later, on the PATH: ${error ? 'javac was not found' : stderr.split('\n')[0]}.`,
        );
      // Without the second option, the JVM drops the line of an exception that it has seen often.
      return (file) => [
        'java',
        '-Xmx1g',
        '-XX:-OmitStackTraceInFastThrow',
        '-XX:TieredStopAtLevel=1',
        '-cp',
        folder,
        'mazestack.Driver',
        MARKER,
        dirname(file),
      ];
    },
  },
};

/** A failure is kept too, so that a class's files do not each try again. */
const installed = new Map<Language, Promise<ReturnType<Runtime['install']>>>();

async function install(language: Language): Promise<ReturnType<Runtime['install']>> {
  const folder = mkdtempSync(join(tmpdir(), 'mazestack-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return RUNTIMES[language].install(folder);
}

export async function hostForFile(file: string): Promise<Host> {
  const languages = Object.keys(RUNTIMES) as Language[];
  const language = languages.find((known) => RUNTIMES[known].extensions.includes(extname(file).toLowerCase()));
  if (!language) {
    const known = languages.flatMap((each) => RUNTIMES[each].extensions).join(', ');
    throw new MazeError(`Cannot test ${file}: expected ${known}. For another language, use --run COMMAND.`);
  }
  const source = textOf(await readBytes(file));
  if (!installed.has(language)) installed.set(language, install(language));
  const commandFor = await installed.get(language)!;
  return loadProgram(source, language, async () => openChannel(commandFor(resolve(file))));
}

function openChannel([command, ...args]: readonly string[]): Channel {
  const child = startProcess(command, args);
  let complaint = '';
  let receive: (reply: unknown) => void;
  child.stderr.on('data', (text) => (complaint = `${complaint}${text}`.slice(-300)));
  createInterface(child.stdout).on(
    'line',
    (line) => line.startsWith(MARKER) && receive(JSON.parse(line.slice(MARKER.length))),
  );
  const ended = new Promise<never>((_, reject) => {
    child.on('error', (error) => reject(new MazeError(`Cannot start ${command}: ${error.message}.`)));
    child.on('exit', (code, signal) =>
      reject(new MazeError(`${command} ended with ${signal ?? `exit status ${code}`} ${complaint}`.trim())),
    );
  });
  return {
    send(request) {
      child.stdin.write(`${JSON.stringify(request)}\n`);
      return Promise.race([new Promise((resolve) => (receive = resolve)), ended]);
    },
    close: () => endProcess(child),
  };
}
