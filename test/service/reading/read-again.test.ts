import { readFileSync } from 'node:fs';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, it } from 'vitest';
import { fileOf } from '../../support/files';
import { mail, ofd, pdfOf, typed } from '../../support/formats';
import { openService, withSorted } from '../../support/service';

const jpeg = readFileSync('test/fixtures/scan.jpg');
const FOOTER = '本文件由某某网站提供下载仅供个人学习请勿转载或用于商业用途';
const standing = async (app) =>
  Object.fromEntries(
    (await app.list({ in: 'library' })).map(({ name, label, excerpt, reason }) => [
      name,
      [label, excerpt ?? reason],
    ]),
  );

it('offers to read again what an older version read, and keeps the labels', async () => {
  const first = await withSorted({
    '合同/a.txt': '仓库租赁合同',
    '合同/b.ofd': ofd([[['电子发票', 0, 0]]]),
    '合同/c.pdf': pdfOf([`/W Do ${typed(FOOTER, '1 0 0 1 20 2')}`], { jpeg }),
    '合同/d.mp4': 'ID3\x03',
  });
  await first.call('documents.label', { ids: [await first.idOf('b.ofd')], name: '发票' });
  expect(await first.call('library.outdated')).toBe(0);
  await first.close();
  // The first readers refused the OFD, and took the scan for typed.
  const database = new DatabaseSync(first.libraryPath);
  database.exec(`UPDATE documents SET read_by = 1;
    UPDATE documents SET (content_id, reason) = (SELECT content_id, NULL FROM documents WHERE type = 'ofd') WHERE type = 'pdf';
    UPDATE documents SET content_id = NULL, reason = 'unsupported' WHERE type = 'ofd'`);
  database.close();

  const app = openService(first.dataFolder);
  await app.run('library.add', { path: first.path });
  expect(await app.call('library.outdated')).toBe(2);
  await app.call('library.readAgain');
  await app.idle();
  expect(await standing(app)).toEqual({
    'a.txt': ['合同', '仓库租赁合同'],
    'b.ofd': ['发票', '电子发票'],
    'c.pdf': ['合同', 'needs-ocr'],
    'd.mp4': ['合同', 'unsupported'],
  });
  expect(await app.call('library.outdated')).toBe(0);
});

it('offers again the mail and the OFD that the second readers misread, but no scan', async () => {
  const first = await withSorted({
    '通知/a.eml': mail('=?GB2312?B?zajWqg==?=', 'ok'),
    '通知/b.ofd': ofd([[['请查收', 0, 0]]]),
    '通知/c.jpg': jpeg,
  });
  await first.close();
  const database = new DatabaseSync(first.libraryPath);
  database.exec(`UPDATE documents SET read_by = 2;
    UPDATE documents SET content_id = NULL, reason = 'needs-ocr' WHERE type <> 'eml'`);
  database.close();

  const app = openService(first.dataFolder);
  expect(await app.call('library.outdated')).toBe(2);
  await app.call('library.readAgain');
  await app.idle();
  expect(await standing(app)).toMatchObject({ 'a.eml': ['通知', '通知 ok'], 'b.ofd': ['通知', '请查收'] });
});

it.each([
  ['the offer', (app) => app.call('library.readAgain')],
  ['a rescan', (app, path) => app.run('library.add', { path })],
])('brings back by %s the rows that an older version took for totals', async (_, read) => {
  const path = fileOf('t.csv', '类别,内容\n通知,放假安排\n合同,仓库租赁\n财务,三月工资汇总\n合计,共3条');
  const first = await withSorted({ '合同/a.txt': '设备采购合同' });
  await first.run('library.add', { path });
  expect(await first.call('library.outdated')).toBe(0);
  await first.close();
  const database = new DatabaseSync(first.libraryPath);
  database.exec(`DELETE FROM documents WHERE row = 4;
    UPDATE sources SET reading = json_set(json_remove(reading, '$.version'), '$.skippedRows', json('[4,5]'))
    WHERE reading IS NOT NULL`);
  database.close();

  const app = openService(first.dataFolder);
  await app.run('library.add', { path: first.path });
  expect(await app.call('library.outdated')).toBe(2);
  await read(app, path);
  await app.idle();
  const documents = await app.list({ in: 'library' });
  expect(documents.map(({ label, excerpt }) => [label, excerpt])).toContainEqual(['财务', '三月工资汇总']);
  expect([documents.length, await app.call('library.outdated')]).toEqual([4, 0]);
});
