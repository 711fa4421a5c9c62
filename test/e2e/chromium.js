import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));
const find = () => [...NAMES.flatMap(onPath), MAC_CHROME, chromium.executablePath()].find((path) => existsSync(path));
const run = (command, ...args) =>
  execFileSync(command, args, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });

/** Finds Chrome or Chromium, or installs one. It throws rather than let the browser tests be skipped. */
function chromiumPath() {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist.`);
  if (CHROME_PATH ?? find()) return CHROME_PATH ?? find();
  if (process.getuid?.() === 0 && onPath('apt-get').some((path) => existsSync(path))) {
    run('apt-get', 'update');
    run('apt-get', 'install', '-y', '--no-install-recommends', 'chromium', 'fonts-dejavu-core');
  } else {
    run(process.execPath, 'node_modules/@playwright/test/cli.js', 'install', 'chromium');
  }
  if (!find()) throw new Error('Found no Chrome or Chromium, and could not install one. Set CHROME_PATH.');
  return find();
}

/** Software GL, so that every machine draws the same. */
export function launchOptions(...more) {
  const quiet = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
  ];
  return {
    executablePath: chromiumPath(),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', ...quiet, ...more],
  };
}
