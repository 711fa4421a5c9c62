import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findOnPath, installPackages } from '../programs.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
/** It has no windows and toolbars to make for each test, which saves a third of their time. It cannot measure memory. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** Finds Chrome or Chromium, or installs one. It throws rather than let the browser tests be skipped. */
function chromiumPath(needsWholeBrowser) {
  const { CHROME_PATH } = process.env;
  if (CHROME_PATH && !existsSync(CHROME_PATH)) throw new Error(`CHROME_PATH is ${CHROME_PATH}, which does not exist.`);
  const names = needsWholeBrowser ? NAMES : [HEADLESS_SHELL, ...NAMES];
  const find = () =>
    [...names.map(findOnPath), MAC_CHROME, chromium.executablePath()].find((path) => path && existsSync(path));
  if (CHROME_PATH ?? find()) return CHROME_PATH ?? find();
  if (!installPackages(names[0], 'fonts-dejavu-core', 'libgl1-mesa-dri', 'libegl1', 'libgles2')) {
    execFileSync(process.execPath, ['node_modules/@playwright/test/cli.js', 'install', 'chromium'], {
      stdio: 'inherit',
    });
  }
  if (!find()) throw new Error('Found no Chrome or Chromium, and could not install one. Set CHROME_PATH.');
  return find();
}

export const SWIFTSHADER = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];
const MESA = ['--use-angle=gl-egl', '--ignore-gpu-blocklist', '--enable-gpu'];
const hasMesa = () => existsSync('/usr/share/glvnd/egl_vendor.d/50_mesa.json');

/** Mesa draws three times as fast as the SwiftShader that comes with the browser, so it is used where it is installed. */
export function launchOptions({ gl, args = [], needsWholeBrowser = false } = {}) {
  const executablePath = chromiumPath(needsWholeBrowser);
  const quiet = [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
  ];
  return {
    executablePath,
    args: [...(gl ?? (hasMesa() ? MESA : SWIFTSHADER)), ...quiet, ...args],
  };
}
