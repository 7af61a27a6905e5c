import { accessSync, constants, copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, sep } from 'node:path';
import type * as Jieba from 'nodejieba';
import { GuileiError } from '../../shared/errors';
import type { Dictionary } from '../learn/features/blocks';
import { loadNative } from './native';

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
  const jieba = require('nodejieba') as typeof Jieba;
  const folder = join(root, 'submodules/cppjieba/dict');
  const files = [
    dictionary === 'full' ? join(folder, 'jieba.dict.utf8') : require.resolve('#dist/node/common-words.txt'),
    join(folder, 'hmm_model.utf8'),
    join(folder, 'user.dict.utf8'),
    join(folder, 'stop_words.utf8'),
    require.resolve('#dist/node/unused-idf.txt'),
  ];
  withPlainPaths(files, ([dict, hmmDict, userDict, stopWordDict, idfDict]) =>
    loadNative('nodejieba', () => jieba.load({ dict, hmmDict, userDict, stopWordDict, idfDict })),
  );
  return jieba;
}

/** nodejieba splits paths at ; and |, and on Windows opens only ASCII ones. */
const isPlain = (path: string): boolean =>
  !(process.platform === 'win32' ? /[;|]|[^ -~]/ : /[;|]/).test(path);

/**
 * Calls `use` with paths to these files that nodejieba can open, since it aborts the process on any other. A relative
 * path often leaves the offending folder out. Failing that, the files are copied to a plain folder for the moment.
 */
function withPlainPaths(files: string[], use: (paths: string[]) => void): void {
  for (const path of files) {
    try {
      accessSync(path, constants.R_OK);
    } catch {
      throw new GuileiError('dictionary-unavailable', { path });
    }
  }
  const paths = files.map((path) => (isPlain(path) ? path : relative('', path)));
  if (paths.every(isPlain)) return use(paths);

  const folder = makePlainFolder();
  if (!folder) throw new GuileiError('dictionary-unavailable', { path: files[0]! });
  try {
    const copies = files.map((path) => join(folder, basename(path)));
    files.forEach((path, i) => copyFileSync(path, copies[i]!));
    use(copies);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** On Windows the temporary folder has the user's name in it, which may be Chinese too. The other two never do. */
function makePlainFolder(): string | undefined {
  for (const parent of [tmpdir(), process.env.ProgramData, process.env.PUBLIC]) {
    try {
      if (parent && isPlain(parent)) return mkdtempSync(join(parent, 'guilei-'));
    } catch {
      // The next may be writable.
    }
  }
  return undefined;
}
