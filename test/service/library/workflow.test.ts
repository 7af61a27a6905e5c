import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLASSES, CONTRACT, fileOf, folderOf, sortedFiles } from '../../support/files';
import { AUTO, openService, trained } from '../../support/service';

it('adds, trains and classifies, and has it all after a restart', async () => {
  const first = await trained();
  const inbox = folderOf({
    'a.txt': CONTRACT,
    '技术支持/copy.txt': CONTRACT,
    'empty.txt': '',
    'scan.pdf': '%PDF-1.7',
  });
  await first.run('batches.classify', { path: inbox });
  await first.call('settings.set', { language: 'zh', theme: 'dark' });
  await first.idle();
  const before = await first.overview();
  await first.close();

  const app = openService(first.dataFolder);
  expect(await app.overview()).toEqual(before);
  expect(await app.call('settings.get')).toEqual({ language: 'zh', theme: 'dark' });
  // The batch's subfolder has not become a label.
  expect(before.classes.map(({ name, documents }) => [name, documents]).sort()).toEqual(
    CLASSES.map((name) => [name, 24]),
  );
  expect(before.batches).toMatchObject([{ counts: { sure: 2, unsure: 0, unreadable: 2 } }]);
  const [sure] = await app.list({ in: 'batch', batchId: before.batches[0].id, status: 'sure' });
  expect(sure).toMatchObject({ name: 'a.txt', predicted: '合同协议', label: null });
  expect(await app.call('documents.text', { documentId: sure.id })).toMatchObject({
    path: join(inbox, 'a.txt'),
    text: CONTRACT,
  });
  expect(await app.run('batches.classify', { path: inbox })).toMatchObject({ state: 'done' });
});

it('has behind each cell of the matrix exactly its documents', async () => {
  // One file is in the wrong folder, so that there is a mistake however good the model is.
  const app = await trained({ ...sortedFiles(), '人事招聘/misfiled.txt': CONTRACT });
  const { documents, accuracy, confusion } = await app.call('evaluations.get', { modelId: 1 });
  expect(documents).toBe(145);
  expect(accuracy).toBeLessThan(1);
  for (const [row, actual] of confusion.labels.entries()) {
    for (const [column, predicted] of confusion.labels.entries()) {
      const rows = await app.list({ in: 'cell', modelId: 1, actual, predicted });
      expect(rows.map(({ label }) => label)).toEqual(Array(confusion.rows[row][column]).fill(actual));
    }
  }
});

it('exports a batch in which text stays text', async () => {
  const app = await trained({ '=1+1/a.txt': '甲方乙方', 'b/b.txt': '会议纪要' });
  await app.run('batches.classify', { path: fileOf('rows.csv', 'text\n甲方\n会议\n') });
  const [{ id }] = (await app.overview()).batches;
  const csv = Buffer.from(
    (await app.call('batches.export', { batchId: id, format: 'csv' })).base64,
    'base64',
  ).toString();
  expect(csv).toMatch(
    /^\ufefftext,guilei_label,guilei_confidence,guilei_status,guilei_reason,guilei_final_label,guilei_decided_by\r\n甲方,"'=1\+1",0\.\d+,unsure,[a-z-]+,"'=1\+1",model-unsure\r\n会议,b,/,
  );
});

it('opens the sample apart from the user’s library', async () => {
  const app = openService();
  for (const language of ['zh', 'en']) {
    await app.call('library.openSample', { language });
    await app.run('models.train', AUTO);
    const { isSample, classes, batches, models } = await app.overview();
    expect([isSample, classes.length, batches[0].documents]).toEqual([true, 6, 24]);
    expect(models[0].accuracy).toBeGreaterThan(0.8);
  }
  await app.call('library.leaveSample');
  expect(await app.overview()).toMatchObject({ isSample: false, documents: 0, models: [] });
});

describe('sources', () => {
  it('forgets a removed source’s text, and leaves its files', async () => {
    const app = openService();
    const path = folderOf({ 'a/1.txt': 'a secret phrase' });
    await app.run('library.add', { path });
    await app.call('library.remove', { sourceId: 1 });
    expect(await app.overview()).toMatchObject({ documents: 0, classes: [], sources: [] });
    await app.close();
    expect(readFileSync(app.libraryPath).includes('a secret phrase')).toBe(false);
    expect(readFileSync(join(path, 'a/1.txt'), 'utf8')).toBe('a secret phrase');
  });

  it('accounts for empty classes, and unreadable and loose files', async () => {
    const app = await trained({
      'a/1.txt': 'one',
      'b/2.txt': 'two',
      'b/3.txt': '',
      'c/': '',
      'loose.txt': 'x',
    });
    expect(await app.overview()).toMatchObject({
      documents: 4,
      counts: { unreadable: 1, unlabelled: 1 },
      classes: [{ documents: 1 }, { documents: 2, examples: 1 }, { name: 'c', documents: 0 }],
      models: [{ classes: 2, accuracy: null }],
    });
  });

  it('names what is wrong', async () => {
    const app = openService();
    const failure = async (...args) => (await app.run(...args)).failure?.code;
    const path = folderOf({ 'only/a/1.txt': 'one' });
    await expect(app.call('library.add', { path: join(path, 'gone') })).rejects.toThrow(/does not exist/);
    expect(await failure('library.add', { path: folderOf({ 'loose.txt': 'x' }) })).toBe('no-class-folders');
    expect(await failure('library.add', { path })).toBeUndefined();
    expect(await failure('library.add', { path: join(path, 'only') })).toBe('source-overlaps');
    expect(await failure('models.train', AUTO)).toBe('too-few-classes');
    expect(await app.service.call('library.add', { path: 7 })).toMatchObject({
      failure: { code: 'bad-request' },
    });
    expect(await app.service.call('constructor')).toMatchObject({ failure: { code: 'bad-request' } });
  });
});

describe('cancelling', () => {
  it.each(['reading', 'learning'])(
    'a training while %s keeps the model in use, and the service working',
    async (phase) => {
      const app = await trained();
      const job = await app.run('models.train', AUTO, async (report) => {
        if (report.state === 'running' && report.phase === phase)
          await app.call('jobs.cancel', { jobId: report.id });
      });
      expect(job.state).toBe('cancelled');
      expect((await app.overview()).models).toMatchObject([{ id: 1, active: true }]);
      expect(app.modelFiles()).toHaveLength(1);
      await app.run('models.train', AUTO);
      await app.call('models.activate', { modelId: 1 });
      expect((await app.overview()).models.map(({ active }) => active)).toEqual([false, true]);
    },
  );

  it('an import marks its source as incomplete, and nothing is removed under a job', async () => {
    const app = openService();
    await app.run('library.add', { path: folderOf(sortedFiles()) }, async ({ id, phase }) => {
      if (phase !== 'reading') return;
      await expect(app.call('library.remove', { sourceId: 1 })).rejects.toThrow(/still running/);
      await app.call('jobs.cancel', { jobId: id });
    });
    expect((await app.overview()).sources).toMatchObject([{ complete: false }]);
  });
});
