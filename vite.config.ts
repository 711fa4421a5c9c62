import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src',
  filename: 'offline.ts',
  injectRegister: false,
  manifest: false,
  injectManifest: { globPatterns: ['**/*.{html,js,css,svg,woff2}'], rollupFormat: 'iife' },
});

/** Every shader here is our own and whole, so three's pieces for its built-in materials, 20 kB gzipped, are left out. */
const leanShaders: Plugin = {
  name: 'lean-shaders',
  apply: 'build',
  enforce: 'pre',
  load(id) {
    if (/three\/src\/.*\/ShaderChunk\/.*\.glsl\.js$/.test(id)) return 'export default "";';
    if (/three\/src\/.*\/ShaderLib\/.*\.glsl\.js$/.test(id)) return 'export const vertex = "", fragment = "";';
    if (!id.endsWith('.glsl?raw')) return null;
    const code = readFileSync(id.replace('?raw', ''), 'utf8')
      .replace(/\/\/.*|^ +/gm, '')
      .replace(/\n+/g, '\n');
    return `export default ${JSON.stringify(code)};`;
  },
};

/** Vite's list of licences leaves out the typeface and what only the workers use. */
function moreLicenses(): Plugin {
  const packages = [
    '@fontsource-variable/figtree',
    'fast-png',
    'fflate',
    'iobuffer',
    'pure-rand',
    'workbox-core',
    'jpeg-js',
    'bmp-ts',
    'buffer',
    'base64-js',
    'ieee754',
    'yaml',
    'gifuct-js',
    'js-binary-schema-parser',
  ];
  return {
    name: 'more-licenses',
    generateBundle() {
      const texts = packages.map((name) => `## ${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`);
      this.emitFile({ type: 'asset', fileName: 'licenses-more.md', source: texts.join('\n') });
    },
  };
}

export default defineConfig(({ isSsrBuild }) => ({
  // Relative addresses let the page work from a sub-path of any static host.
  base: './',
  plugins: isSsrBuild ? [] : [leanShaders, offline, moreLicenses()],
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
  worker: { format: 'es' },
  // Only a worker imports it, on demand. Found that late, it could make the dev server reload the page.
  optimizeDeps: { include: ['fast-png'] },
  test: { include: ['test/**/*.test.ts'], testTimeout: 60_000 },
}));
