import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

/** Part of the model format: a model must meet the words that it was trained with. */
const MIN_FREQUENCY = 20;

/** Writes the files that nodejieba loads in place of its own larger ones. */
export function dictionaries(): Plugin {
  return {
    name: 'dictionaries',
    applyToEnvironment: (environment) => environment.name === 'ssr',
    async generateBundle(): Promise<void> {
      const full = createRequire(import.meta.url).resolve(
        'nodejieba/submodules/cppjieba/dict/jieba.dict.utf8',
      );
      // Lines are "word frequency tag". The commoner quarter classifies as well, in a quarter of the memory.
      const common = (await readFile(full, 'utf8'))
        .split('\n')
        .filter((line) => Number(line.split(' ')[1]) >= MIN_FREQUENCY);
      this.emitFile({ type: 'asset', fileName: 'common-words.txt', source: `${common.join('\n')}\n` });
      // Only keyword extraction reads the IDF file, but it must have a line.
      this.emitFile({ type: 'asset', fileName: 'unused-idf.txt', source: '词 1.0\n' });
    },
  };
}
