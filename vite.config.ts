import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { assembly, leanShaders, moreLicenses, pythonFiles, wholeScripts } from './scripts/plugins.ts';

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src',
  filename: 'offline.ts',
  injectRegister: false,
  manifest: false,
  injectManifest: { globPatterns: ['**/*.{html,js,css,svg,woff2}'], rollupFormat: 'iife' },
});

export default defineConfig(({ isSsrBuild }) => ({
  // Relative addresses let the page work from a sub-path of any static host.
  base: './',
  plugins: isSsrBuild
    ? [assembly, wholeScripts]
    : [assembly, wholeScripts, leanShaders, offline, moreLicenses(), pythonFiles()],
  resolve: { alias: [{ find: /^three$/, replacement: 'three/src/Three.js' }] },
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
        // Menus need popovers, and copying needs ClipboardItem.
        target: ['chrome114', 'firefox127', 'safari17'],
        license: { fileName: 'licenses.md' },
        chunkSizeWarningLimit: 800,
        // One file for all that the first screen needs compresses better than many.
        rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } } },
      },
  // The few small libraries are built in, so that installing the package installs nothing else.
  ssr: isSsrBuild ? { noExternal: true } : {},
  worker: { format: 'es', plugins: () => [assembly] },
  // Only a worker imports it, on demand. Found that late, it could make the dev server reload the page.
  optimizeDeps: { include: ['fast-png'] },
  test: { include: ['test/**/*.test.ts'], testTimeout: 60_000, maxWorkers: '100%' },
}));
