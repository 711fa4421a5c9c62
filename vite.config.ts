import { defineConfig } from 'vitest/config';

export default defineConfig(({ isSsrBuild }) => ({
  // Relative addresses let the page work from a sub-path of any static host.
  base: './',
  build: isSsrBuild
    ? {
        outDir: 'dist/node',
        target: 'node20',
        copyPublicDir: false,
        license: { fileName: 'licenses.md' },
        rolldownOptions: { input: { index: 'src/index.ts', cli: 'src/cli/main.ts' } },
      }
    : { outDir: 'dist/page', license: { fileName: 'licenses.md' }, chunkSizeWarningLimit: 800 },
  // The few small libraries are built in, so that installing the package installs nothing else.
  ssr: { noExternal: process.env.VITEST ? undefined : true },
  worker: { format: 'es' },
  test: { include: ['test/**/*.test.ts'], testTimeout: 60_000 },
}));
