import { accessSync, constants } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative, sep } from 'node:path';
import type * as Jieba from 'nodejieba';
import { GuileiError } from '../../shared/errors';
import type { Dictionary } from '../learn/features/blocks';

const require = createRequire(import.meta.url);

/** A dictionary belongs to its thread and is slow to load, so each is loaded once, when first needed. */
const segmenters: Partial<Record<Dictionary, typeof Jieba>> = {};

export function segment(text: string, dictionary: Dictionary): string[] {
  return (segmenters[dictionary] ??= loadJieba(dictionary)).cut(text, true);
}

function loadJieba(dictionary: Dictionary): typeof Jieba {
  const root = dirname(require.resolve('nodejieba'));
  // An instance of the addon holds one dictionary; forgetting the module makes the next require a new instance.
  for (const path of Object.keys(require.cache))
    if (path.startsWith(root + sep)) Reflect.deleteProperty(require.cache, path);
  const loaded = require('nodejieba') as typeof Jieba;
  const folder = join(root, 'submodules/cppjieba/dict');
  loaded.load({
    dict: openable(
      dictionary === 'full'
        ? join(folder, 'jieba.dict.utf8')
        : require.resolve('#dist/node/common-words.txt'),
    ),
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
