import { defineConfig } from '@playwright/test';
import { launchOptions } from './chromium.js';

// The page is served from a sub-path, as it would be on a shared host.
const baseURL = 'http://localhost:4517/some/where/';

export default defineConfig({
  outputDir: '../../test-results',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    baseURL,
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 720 },
    colorScheme: 'dark',
    // Software GL is slow, so the search plays only in the tests that are about playing.
    contextOptions: { reducedMotion: 'reduce' },
    permissions: ['clipboard-read', 'clipboard-write'],
    actionTimeout: 30_000,
  },
  // It has a port of its own, so it can run beside a preview that someone has open.
  webServer: {
    command: 'npx vite preview --port 4517 --strictPort --bypass-lock --base /some/where/',
    cwd: '../..',
    url: baseURL,
  },
});
