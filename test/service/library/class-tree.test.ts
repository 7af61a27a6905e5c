// Rearranging the class tree, and being sure of a branch.
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { createRandom } from '../../../electron/learn/math/random';
import { foldMatrix } from '../../../shared/evaluate/confusion';
import { guilei } from '../../support/cli';
import { folderOf } from '../../support/files';
import { officeDrive, officeInbox } from '../../support/office';
import { AUTO, openService, withSorted } from '../../support/service';

const namesOf = async (app) => (await app.overview()).classes.map(({ name }) => name).sort();

it('renames and moves branches, which rescans, models, filing and undo all follow', async () => {
  const app = await withSorted(officeDrive(), { classLevel: 'all' });
  await app.run('models.train', AUTO);
  const { name, bytes } = officeInbox()[0];
  await app.run('batches.classify', { path: folderOf({ [name]: bytes }) });
  const batchId = (await app.overview()).batches[0].id;
  const before = await namesOf(app);

  await app.call('classes.move', { from: ['财务'], to: ['财会'] });
  await app.call('classes.move', { from: ['合同'], to: ['行政', '合同/协议'] });
  await expect(app.call('classes.move', { from: ['人事', '通知'], to: ['行政', '通知'] })).rejects.toThrow(
    /行政\/通知/,
  );
  const added = join(app.path, '财务/发票/2023年/a.txt');
  fs.mkdirSync(dirname(added), { recursive: true });
  fs.writeFileSync(added, '增值税专用发票');
  await app.rescan();
  await app.idle();
  expect(await namesOf(app)).toEqual(
    [
      '人事/通知',
      '行政/会议/纪要',
      '行政/合同/协议',
      '行政/通知',
      '财会/发票',
      '财会/报销',
      '财会/预算',
    ].sort(),
  );
  expect((await app.overview()).classes.find(({ name }) => name === '行政/合同/协议').levels).toEqual([
    '行政',
    '合同/协议',
  ]);
  expect(await app.list({ in: 'library', branch: ['财会'] })).toHaveLength(24);

  const [row] = await app.list({ in: 'batch', batchId });
  expect(row.predicted).toBe('财会/报销');
  const modelId = (await app.overview()).models.at(-1).id;
  const { confusion, levels, modelNames, documents } = await app.call('evaluations.get', { modelId });
  const { labels, rows, members } = foldMatrix(confusion, levels, 1);
  expect([labels.toSorted(), rows.flat().reduce((a, b) => a + b)]).toEqual([
    ['人事', '行政', '财会'],
    documents,
  ]);
  const k = labels.indexOf('财会');
  const side = members[k].map((member) => modelNames[member]);
  expect(await app.list({ in: 'cell', modelId, actual: side, predicted: side })).toHaveLength(rows[k][k]);

  await app.call('documents.label', { ids: [row.id], name: '财会/报销' });
  const { steps } = await app.call('filings.plan', { batchId, into: app.path });
  expect(steps.map(({ to }) => to)).toEqual([`财务/报销/2023年/${name}`]);

  for (let step = 0; step < 3; step++) await app.call('library.undo');
  expect(await namesOf(app)).toEqual([...before, '财务/发票'].sort());

  for (const typed of ['财务/税务', '水/电', '合同/协议']) await app.call('classes.create', { name: typed });
  const made = (await app.overview()).classes.filter(({ documents }) => !documents);
  expect(made.map(({ levels }) => levels)).toEqual([['财务', '税务'], undefined, undefined]);
});

/** Rows of three branches. Most rows' words tell the branch, about half name the subclass, and a few tell nothing. */
function tableOf(size, seed) {
  const random = createRandom(seed);
  const word = (topic) => `t${topic}w${Math.floor(random() * 25)}`;
  const rows = Array.from({ length: size }, (_, i) => {
    const [branch, child, clarity] = [i % 3, i % 2, random()];
    const words = Array.from({ length: 16 }, (_, n) =>
      n > 3 || random() < 0.8
        ? word(random() < clarity ? branch : Math.floor(random() * 3))
        : word(10 + 2 * branch + child),
    );
    return ['甲乙丙'[branch], '子丑'[child], words.join(' ')];
  });
  return { rows, path: join(folderOf({ 't.csv': ['上,下,内容', ...rows].join('\n') }), 't.csv') };
}

it('says which branch it is sure of, as precisely as was asked, in the window and in classify alike', async () => {
  const [train, test] = [tableOf(450, 1), tableOf(600, 2)];
  const app = openService();
  await app.run('library.add', { path: train.path, choice: { labelColumn: '上', subclassColumns: ['下'] } });
  await app.run('models.train', AUTO);
  const [model] = app.modelFiles();

  const { lines } = guilei('classify', model, test.path, '--json', '--threads', '1');
  const named = lines.filter(({ branch }) => branch);
  const isRight = ({ row, label, branch }) => (branch?.label ?? label[0]) === test.rows[row - 2][0];
  expect(named.every(({ status }) => status === 'unsure')).toBe(true);
  expect(named.length).toBeGreaterThan(15);
  expect(named.filter(isRight).length / named.length).toBeGreaterThanOrEqual(0.95);
  // Naming a branch for every document would not have done.
  expect(lines.filter(isRight).length / lines.length).toBeLessThan(0.95);

  await app.run('batches.classify', { path: test.path });
  await app.call('classes.move', { from: ['甲'], to: ['丁'] });
  const rows = await app.list({ in: 'batch', batchId: (await app.overview()).batches[0].id });
  expect(rows.map(({ branch }) => branch)).toEqual(
    rows.map(({ row }) => lines[row - 2].branch?.label.replace('甲', '丁')),
  );

  // Exports have it too: the table's from the window, and the list of several tables from the command.
  const { base64 } = await app.call('batches.export', {
    batchId: (await app.overview()).batches[0].id,
    format: 'csv',
  });
  const rowsIn = (csv) => Papa.parse(csv.toString().trim(), { header: true }).data;
  const branches = lines.map(({ branch }) => branch?.label ?? '');
  expect(rowsIn(Buffer.from(base64, 'base64')).map((row) => row.guilei_sure_branch)).toEqual(
    branches.map((name) => name.replace('甲', '丁')),
  );
  const out = join(folderOf(), 'out.csv');
  const both = guilei(
    'classify',
    model,
    test.path,
    tableOf(20, 3).path,
    '--out',
    out,
    '--json',
    '--threads',
    '1',
  );
  expect(both.lines.some(({ branch }) => branch)).toBe(true);
  expect(rowsIn(fs.readFileSync(out)).map((row) => row.sure_branch)).toEqual(
    both.lines.map(({ branch }) => branch?.label ?? ''),
  );

  // A model that is learned during the review names branches too.
  const [{ id: batchId, modelId }] = (await app.overview()).batches;
  await app.call('documents.confirm', { ids: rows.slice(0, 5).map(({ id }) => id) });
  await app.call('learning.prepare', { batchId });
  await app.call('learning.show');
  expect((await app.overview()).batches[0].modelId).not.toBe(modelId);
  expect((await app.list({ in: 'batch', batchId })).filter(({ branch }) => branch).length).toBeGreaterThan(
    10,
  );
});
