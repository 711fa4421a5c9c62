import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { type Plugin, transformWithOxc } from 'vite';
import { defineConfig } from 'vitest/config';

/** Builds the service worker with the list of this release's files. */
function offline(): Plugin {
  return {
    name: 'offline',
    enforce: 'post',
    applyToEnvironment: ({ name }) => name === 'client',
    async generateBundle(_, bundle) {
      const files = [...Object.keys(bundle), ...readdirSync('public')].filter((file) => !file.endsWith('.md'));
      const cache = createHash('sha256').update(files.join()).digest('hex').slice(0, 12);
      const { code } = await transformWithOxc(readFileSync('src/offline.ts', 'utf8'), 'offline.ts');
      const source = `const RELEASE = ${JSON.stringify({ cache, files })};\n${code}`;
      this.emitFile({ type: 'asset', fileName: 'offline.js', source });
    },
  };
}

/** Vite's list of licences leaves out the typeface and what only the workers use. */
function moreLicenses(): Plugin {
  const packages = ['@fontsource-variable/figtree', 'fast-png', 'fflate', 'iobuffer', 'pure-rand'];
  return {
    name: 'more-licenses',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle() {
      const texts = packages.map((name) => `## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`);
      this.emitFile({ type: 'asset', fileName: 'licenses-more.md', source: texts.join('\n') });
    },
  };
}

export default defineConfig(({ isSsrBuild }) => ({
  // Relative addresses let the page work from a sub-path of any static host.
  base: './',
  plugins: [offline(), moreLicenses()],
  build: isSsrBuild
    ? {
        outDir: 'dist/node',
        target: 'node20',
        copyPublicDir: false,
        license: { fileName: 'licenses.md' },
        rolldownOptions: { input: { index: 'src/index.ts', cli: 'src/cli/main.ts' } },
      }
    : {
        outDir: 'dist/page',
        license: { fileName: 'licenses.md' },
        chunkSizeWarningLimit: 800,
        // One file for all that the first screen needs compresses better than many.
        rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } } },
      },
  // The few small libraries are built in, so that installing the package installs nothing else.
  ssr: isSsrBuild ? { noExternal: true } : {},
  worker: { format: 'es' },
  // Only a worker imports it, on demand. Found that late, it could make the dev server reload the page.
  optimizeDeps: { include: ['fast-png'] },
  test: { include: ['test/**/*.test.ts'], testTimeout: 60_000 },
}));
