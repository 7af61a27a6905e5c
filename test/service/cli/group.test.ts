import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Papa from 'papaparse';
import { expect, onTestFinished, test } from 'vitest';
import { entrySet } from '../../../electron/service/documents/document-set';
import { groupDocuments } from '../../../electron/service/grouping/grouping';
import { DocumentPool } from '../../../electron/service/workers/document-pool';
import { guilei } from '../../support/cli';
import { CLASSES, CONTRACT, folderOf, sortedFiles } from '../../support/files';

const FILES = sortedFiles();
const classOf = ({ path }) => basename(dirname(path));

/** The share of documents that are of the class of their group's first. */
function agreement(groups) {
  const agrees = groups.flatMap(({ documents }) =>
    documents.map((one) => classOf(one) === classOf(documents[0])),
  );
  return agrees.filter(Boolean).length / agrees.length;
}

function groupTexts(texts, options = {}) {
  const workers = new DocumentPool(1);
  onTestFinished(() => workers.close());
  const entries = texts.map(([path, text]) => ({ path, content: text ? { text } : { reason: 'empty' } }));
  return groupDocuments(entrySet(workers, entries), options, {
    signal: new AbortController().signal,
    report() {},
  });
}

test('guilei group finds the topics of a folder, and lists every document once', () => {
  const [folder, out] = [folderOf({ ...FILES, '空.txt': '' }), join(folderOf(), 'groups.csv')];
  const { groups, unreadable } = guilei('group', folder, '--groups', '12', '--out', out, '--json').json;
  expect(groups).toHaveLength(12);
  expect(unreadable).toEqual([{ path: join(folder, '空.txt'), reason: 'empty' }]);
  const paths = groups.flatMap(({ documents }) => documents.map(({ path }) => path));
  expect(paths.toSorted()).toEqual(
    Object.keys(FILES)
      .map((name) => join(folder, name))
      .sort(),
  );
  expect(agreement(groups)).toBeGreaterThan(0.7);
  expect(new Set(groups.map(({ documents }) => classOf(documents[0]))).size).toBe(CLASSES.length);
  expect(
    groups.filter(({ documents }) => classOf(documents[0]) === '合同协议').flatMap(({ words }) => words),
  ).toContain('合同');

  const rows = Papa.parse(readFileSync(out, 'utf8'), { header: true, skipEmptyLines: true }).data;
  expect(rows.map(({ path }) => path)).toEqual([...paths, unreadable[0].path]);
  expect(rows[0]).toMatchObject({ group: '1', rank: '1', words: groups[0].words.join(' ') });
});

test('documents beyond the sample join the nearest group', async () => {
  const many = [1, 2, 3, 4, 5, 6].flatMap((n) =>
    Object.entries(FILES).map(([path, text]) => [`${n}/${path}`, text]),
  );
  const { groups, unreadable } = await groupTexts([...many, ['x/y', '']], { sampleSize: 300 });
  expect(groups.flatMap(({ documents }) => documents)).toHaveLength(many.length);
  expect(unreadable).toHaveLength(1);
  expect(agreement(groups)).toBeGreaterThan(0.6);
});

test.each([
  ['none that can be read', [''], []],
  ['one', [CONTRACT], [1]],
  ['only copies', Array(9).fill(CONTRACT), [9]],
  ['two with nothing in common', [CONTRACT, 'printer jam'], [1, 1]],
])('a pile of %s', async (_, texts, sizes) => {
  const { groups } = await groupTexts(texts.map((text, i) => [`${i}.txt`, text]));
  expect(groups.map(({ documents }) => documents.length)).toEqual(sizes);
});
