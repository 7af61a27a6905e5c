import fs from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, it } from 'vitest';
import { CONTRACT, filesIn, folderOf, sortedFiles } from '../../support/files';
import { ofd } from '../../support/formats';
import { BUYER, invoice, invoiceText, invoiceXml } from '../../support/invoices';
import { openReleased } from '../../support/released';
import { openService, trained, withSorted } from '../../support/service';

const [SOUTH, NORTH] = ['南山办公用品有限公司', '北辰物流有限公司'];
const ALL = { in: 'library' };
const INVOICES = {
  '发票/a.txt': invoiceText(invoice(1, '2024年03月05日', SOUTH, '1,130.00')),
  '发票/b.xml': invoiceXml(invoice(2, '2024-03-28', SOUTH, '70.10')),
  '发票/c.txt': invoiceText(invoice(3, '2024年04月01日', SOUTH, '500.00')),
  '发票/d.txt': invoiceText(invoice(4, '2024年03月09日', NORTH, '80.20')),
  '发票/e.txt': invoiceText(invoice(5, '2023年03月09日', SOUTH, '9.00')),
  '其他/f.txt': '随手记\n买纸，寄快递。',
};

/** Waits for the fields, and gives ways to look at them. */
async function ready(app) {
  const totals = (view) => app.call('fields.totals', { query: { ...ALL, ...view } });
  const found = () =>
    app.until(async () => !(await app.call('jobs.list')).length && !(await totals()).isPartial);
  await found();
  return {
    ...app,
    totals,
    found,
    names: async (view) =>
      (await app.listWithFields({ ...ALL, ...view })).map(({ name }) => name[0]).join(''),
    fieldsOf: async (name) =>
      (await found(), await app.listWithFields(ALL)).find((row) => row.name === name).fields,
    correct: async (name, typed) => app.call('fields.correct', { documentId: await app.idOf(name), typed }),
  };
}

it('finds March’s invoices from one seller by filters, and adds them up', async () => {
  const app = await ready(await withSorted(INVOICES));
  const march = { date: '2024-03', party: SOUTH, sort: 'date' };
  expect(await app.names(march)).toBe('ab');
  expect(await app.totals(march)).toEqual({
    sums: [{ cents: 120010, currency: 'CNY', documents: 2 }],
    copies: 0,
    missing: 0,
    isPartial: false,
  });
  expect(await app.names({ date: '2024', party: '南山', sort: 'amount' })).toBe('bca');
  expect(await app.names({ least: 7010, most: 50000, sort: 'amount', descending: true })).toBe('cdb');
  expect(await app.names({ party: '%' })).toBe('');
  // What has no such field comes last either way, and names are in the order of their pinyin.
  expect(await app.names({ sort: 'date' })).toBe('eadbcf');
  expect(await app.names({ sort: 'date', descending: true })).toBe('cbdaef');
  expect(await app.names({ sort: 'parties' })).toMatch(/^d....f$/);

  const { dates, parties } = await app.call('fields.facets', { query: { ...ALL, ...march } });
  const counts = (facets) => facets.map(({ value, documents }) => `${value} ${documents}`);
  expect(counts(dates)).toEqual(['2024 3', '2024-03 2', '2024-04 1', '2023 1', '2023-03 1']);
  expect(counts(parties)).toEqual([`${BUYER} 3`, `${SOUTH} 2`, `${NORTH} 1`]);
});

it('counts an invoice once in whatever forms it is kept, equal payments each, and each currency apart', async () => {
  const bill = invoice(1, '2024年03月05日', SOUTH, '100.00');
  const receipt = (date) => `收据\n合同编号：HT-1\n日期：${date}\n金额：10元`;
  const app = await ready(
    await withSorted({
      '甲/a.txt': invoiceText(bill),
      '甲/b.ofd': ofd([[['电子发票', 9, 9]]], { 'Doc_0/Attachs/a.xml': invoiceXml(bill) }),
      '甲/c.eml': `Date: 2 Apr 2024 10:00\nSubject: claim\n\n${invoiceText(bill)}`,
      '甲/d.txt': receipt('2024-01-01'),
      '甲/e.txt': receipt('2024-02-01'),
      '甲/f.txt': 'Receipt\nTotal: $5.00',
      '乙/f copy.txt': 'Receipt\nTotal: $5.00',
    }),
  );
  await app.run('library.add', {
    path: join(folderOf({ 't.csv': '摘要,类别,金额\n午餐,甲,0.10\n午餐,甲,0.10\n打车,乙,0.20' }), 't.csv'),
    choice: { textColumns: ['摘要'], labelColumn: '类别' },
  });
  await app.found();
  expect(await app.totals()).toMatchObject({
    sums: [
      { cents: 12040, currency: 'CNY', documents: 6 },
      { cents: 500, currency: 'USD', documents: 1 },
    ],
    copies: 3,
  });
});

it('leaves copies and missing files out of the sum, and out of an export’s amounts', async () => {
  const app = await ready(await withSorted({ ...INVOICES, '其他/g.txt': `报销\n${INVOICES['发票/a.txt']}` }));
  fs.rmSync(join(app.path, '发票/c.txt'));
  fs.writeFileSync(join(app.path, '发票/h.txt'), invoiceText(invoice(3, '2024年04月01日', SOUTH, '600.00')));
  await app.rescan();
  await app.found();
  expect(await app.totals()).toMatchObject({ sums: [{ cents: 188930 }], copies: 1, missing: 1 });

  const query = { ...ALL, sort: 'name' };
  const { base64 } = await app.call('documents.export', { query, format: 'csv', language: 'en' });
  const [headers, ...rows] = Buffer.from(base64, 'base64')
    .toString()
    .split('\r\n')
    .map((line) => line.split(','));
  const column = (header) => rows.map((cells) => cells[headers.indexOf(header)]).filter(Boolean);
  expect(column('Amount').reduce((sum, cell) => sum + Math.round(100 * cell), 0)).toBe(188930);
  expect(column('Amount not counted')).toEqual(['500', '1130']);
  expect(column('Not counted because')).toEqual(['File is missing', 'Copy of a row above']);
});

it('keeps a correction through an edit, a move and a restart, and undoes it', async () => {
  const app = await ready(await withSorted(INVOICES));
  const before = await app.fieldsOf('a.txt');
  expect(await app.names({ date: '2024-03', sort: 'date' })).toBe('adb');
  await app.correct('a.txt', { date: '2024年3月30日', amount: '1.2万', number: '' });
  expect(await app.names({ date: '2024-03', sort: 'date' })).toBe('dba');
  const corrected = {
    ...before,
    date: '2024-03-30',
    amount: { cents: 1200000, currency: 'CNY' },
    number: undefined,
  };
  expect(await app.fieldsOf('a.txt')).toEqual(corrected);
  await app.correct('a.txt', { amount: null, parties: ' 甲(北京)公司；乙 ' });
  expect(await app.fieldsOf('a.txt')).toEqual({
    ...corrected,
    amount: before.amount,
    parties: ['甲（北京）公司', '乙'],
  });
  await app.call('library.undo');
  expect(await app.fieldsOf('a.txt')).toEqual(corrected);
  await expect(app.correct('a.txt', { date: '03/04/2024' })).rejects.toMatchObject({
    failure: { code: 'bad-date' },
  });
  await expect(app.correct('a.txt', { amount: '很多' })).rejects.toMatchObject({
    failure: { code: 'bad-amount' },
  });

  // A removal takes what was found off the disk, and its undo finds it again.
  const documentId = await app.idOf('a.txt');
  await app.call('documents.remove', { ids: [documentId] });
  await app.found();
  expect((await app.call('fields.of', { documentId })).found).toEqual({});
  await app.call('library.undo');
  expect(await app.fieldsOf('a.txt')).toEqual(corrected);

  fs.writeFileSync(join(app.path, '发票/a.txt'), invoiceText(invoice(9, '2024年01月01日', NORTH, '1.00')));
  await app.rescan();
  fs.renameSync(join(app.path, '发票/a.txt'), join(app.path, '其他/z.txt'));
  await app.rescan();
  await app.close();
  const again = await ready(openService(app.dataFolder));
  expect(await again.fieldsOf('z.txt')).toEqual({ ...corrected, parties: [NORTH, BUYER] });
});

it('files by a corrected date, keeps the correction with the filed file, and registers later ones', async () => {
  const app = await ready(await trained(sortedFiles()));
  const inbox = folderOf({ 'a.txt': `${CONTRACT}\n合同金额：300元\n签订日期：2023年5月5日` });
  const { sourceId: batchId } = await app.run('batches.classify', { path: inbox });
  await app.call('documents.label', { ids: [await app.idOf('a.txt')], name: '合同协议' });
  await app.correct('a.txt', { date: '2021-02-03' });
  const { planId, steps } = await app.call('filings.plan', {
    batchId,
    into: app.path,
    layout: '{class}/{year}',
  });
  expect(steps[0].date).toEqual({ year: 2021, month: 2, day: 3, source: 'person' });
  await app.run('filings.apply', { planId, move: true });
  await app.idle();
  await app.rescan();
  expect(filesIn(app.path)).toHaveProperty(['合同协议/2021/a.txt']);
  expect((await app.fieldsOf('a.txt')).date).toBe('2021-02-03');

  await app.correct('a.txt', { title: '=办公桌合同', amount: '350.50' });
  const { base64 } = await app.call('filings.register', {
    filingId: (await app.overview()).filings[0].id,
    format: 'csv',
  });
  expect(Buffer.from(base64, 'base64').toString()).toMatch(
    /\n1,"'=办公桌合同",[^,]*,2021-02-03,.*,350\.5,CNY,/,
  );
});

it('takes an undone correction from a copy that came since, and keeps one for a file that goes to another source', async () => {
  const app = await ready(await withSorted(INVOICES));
  const [first, second] = [
    folderOf({ 'x.txt': '便条\n内容。', '甲/k.txt': '甲' }),
    folderOf({ '甲/m.txt': '乙' }),
  ];
  for (const path of [first, second]) await app.run('library.add', { path });
  await app.correct('x.txt', { title: '借条' });
  fs.renameSync(join(first, 'x.txt'), join(second, 'x.txt'));
  for (const path of [first, second, first]) await app.run('library.add', { path });
  expect((await app.listWithFields(ALL)).filter(({ name }) => name === 'x.txt')).toMatchObject([
    { fields: { title: '借条' }, missing: false },
  ]);

  await app.correct('a.txt', { title: '错的' });
  await app.run('library.add', { path: folderOf({ '发票/y.txt': INVOICES['发票/a.txt'] }) });
  expect((await app.fieldsOf('y.txt')).title).toBe('错的');
  await app.call('library.undo');
  expect((await app.fieldsOf('y.txt')).title).toBe('电子发票（普通发票）');
});

it('finds fields in a released library, and again when their version is raised or their drive is back', async () => {
  const released = await ready(await openReleased(4));
  const rows = await released.listWithFields(ALL);
  expect(rows.filter(({ fields }) => fields.title).length).toBeGreaterThan(0);

  const app = await ready(await withSorted(INVOICES));
  await app.close();
  async function reopen(sql) {
    const database = new DatabaseSync(app.libraryPath);
    database.exec(sql);
    database.close();
    const opened = await ready(openService(app.dataFolder));
    const amounts = [await opened.fieldsOf('a.txt'), await opened.fieldsOf('b.xml')].map(
      ({ amount }) => amount?.cents,
    );
    await opened.close();
    return amounts;
  }
  fs.renameSync(app.path, `${app.path}-away`);
  expect(await reopen('UPDATE fields SET version = 0, found = NULL')).toEqual([113000, 7010]);
  expect(await reopen('UPDATE fields SET version = 0, found = NULL, stated = NULL')).toEqual([
    113000,
    undefined,
  ]);
  fs.renameSync(`${app.path}-away`, app.path);
  expect(await reopen('')).toEqual([113000, 7010]);
});
