import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

const SUFFIX = '?wasm';

/** Compiles `import base64 from './file.ts?wasm'`, so that kernels ship inside the bundle and need no file access. */
export function assemblyScript(): Plugin {
  return {
    name: 'assemblyscript',
    enforce: 'pre',
    async load(id: string): Promise<string | undefined> {
      if (!id.endsWith(SUFFIX)) return undefined;
      const { compileString } = await import('assemblyscript/asc');
      const { error, binary } = await compileString(await readFile(id.slice(0, -SUFFIX.length), 'utf8'), {
        optimizeLevel: 3,
        runtime: 'stub',
        importMemory: true,
        enable: ['simd'],
      });
      if (error || !binary) throw error ?? new Error(`${id} gave no binary`);
      return `export default '${Buffer.from(binary).toString('base64')}';`;
    },
  };
}
