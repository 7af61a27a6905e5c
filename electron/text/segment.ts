import { accessSync, constants } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import type * as Jieba from 'nodejieba';
import { GuileiError } from '../../shared/errors';

const require = createRequire(import.meta.url);

/** nodejieba's dictionary belongs to the thread and is slow to load, so it is loaded once, when first needed. */
let jieba: typeof Jieba | undefined;

export function segment(text: string): string[] {
  jieba ??= loadJieba();
  return jieba.cut(text, true);
}

function loadJieba(): typeof Jieba {
  const loaded = require('nodejieba') as typeof Jieba;
  const folder = join(dirname(require.resolve('nodejieba')), 'submodules/cppjieba/dict');
  loaded.load({
    dict: openable(require.resolve('#dist/node/common-words.txt')),
    hmmDict: openable(join(folder, 'hmm_model.utf8')),
    userDict: openable(join(folder, 'user.dict.utf8')),
    stopWordDict: openable(join(folder, 'stop_words.utf8')),
    idfDict: openable(require.resolve('#dist/node/unused-idf.txt')),
  });
  return loaded;
}

/**
 * nodejieba aborts the process on a file that it cannot open. It splits paths at ; and |, and on Windows opens
 * only ASCII ones; a relative path often leaves the offending folder out.
 */
function openable(path: string): string {
  const unsafe = process.platform === 'win32' ? /[;|]|[^ -~]/ : /[;|]/;
  const usable = unsafe.test(path) ? relative('', path) : path;
  try {
    accessSync(usable, constants.R_OK);
    if (!unsafe.test(usable)) return usable;
  } catch {
    // Reported below.
  }
  throw new GuileiError('dictionary-unavailable', { path });
}
