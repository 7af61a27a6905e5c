// Groups and comparisons with the real language pack, from the sample's model-written documents.
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { afterEach, expect, vi } from 'vitest';
import english from '../../../electron/service/library/sample/en.json';
import { guilei as command } from '../../support/cli';
import { fileOf, folderOf, nameless, sortedFiles } from '../../support/files';
import { commonest, groupsIn } from '../../support/groups';
import { withPack } from '../../support/pack';
import { openService } from '../../support/service';

const IN_CHINESE = {
  Contracts: '合同协议',
  Expenses: '财务报销',
  Hiring: '人事招聘',
  'Meeting minutes': '会议纪要',
  'Office notices': '行政通知',
  'IT support': '技术支持',
};
const englishFiles = () =>
  nameless(
    Object.fromEntries(
      Object.entries(english.sorted).flatMap(([name, texts]) =>
        Object.entries(texts)
          .slice(0, 6)
          .map(([title, body]) => [`${IN_CHINESE[name]}/${title}`, `${title}\n\n${body}`]),
      ),
    ),
  );

afterEach(() => vi.unstubAllEnvs());

const commandIn = (home) => (args) => {
  vi.stubEnv('GUILEI_HOME', home);
  return command(...args, '--json');
};

/** Six documents of each class in each language, in one folder. A file's name tells its class and language. */
const mixedFiles = () =>
  Object.fromEntries(
    Object.entries({ zh: sortedFiles(0, 6), en: englishFiles() }).flatMap(([language, files]) =>
      Object.entries(files).map(([path, text], n) => [`${dirname(path)} ${language} ${n}.txt`, text]),
    ),
  );

/** The share of the files that are of their group's commonest class, and likewise language. */
function puritiesOf(groups) {
  return [0, 1].map((part) => {
    const values = groups.map((names) => names.map((name) => name.split(' ')[part]));
    return (
      values.flatMap((own) => own.filter((value) => value === commonest(own))).length / values.flat().length
    );
  });
}

withPack('groups a mixed pile by topic, where terms alone go by language', (home) => {
  const pile = folderOf(mixedFiles());
  const puritiesWith = (...flags) =>
    puritiesOf(
      commandIn(home)(['group', pile, '--groups', '6', ...flags]).json.groups.map(({ documents }) =>
        documents.map(({ path }) => basename(path)),
      ),
    );
  const [topic, language] = puritiesWith();
  expect(topic).toBeGreaterThan(0.8);
  expect(language).toBeLessThan(0.65);
  expect(puritiesWith('--no-pack')[1]).toBeGreaterThan(0.95);
});

withPack(
  'encodes for a batch’s first groups only if that is brief, and always when asked again',
  async (home) => {
    const app = openService(home);
    async function batchOf(path) {
      const { sourceId: batchId } = await app.run('batches.classify', { path });
      return batchId;
    }
    async function encodes(batchId) {
      const phases = [];
      const job = await app.run('groups.find', { batchId, among: 'unsorted' }, ({ phase }) =>
        phases.push(phase),
      );
      expect(job.state).toBe('done');
      return phases.includes('encoding');
    }
    const small = await batchOf(folderOf(mixedFiles()));
    await encodes(small);
    const groups = await groupsIn(app, small).groups();
    const rows = await Promise.all(groups.map(({ id }) => app.list({ in: 'group', groupId: id })));
    expect(puritiesOf(rows.map((own) => own.map(({ name }) => name)))[1]).toBeLessThan(0.75);

    const texts = Array.from({ length: 160 }, (_, n) => [
      `${n}.txt`,
      `${n % 2 ? '采购合同' : '会议纪要'} ${n}`,
    ]);
    const large = await batchOf(folderOf(Object.fromEntries(texts)));
    expect([await encodes(large), await encodes(large), await encodes(large)]).toEqual([false, true, false]);
  },
);

withPack('compares the default with and without the pack, and the encoder alone', (home) => {
  const guilei = commandIn(home);
  const args = [
    'compare',
    folderOf(nameless(sortedFiles(0, 6))),
    '--test',
    folderOf(englishFiles()),
    '--methods',
  ];
  const out = join(folderOf(), 'c.md');
  const { json } = guilei([...args, 'auto,auto-no-pack,encoder', '--language', 'zh', '--out', out]);
  const [withIt, without, alone] = json.results;
  expect(Math.min(withIt.accuracy, alone.accuracy)).toBeGreaterThan(0.7);
  expect(readFileSync(out, 'utf8')).toMatch(/编码用时 [\d.]+ 秒[^]*默认方法（无语言包）[^]*仅用编码器/);

  const plain = guilei([...args, 'auto', '--no-pack']).json;
  expect(plain.encodeSeconds).toBeUndefined();
  expect(without.perClass).toEqual(plain.results[0].perClass);
  const beside = guilei([...args, 'knn,encoder']).json;
  expect(beside.encodeSeconds).toBeGreaterThan(0);
  expect(beside.results[1].perClass).toEqual(alone.perClass);

  for (const refused of [
    guilei([...args, 'encoder', '--no-pack']),
    commandIn(folderOf())([...args, 'auto-no-pack']),
  ])
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('“guilei pack”') });
});

withPack('gives the encoder alone the mean number of labels, where there are several', (home) => {
  const topics = { fruit: 'apples and pears', tool: 'hammers and saws', animal: 'cats and dogs' };
  const rows = ['fruit;tool', 'fruit;animal', 'tool;animal'].flatMap((labels) =>
    ['We saw', 'Buy', 'A photo of', 'Here are some', 'She drew', 'Counting'].map(
      (opening) =>
        `${labels},${opening} ${labels
          .split(';')
          .map((label) => topics[label])
          .join(' with ')}`,
    ),
  );
  const table = fileOf('t.csv', ['label,text', ...rows].join('\n'));
  const { json } = commandIn(home)(['compare', table, '--label-separator', ';', '--methods', 'encoder']);
  expect(json.results).toMatchObject([{ accuracy: 1, microF1: 1 }]);
});
