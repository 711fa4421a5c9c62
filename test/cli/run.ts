// These run the built command, so `npm run build` comes first.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll } from 'vitest';

export const CLI = resolve('dist/node/cli.js');
export const folder = mkdtempSync(join(tmpdir(), 'mazestack-'));
afterAll(() => rmSync(folder, { recursive: true }));

export const run = (args, input = '', more = {}) =>
  spawnSync(process.execPath, [CLI, ...args], { input, encoding: 'utf8', cwd: folder, ...more });

export function file(name, content) {
  writeFileSync(join(folder, name), content);
  return name;
}

export const linesOf = ({ stdout }) => stdout.trim().split('\n');
export const recordsOf = (result) => linesOf(result).map((line) => JSON.parse(line));
