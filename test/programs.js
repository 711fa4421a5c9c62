// The outside programs that the tests run.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findOnPath(name) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => [
    join(folder, name),
    join(folder, `${name}.exe`),
  ]);
  return paths.find((path) => existsSync(path));
}

/** Installs Debian's packages where that can be done without asking, and says whether it could. */
export function installPackages(...packages) {
  if (process.getuid?.() !== 0 || !findOnPath('apt-get')) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  execFileSync('apt-get', ['update'], { stdio: 'inherit', env });
  execFileSync('apt-get', ['install', '-y', '--no-install-recommends', ...packages], { stdio: 'inherit', env });
  return true;
}

/** Finds a program, or installs it. It throws rather than let a test be skipped. */
export function requireProgram(name, ...packages) {
  if (!findOnPath(name)) installPackages(...packages);
  if (findOnPath(name)) return findOnPath(name);
  throw new Error(`The tests need ${name} on the PATH. On Debian or Ubuntu: apt install ${packages.join(' ')}`);
}
