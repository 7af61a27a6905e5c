import { fileURLToPath } from 'node:url';
import vue from '@vitejs/plugin-vue';
import { defineConfig } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { assemblyScript } from './assemblyscript.ts';
import { declarations } from './declarations.ts';
import { dictionaries } from './dictionaries.ts';
import { hanFolds } from './han-folds.ts';
import { onnxRuntime } from './onnx-runtime.ts';

const at = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

export default defineConfig({
  root: at('renderer'),
  base: './',
  logLevel: 'warn',
  plugins: [vue(), assemblyScript(), hanFolds(), dictionaries(), declarations(), onnxRuntime()],
  define: { __VUE_OPTIONS_API__: false, __VUE_I18N_LEGACY_API__: false },
  build: {
    emptyOutDir: true,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 2000,
    // Bundled packages ship without their own folders, so their licences are gathered here.
    license: { fileName: 'licenses.md' },
  },
  environments: {
    client: { build: { outDir: at('dist/renderer') } },
    // Only packages with native code or their own worker files stay outside the bundles.
    ssr: {
      consumer: 'server',
      resolve: { noExternal: true, external: ['electron', ...Object.keys(manifest.dependencies)] },
      build: {
        outDir: at('dist/node'),
        emitAssets: true,
        target: 'node20',
        rolldownOptions: {
          input: {
            main: at('electron/main/main.ts'),
            cli: at('electron/cli/cli.ts'),
            api: at('electron/api/api.ts'),
            child: at('electron/service/process/child.ts'),
            'reader-child': at('electron/service/workers/reader-child.ts'),
            'encoder-child': at('electron/service/pack/encoder-child.ts'),
            'document-worker': at('electron/service/workers/document-worker.ts'),
            'learn-worker': at('electron/service/workers/learn-worker.ts'),
          },
        },
      },
    },
    // A sandboxed preload must be one CommonJS file.
    preload: {
      consumer: 'server',
      resolve: { noExternal: true, external: ['electron'] },
      build: {
        outDir: at('dist/preload'),
        rolldownOptions: {
          input: at('electron/preload/preload.ts'),
          output: { format: 'cjs', entryFileNames: 'preload.cjs' },
        },
      },
    },
  },
});
