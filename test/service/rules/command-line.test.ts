import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { loadModel } from '../../../electron/api/api';
import { guilei } from '../../support/cli';
import { CONTRACT, fileOf, filesIn, folderOf, sortedFiles } from '../../support/files';
import { landscape } from '../../support/pictures';
import { withoutText } from '../../support/rules';

const LIST = `class,description,kinds,name has,text has
软件,,program,,
照片,手机拍的,picture,,
财务报销,,,发票,
合同协议,,,,622202100112`;

test('rules travel in the model, and decide in classify, file and scripts', async () => {
  const sorted = folderOf({ ...sortedFiles(0, 8), '合同协议/甲.txt': `${CONTRACT}622202100112` });
  const [model, register, into] = ['m.guilei', 'register.csv', 'archive'].map((name) =>
    join(folderOf(), name),
  );
  const train = (...more) =>
    guilei('train', sorted, '--classes', fileOf('c.csv', LIST), '--out', model, '--no-pack', ...more);
  // A class that is only a kind of file holds no text, so the model does not learn it.
  expect(train('--json').json.classes).not.toContain('软件');
  expect(guilei('evaluate', model, folderOf({ '合同协议/发票.txt': CONTRACT }), '--json').json.accuracy).toBe(
    1,
  );

  const inbox = folderOf({
    ...withoutText('a.exe', '发票.exe', '歌.mp3'),
    'IMG_1.jpg': landscape(),
    '发票.txt': CONTRACT,
    'b.txt': `${CONTRACT}。`,
  });
  const { lines } = guilei('classify', model, inbox, '--json');
  expect(Object.fromEntries(lines.map((line) => [basename(line.path), line]))).toMatchObject({
    'a.exe': { status: 'sure', label: '软件', confidence: null, decidedBy: 'rule' },
    '发票.txt': { status: 'sure', label: '财务报销', rules: [{ field: 'name', value: '发票' }] },
    '发票.exe': {
      status: 'unsure',
      reason: 'rules-conflict',
      top: [{ label: '软件' }, { label: '财务报销' }],
    },
    'IMG_1.jpg': { status: 'sure', label: '照片' },
    '歌.mp3': { status: 'unreadable' },
    'b.txt': { label: '合同协议', decidedBy: 'model' },
  });
  expect(guilei('classify', model, join(inbox, 'a.exe'), join(inbox, '歌.mp3'), '--explain').stdout).toMatch(
    /by rule .*a\.exe\n +rule: kind is program[^]*\(audio\)/,
  );

  const filed = guilei('file', model, inbox, '--into', into, '--apply', '--register', register, '--json');
  expect(filed.lines.filter(({ decidedBy }) => decidedBy === 'rule')).toHaveLength(3);
  expect(Object.keys(filesIn(into))).toEqual(expect.arrayContaining(['软件/a.exe', '财务报销/发票.txt']));
  expect(readFileSync(register, 'utf8')).toMatch(/a\.exe,软件,,m\.guilei,rule,copied/);

  const loaded = await loadModel(model);
  expect(loaded.classes).toContain('软件');
  expect(await loaded.classify('账号622202100112')).toMatchObject({
    status: 'sure',
    label: '合同协议',
    decidedBy: 'rule',
  });
  expect(await loaded.classify('', { name: 'b.msi' })).toMatchObject({ status: 'sure', label: '软件' });

  expect(train('--for-sharing').stdout).toMatch(/left out.*622202100112/);
  expect(readFileSync(model).includes('622202100112')).toBe(false);
  expect(await (await loadModel(model)).classify('', { name: 'b.msi' })).toMatchObject({ label: '软件' });
});

test('a list of rules alone makes a model, whose results go back into a table twice', () => {
  const [model, out] = ['m.guilei', 'out.csv'].map((name) => join(folderOf(), name));
  const list = fileOf('c.csv', '类别,类型,正文含\n软件,程序,\n投诉,,太慢\n表扬,,很好');
  expect(guilei('train', '--classes', list, '--out', model, '--no-pack').status).toBe(0);
  const table = fileOf('t.csv', '内容\n送货实在太慢了\n服务很好很满意\n东西很好就是太慢\n');
  for (let run = 0; run < 2; run++) expect(guilei('classify', model, table, '--out', out).status).toBe(0);
  expect(readFileSync(out, 'utf8').split('\r\n').slice(1, 4)).toEqual([
    '送货实在太慢了,投诉,,sure,rule: text has “太慢”,投诉,rule',
    '服务很好很满意,表扬,,sure,rule: text has “很好”,表扬,rule',
    '东西很好就是太慢,投诉,,unsure,rules-conflict: 投诉 (text has “太慢”); 表扬 (text has “很好”),,',
  ]);
});

test('a model of format 4 answers as it did', () => {
  const fixture = (name) => fileURLToPath(new URL(`../../fixtures/model-4/${name}`, import.meta.url));
  const { text, ...answer } = JSON.parse(readFileSync(fixture('expected.json'), 'utf8'));
  expect(readFileSync(fixture('model.guilei')).readUInt32LE(8)).toBe(4);
  expect(guilei('classify', fixture('model.guilei'), fileOf('a.txt', text), '--json').json).toMatchObject({
    ...answer,
    confidence: expect.closeTo(answer.confidence, 6),
  });
});
