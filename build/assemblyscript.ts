import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

const SUFFIX = /\?wasm$/;

/** Compiles `import base64 from './file.ts?wasm'`, so that kernels ship inside the bundle and need no file access. */
export function assemblyScript(): Plugin {
  return {
    name: 'assemblyscript',
    enforce: 'pre',
    // The compiler takes most of the build's few seconds, which is no cause for a warning.
    options: (options) => ({ ...options, checks: { ...options.checks, pluginTimings: false } }),
    load: { filter: { id: SUFFIX }, handler: (id) => compile(id.replace(SUFFIX, '')) },
  };
}

async function compile(path: string): Promise<string> {
  const { compileString } = await import('assemblyscript/asc');
  const { error, binary } = await compileString(await readFile(path, 'utf8'), {
    optimizeLevel: 3,
    runtime: 'stub',
    importMemory: true,
    // Nothing is there to call: a failure traps.
    use: ['abort='],
    enable: ['simd'],
  });
  if (error || !binary) throw error ?? new Error(`${path} gave no binary`);
  return `export default '${Buffer.from(binary).toString('base64')}';`;
}
