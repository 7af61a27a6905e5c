import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';
import { cached, toolOf } from './cache.ts';

const SUFFIX = /\?wasm$/;

/** Compiles `import base64 from './file.ts?wasm'`, so that kernels ship inside the bundle and need no file access. */
export function assemblyScript(): Plugin {
  return {
    name: 'assemblyscript',
    enforce: 'pre',
    // The compiler takes most of the build's few seconds, which is no cause for a warning.
    options: (options) => ({ ...options, checks: { ...options.checks, pluginTimings: false } }),
    load: { filter: { id: SUFFIX }, handler: (id) => load(id.replace(SUFFIX, '')) },
  };
}

async function load(path: string): Promise<string> {
  const source = await readFile(path, 'utf8');
  return cached([source, ...(await toolOf('assemblyscript.ts', 'assemblyscript'))], () =>
    compile(path, source),
  );
}

async function compile(path: string, source: string): Promise<string> {
  const { compileString } = await import('assemblyscript/asc');
  const { error, binary } = await compileString(source, {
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
