import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

/** Training text from which start-up no longer counts, and the higher targets apply. */
const LARGE_BYTES = 40e6;

/** Each file of a folder of classes. */
export function filesIn(folder) {
  return readdirSync(folder).flatMap((label) =>
    readdirSync(join(folder, label)).map((name) => ({ label, path: join(folder, label, name) })),
  );
}

/** A folder holding train/ and test/, or train.csv and test.csv. */
export function corpusAt(path) {
  const isTable = !existsSync(join(path, 'train'));
  const [train, test] = ['train', 'test'].map((part) => resolve(path, isTable ? `${part}.csv` : part));
  const files = isTable ? [{ path: train }] : filesIn(train);
  const bytes = files.reduce((sum, file) => sum + statSync(file.path).size, 0);
  return {
    name: basename(path),
    path: resolve(path),
    train,
    test,
    isTable,
    bytes,
    isLarge: bytes > LARGE_BYTES,
  };
}

/** The large corpora, the smallest first. */
export const largeAmong = (corpora) =>
  corpora.filter(({ isLarge }) => isLarge).sort((a, b) => a.bytes - b.bytes);

/** Reads every file once, so that whichever program goes first does not wait for the disk on behalf of the others. */
export function warm(part) {
  for (const { path } of statSync(part).isFile() ? [{ path: part }] : filesIn(part)) readFileSync(path);
}
