import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import sample from '../../../electron/service/library/sample/zh.json';
import { guilei } from '../../support/cli';
import { CONTRACT, fileOf, folderOf, sortedFiles } from '../../support/files';
import { openService } from '../../support/service';

const source = folderOf(sortedFiles());
const TRADITIONAL =
  '採購合同\n甲方與乙方經協商簽訂本合同，乙方按約定交付貨物，甲方驗收後付款，違約方應支付違約金，本合同一式兩份，雙方蓋章後生效。';

it('re-sorts a batch by precision without classifying again, as the command line would', async () => {
  const app = openService();
  const inbox = folderOf(
    Object.fromEntries(Object.entries(sample.unsorted).map(([title, body]) => [`${title}.txt`, body])),
  );
  await app.run('library.add', { path: source });
  await app.run('models.train', { method: 'auto', options: {} });
  await app.run('batches.classify', { path: inbox });
  const counts = [];
  for (const percent of [70, 95, 99]) {
    await app.call('library.setPrecision', { percent });
    const { batches } = await app.overview();
    const sure = await app.list({ in: 'batch', batchId: batches[0].id, status: 'sure' });
    const { lines } = guilei('classify', ...app.modelFiles(), inbox, '--precision', `${percent}%`, '--json');
    expect(sure.map(({ name }) => join(inbox, name))).toEqual(
      lines.filter(({ status }) => status === 'sure').map(({ path }) => path),
    );
    // The sample's last two documents belong to no class.
    const strangers = Object.keys(sample.unsorted)
      .slice(-2)
      .map((title) => lines.find(({ path }) => path.includes(title)));
    expect(strangers).toMatchObject([{ reason: 'unfamiliar' }, { reason: 'unfamiliar' }]);
    counts.push(batches[0].counts.sure);
  }
  expect(counts[0]).toBeGreaterThan(15);
  expect(counts[2]).toBeLessThan(counts[1]);
  expect((await app.overview()).models[0].forecast.precision).toBe(0.99);
});

it('explains with the document’s own words, similar documents, and the library’s word lists', async () => {
  const app = openService();
  await app.run('library.add', { path: source });
  await app.call('library.setWordLists', { userWords: ['一式两份'], stopWords: ['甲方'] });
  await app.run('models.train', { method: 'auto', options: {} });
  await app.call('library.setWordLists', { userWords: [], stopWords: [] });
  await app.run('batches.classify', { path: fileOf('a.txt', TRADITIONAL) });
  const input = { modelId: 1, documentId: 145 };

  const { top, explanation } = await app.call('explanations.decision', input);
  expect(top.map(({ label }) => label)).toEqual(['合同协议', explanation.rival, expect.any(String)]);
  const marked = explanation.marks
    .filter(({ isFor }) => isFor)
    .map(({ start, end }) => TRADITIONAL.slice(start, end));
  expect(marked).toEqual(expect.arrayContaining(['乙方', '合同', '雙方']));
  expect(marked).not.toContain('甲方');
  expect(await app.call('explanations.similar', input)).toMatchObject(Array(3).fill({ label: '合同协议' }));
  const words = await app.call('explanations.words', { modelId: 1 });
  expect(words.find(({ label }) => label === '财务报销').words.slice(0, 3)).toContain('报销');

  await app.call('library.remove', { sourceId: 1 });
  expect(await app.call('explanations.similar', input)).toEqual([]);
});

it('finds the same similar documents from stored key terms as the command line does', async () => {
  const first = openService();
  await first.run('library.add', { path: source });
  await first.run('models.train', { method: 'auto', options: {} });
  const texts = Object.values(sortedFiles()).filter((_, i) => i % 18 === 0);
  const inbox = folderOf(Object.fromEntries(texts.map((text, i) => [`${i}.txt`, text.slice(20)])));
  const { sourceId: batchId } = await first.run('batches.classify', { path: inbox });
  const rows = await first.list({ in: 'batch', batchId, sort: 'name' });
  const { lines } = guilei(
    'classify',
    ...first.modelFiles(),
    inbox,
    '--examples',
    source,
    '--json',
    '--threads',
    '1',
  );
  const namesOf = (similar) => similar.map(({ name }) => basename(name));
  const similarIn = ({ call }, { id }) => call('explanations.similar', { modelId: 1, documentId: id });
  const before = await Promise.all(rows.map((row) => similarIn(first, row)));
  expect(before.map(namesOf)).toEqual(lines.map(({ similar }) => namesOf(similar)));

  // After a restart they come from the library. One that is removed makes way, and a document is not like itself.
  await first.close();
  const app = openService(first.dataFolder);
  expect(await similarIn(app, rows[0])).toEqual(before[0]);
  const [nearest, next] = before[0];
  expect(namesOf(await similarIn(app, nearest))).not.toContain(nearest.name);
  await app.call('documents.remove', { ids: [nearest.id] });
  expect((await similarIn(app, rows[0]))[0]).toEqual(next);
});

it('does the same on the command line, with a model that holds no document’s text or name', () => {
  const model = join(folderOf(), 'm.guilei');
  guilei('train', source, '--out', model, '--stop-words', fileOf('stop.txt', '\ufeff甲方\r\n'));
  expect(readFileSync(model).includes('.txt')).toBe(false);

  const files = folderOf({
    'a.txt': CONTRACT,
    'b.txt': [...TRADITIONAL].join(' '),
    'c.txt': 'The quick brown fox jumps over the lazy dog.',
    'd.txt': '合同',
  });
  const [simplified, traditional, ...strangers] = guilei(
    'classify',
    model,
    files,
    '--explain',
    '--examples',
    source,
    '--json',
  ).lines;
  expect(traditional.top).toEqual(simplified.top);
  expect(simplified.explanation.wordsFor.map(({ word }) => word)).toContain('乙方');
  expect(simplified.similar[0].name).toContain(join(source, '合同协议'));
  expect(strangers).toMatchObject(Array(2).fill({ status: 'unsure', reason: 'unfamiliar' }));
  expect(guilei('classify', model, files, '--explain').stdout).toMatch(
    /For: .*乙方[^]*unlike the examples of any class/,
  );
  expect(guilei('words', model, source).stdout).toMatch(/^合同协议 +(?!.*甲方).*乙方/m);
});
