import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { afterAll } from 'vitest';
import sample from '../../electron/service/library/sample/zh.json';

const root = realpathSync(mkdtempSync(join(tmpdir(), 'guilei-test-')));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** A new folder holding the files, given as { relative path: content }. A path that ends in / is an empty folder. */
export function folderOf(files = {}) {
  const folder = mkdtempSync(join(root, 'f'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, `${name}x`)), { recursive: true });
    if (!name.endsWith('/')) writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const fileOf = (name, content) => join(folderOf({ [name]: content }), name);

export const CLASSES = Object.keys(sample.sorted).sort();

/** The sample's documents numbered `from` up to `to` in each class, as class folders. */
export function sortedFiles(from = 0, to = 24) {
  return Object.fromEntries(
    Object.entries(sample.sorted).flatMap(([label, texts]) =>
      Object.entries(texts)
        .slice(from, to)
        .map(([title, body]) => [`${label}/${title}.txt`, `${title}\n\n${body}`]),
    ),
  );
}

/** The same files under names that say nothing, so that only their texts are learned from. */
export const nameless = (files) =>
  Object.fromEntries(Object.entries(files).map(([path, text], n) => [`${dirname(path)}/${n}.txt`, text]));

export const CONTRACT =
  '采购合同\n甲方与乙方经协商签订本合同，乙方按约定交付货物，甲方验收后付款，违约方应支付违约金，本合同一式两份，双方盖章后生效。';

/** The sample's unsorted documents. */
export const unsortedFiles = () =>
  Object.fromEntries(
    Object.entries(sample.unsorted).map(([title, body]) => [`${title}.txt`, `${title}\n\n${body}`]),
  );

/** Every file under a folder as { relative path: text }, journals aside. */
export function filesIn(folder) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true }) : [];
  return Object.fromEntries(
    names
      .filter((name) => statSync(join(folder, name)).isFile() && !/\.guilei[\\/]/.test(name))
      .map((name) => [name.replaceAll(sep, '/'), readFileSync(join(folder, name), 'utf8')]),
  );
}
