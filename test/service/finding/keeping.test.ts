// Notes, saved searches and exported lists.
import fs from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { CONTRACT, fileOf, folderOf } from '../../support/files';
import { finding, LEASE, marked, withOffice } from '../../support/finding';
import { openService, trained } from '../../support/service';

const NOTE = '原件在档案室铁柜，2025年1月借给老王';
const notesOf = async (app, search = '铁柜') =>
  (await app.idle().then(() => app.list({ in: 'library', search }))).map(({ name, note }) => [name, note]);

describe('a note', () => {
  it('is searched, teaches nothing, and can be changed, undone and deleted', async () => {
    const app = await trained();
    await app.idle();
    const [{ id: documentId, name }] = await app.list({ in: 'library' });
    const before = await app.overview();
    await app.call('documents.note', { documentId, text: NOTE });
    const [row] = await app.list({ in: 'library', search: '铁柜 2025-01' });
    expect([row.id, marked(row.note, row.hits.note)]).toEqual([documentId, ['铁柜', '2025年1月']]);
    expect({ ...(await app.overview()), unindexed: 0 }).toEqual({ ...before, lastEdit: 'note' });
    expect((await app.call('documents.text', { documentId })).text).not.toContain('铁柜');

    await app.call('documents.note', { documentId, text: '已归还' });
    expect([await notesOf(app), await notesOf(app, '已归还')]).toEqual([[], [[name, '已归还']]]);
    await app.call('library.undo');
    expect([await notesOf(app), await notesOf(app, '"已归还"')]).toEqual([[[name, NOTE]], []]);
    await app.call('documents.note', { documentId, text: ' ' });
    expect(await notesOf(app)).toEqual([]);
  });

  it('stays through a rename, an edit, an undone rescan, a loss and a restart, and goes with a removal', async () => {
    const app = await withOffice();
    await app.call('documents.note', { documentId: await app.idOf('0017.txt'), text: NOTE });
    const moved = join(app.path, '散页.txt');
    fs.renameSync(join(app.path, LEASE), moved);
    await app.rescan();
    fs.appendFileSync(moved, '\n补充条款');
    await app.rescan();
    expect(await notesOf(app)).toEqual([['散页.txt', NOTE]]);
    await app.call('library.undo');
    expect((await notesOf(app)).map(([, note]) => note)).toEqual([NOTE]);
    await app.rescan();
    fs.rmSync(moved);
    await app.rescan();
    await app.close();

    const next = openService(app.dataFolder);
    expect(await notesOf(next)).toEqual([['散页.txt', NOTE]]);
    const ids = [await next.idOf('散页.txt')];
    await next.call('documents.remove', { ids });
    await next.call('library.undo');
    expect(await notesOf(next)).toEqual([['散页.txt', NOTE]]);
    await next.call('documents.remove', { ids });
    await next.close();
    expect(fs.readFileSync(app.libraryPath).includes('档案室铁柜')).toBe(false);
  });

  it.each([true, false])('follows a filing and its undoing (move: %s)', async (move) => {
    const app = await trained();
    const { sourceId: batchId } = await app.run('batches.classify', {
      path: folderOf({ 'a.txt': CONTRACT }),
    });
    const documentId = await app.idOf('a.txt');
    await app.call('documents.label', { ids: [documentId], name: '合同协议' });
    await app.call('documents.note', { documentId, text: NOTE });
    const { planId } = await app.call('filings.plan', { batchId, into: app.path });
    await app.run('filings.apply', { planId, move });
    expect(await notesOf(app)).toEqual([['a.txt', NOTE]]);
    await app.call('documents.note', { documentId: await app.idOf('a.txt'), text: '铁柜第二层' });
    await app.run('filings.undo', { filingId: 1 });
    expect(await notesOf(app)).toEqual([['a.txt', '铁柜第二层']]);
  });

  it('stays on a filed file that is edited in its new folder', async () => {
    const app = await trained();
    const { sourceId: batchId } = await app.run('batches.classify', {
      path: folderOf({ 'a.txt': CONTRACT }),
    });
    const [documentId, into] = [await app.idOf('a.txt'), folderOf()];
    await app.call('documents.label', { ids: [documentId], name: '合同协议' });
    await app.call('documents.note', { documentId, text: NOTE });
    await app.run('filings.apply', {
      planId: (await app.call('filings.plan', { batchId, into })).planId,
      move: true,
    });
    await app.idle();
    fs.appendFileSync(join(into, '合同协议/a.txt'), '\n补充条款');
    await app.run('library.add', { path: into });
    expect(await notesOf(app, '"铁柜" "补充条款"')).toEqual([['a.txt', NOTE]]);
  });

  it('stays with its own row, though another has the same text and rows are added above', async () => {
    const rows = ['投诉,快递三天没有送到,杭州', '投诉,快递三天没有送到,成都', '表扬,师傅上门很及时,北京'];
    const path = fileOf('工单.csv', ['类别,内容,城市', ...rows].join('\n'));
    const app = finding(openService());
    const add = () =>
      app.run('library.add', { path, choice: { textColumns: ['内容'], labelColumn: '类别' } }).then(app.idle);
    await add();
    const [{ id: documentId }] = await app.list({ in: 'library', search: '成都' });
    await app.call('documents.note', { documentId, text: NOTE });
    fs.writeFileSync(path, ['类别,内容,城市', '表扬,客服态度很好,天津', ...rows].join('\n'));
    await add();
    expect(await app.list({ in: 'library', search: '铁柜' })).toMatchObject([{ row: 4, cells: ['成都'] }]);
  });
});

it('keeps a search with its filters, through a merge, a restart and an undone deletion', async () => {
  const app = await withOffice();
  const [classId, intoId] = [await app.classId('合同'), await app.classId('通知')];
  const query = { in: 'library', classId, search: '甲方', sort: 'name', descending: true };
  await app.call('searches.save', { name: '合同', query: { in: 'library', search: '旧' } });
  await app.call('searches.save', { name: '合同', query });
  expect((await app.overview()).searches).toEqual([{ name: '合同', query }]);
  await app.call('classes.merge', { classId, intoId });
  await app.close();

  const next = openService(app.dataFolder);
  await next.call('searches.delete', { name: '合同' });
  expect((await next.overview()).searches).toEqual([]);
  await next.call('library.undo');
  const [saved] = (await next.overview()).searches;
  expect((await next.list(saved.query)).map(({ name }) => name)).toEqual(['0018.txt', '0017.txt']);
});

it('exports a list as it is ordered, with loose matches only on request, and text as text', async () => {
  const app = await withOffice();
  await app.call('documents.note', { documentId: await app.idOf('0021.txt'), text: '=1+1' });
  const exported = async (query, more) => {
    const { base64 } = await app.call('documents.export', {
      query: { in: 'library', ...query },
      format: 'csv',
      language: 'zh',
      ...more,
    });
    return Papa.parse(Buffer.from(base64, 'base64').toString(), { header: true, skipEmptyLines: true }).data;
  };
  expect(await exported({ search: '仓库 盘点' })).toMatchObject([
    { 名称: '0021.txt', 所在文件夹: join(app.path, '通知'), 类别: '通知', 备注: "'=1+1" },
  ]);
  expect((await exported({ search: '仓库 盘点' }, { withLoose: true })).map((row) => row.匹配)).toEqual([
    '完全匹配',
    '含部分词语',
  ]);
  const sorted = await exported({ classId: await app.classId('合同'), sort: 'name', descending: true });
  expect(sorted.map((row) => row.名称)).toEqual(['0019.txt', '0018.txt', '0017.txt']);
});
