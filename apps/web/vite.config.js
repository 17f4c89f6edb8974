import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { appFiles, compress, workerAsChunk } from './build-plugins.js';
import { catalogues } from './language-plugin.js';

const here = (path) => join(import.meta.dirname, path);

const OUT = here('../../dist/web');

/** The reader of spreadsheets is the one worker that is bundled apart. */
const READER = 'assets/reader/[name]-[hash].js';

const INPUTS = {
  graphiql: 'graphiql.html',
  'service-worker': 'src/app/service-worker/main.ts',
};

/**
 * The app is built first, and then each mode in `INPUTS`. The service worker lists the app's files. GraphiQL is apart,
 * or the app would load all that either uses of a library.
 */
export default defineConfig(({ mode }) => ({
  plugins: [react(), workerAsChunk, catalogues, compress],
  define: mode === 'service-worker' ? { APP_FILES: JSON.stringify(appFiles(OUT)) } : {},
  resolve: { tsconfigPaths: true },
  worker: { format: 'es', rolldownOptions: { output: { entryFileNames: READER, chunkFileNames: READER } } },
  build: {
    outDir: OUT,
    emptyOutDir: !(mode in INPUTS),
    assetsDir: mode === 'graphiql' ? 'assets/graphiql' : 'assets',
    reportCompressedSize: false,
    // GraphiQL's editor is large, and loads on its own page only. A browser test holds the app to its budget.
    chunkSizeWarningLimit: 8000,
    rolldownOptions: {
      input: here(INPUTS[mode] ?? 'index.html'),
      output: mode === 'service-worker' ? { format: 'iife', entryFileNames: 'service-worker.js' } : {},
      checks: { bundlerTimings: false },
      // Importing a library or a feature's index does nothing by itself. Saying so lets a page load only what it uses.
      treeshake: {
        moduleSideEffects: [
          { test: /[\\/]libs[\\/][\w-]+[\\/]src[\\/]/, sideEffects: false },
          { test: /[\\/]features[\\/][\w-]+[\\/]index\.ts$/, sideEffects: false },
        ],
      },
      // GraphiQL's files carry directives for the React compiler, which mean nothing in a bundle.
      onLog: (level, log, report) => log.code === 'MODULE_LEVEL_DIRECTIVE' || report(level, log),
    },
  },
  // For `npx vite apps/web` beside a running server.
  server: {
    proxy: { '/graphql': { target: 'http://127.0.0.1:4000', ws: true }, '/sign-in': 'http://127.0.0.1:4000' },
  },
}));
