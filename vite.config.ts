import { readdir, readFile, writeFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { defineConfig, type Plugin } from 'vite';
import { cardArt } from './scripts/art.ts';

const COMPRESSIBLE = /\.(js|css|svg|json|webmanifest)$/;

/** The server sends `FILE.br` or `FILE.gz` where they exist, so it never compresses anything itself. */
function precompress(quality: number): Plugin {
  return {
    name: 'precompress',
    async writeBundle({ dir = '' }) {
      const files = (await readdir(dir, { recursive: true })).filter((file) => COMPRESSIBLE.test(file));
      await Promise.all(
        files.map(async (file) => {
          const content = await readFile(join(dir, file));
          await writeFile(
            join(dir, `${file}.br`),
            await promisify(brotliCompress)(content, { params: { [constants.BROTLI_PARAM_QUALITY]: quality } }),
          );
          await writeFile(join(dir, `${file}.gz`), await promisify(gzip)(content, { level: 9 }));
        }),
      );
    },
  };
}

/** Gives the page the catalogues that are fetched one by one, wherever shared code asks for all of them. */
function localesOnDemand(): Plugin {
  return {
    name: 'locales-on-demand',
    load: { filter: { id: /\/locales\/index\.ts$/ }, handler: () => "export * from './on-demand.ts';" },
  };
}

const { resolve } = createRequire(import.meta.url);

export default defineConfig({
  root: fileURLToPath(new URL('client', import.meta.url)),
  base: './',
  // Brotli's best level takes most of the build's time for a tenth off the size, which tests can do without.
  plugins: [cardArt(), localesOnDemand(), precompress(process.env.VITEST ? 5 : 11)],
  resolve: {
    alias: {
      // Browsers are given its CommonJS build, which cannot be shaken and brings a second copy of the schema.
      'colyseus.js': join(dirname(resolve('colyseus.js/package.json')), 'build/esm/index.mjs'),
      // The usual build tries `new Function` as it loads, which the page's CSP reports.
      '@colyseus/msgpackr': resolve('@colyseus/msgpackr/index-no-eval'),
    },
  },
  build: {
    outDir: fileURLToPath(new URL('dist/page', import.meta.url)),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 700,
  },
});
