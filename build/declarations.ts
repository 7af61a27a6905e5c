import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

/** Ships the types of what scripts import beside its bundle. */
export function declarations(): Plugin {
  return {
    name: 'declarations',
    applyToEnvironment: (environment) => environment.name === 'ssr',
    async generateBundle(): Promise<void> {
      const source = await readFile(new URL('../electron/api/guilei.d.ts', import.meta.url), 'utf8');
      this.emitFile({ type: 'asset', fileName: 'api.d.ts', source });
    },
  };
}
