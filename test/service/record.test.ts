// What people do to their files between two rescans, and what the library must then say.
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CONTRACT, fileOf, folderOf, sortedFiles, unsortedFiles } from '../support/files';
import { pdf, zip } from '../support/formats';
import { AUTO, openService, trained, withSorted } from '../support/service';

/** Unrelated texts of ordinary length. */
const TEXTS = Object.values(sortedFiles(0, 2));
const LINE = '\n补充：以上内容已经部门负责人核对。';
const PICTURE = fs.readFileSync(new URL('../fixtures/scan.jpg', import.meta.url));

const changesIn = (outcome) => Object.fromEntries(Object.entries(outcome).filter(([, count]) => count));
const shown = ({ name, label, confirmed, missing }) =>
  `${name} ${label}${confirmed ? ' confirmed' : ''}${missing ? ' missing' : ''}`;

async function sorted(files) {
  const app = await withSorted(files);
  const at = (name) => join(app.path, name);
  return {
    ...app,
    at,
    label: async (name, to) => app.call('documents.label', { ids: [await app.idOf(name)], name: to }),
    move: (from, to) => fs.renameSync(at(from), at(to)),
    write: (name, text) => fs.writeFileSync(at(name), text),
    rescan: async () => changesIn(await app.rescan()),
    shown: async () => (await app.list({ in: 'library' })).map(shown).sort(),
  };
}

describe('a file’s label', () => {
  it('follows its bytes, and does not go to an unrelated file of its old name', async () => {
    const app = await sorted({ 'a/report.txt': TEXTS[0] });
    await app.label('report.txt', 'x');
    app.move('a/report.txt', 'a/report_old.txt');
    app.write('a/report.txt', TEXTS[1]);
    expect(await app.rescan()).toEqual({ added: 1, moved: 1 });
    expect(await app.shown()).toEqual(['report.txt a', 'report_old.txt x confirmed']);
  });

  it('waits with the missing document when an unrelated file replaces it', async () => {
    const app = await sorted({ 'a/report.txt': TEXTS[0] });
    await app.label('report.txt', 'x');
    app.write('a/report.txt', TEXTS[1]);
    expect(await app.rescan()).toEqual({ added: 1, missing: 1 });
    expect(await app.shown()).toEqual(['report.txt a', 'report.txt x confirmed missing']);
    app.write('a/found.txt', TEXTS[0]);
    expect(await app.rescan()).toEqual({ returned: 1 });
    expect(await app.shown()).toEqual(['found.txt x confirmed', 'report.txt a']);
  });

  it('stays with its file when files of one size and time are renumbered', async () => {
    const app = await sorted({ 'a/01.txt': 'first', 'a/02.txt': 'other', 'a/03.txt': 'third' });
    for (const n of '123') fs.utimesSync(app.at(`a/0${n}.txt`), 1000, 1000);
    await app.rescan();
    for (const n of '123') await app.label(`0${n}.txt`, `was ${n}`);
    for (const n of [3, 2, 1]) app.move(`a/0${n}.txt`, `a/0${n + 1}.txt`);
    app.write('a/01.txt', 'newer');
    expect(await app.rescan()).toEqual({ added: 1, moved: 3 });
    expect(await app.labels()).toEqual({
      '01.txt': 'a',
      '02.txt': 'was 1',
      '03.txt': 'was 2',
      '04.txt': 'was 3',
    });
  });

  it.each([
    ['a/plan copy.txt', 'plan copy.txt x confirmed'],
    ['b/plan copy.txt', 'plan copy.txt b'],
  ])('survives a copy to %s and then an edit', async (copy, expected) => {
    const app = await sorted({ 'a/plan.txt': TEXTS[0], 'b/': '' });
    await app.label('plan.txt', 'x');
    app.write(copy, TEXTS[0]);
    app.write('a/plan.txt', TEXTS[0] + LINE);
    await app.rescan();
    expect(await app.shown()).toEqual([expected, 'plan.txt x confirmed']);
  });

  it('survives the renaming of an unread scan, and a move to the top folder', async () => {
    const app = await sorted({ 'a/scan.jpg': PICTURE, 'a/note.txt': TEXTS[0], 'a/other.txt': TEXTS[1] });
    for (const name of ['scan.jpg', 'note.txt']) await app.label(name, 'x');
    app.move('a/scan.jpg', 'a/发票.jpg');
    app.move('a/note.txt', 'note.txt');
    expect(await app.rescan()).toEqual({ moved: 2 });
    expect(await app.shown()).toEqual(['note.txt x confirmed', 'other.txt a', '发票.jpg x confirmed']);
  });

  it('does not go to another unread scan of the same name, nor from one empty file to another', async () => {
    const app = await sorted({ 'a/scan.jpg': PICTURE, 'a/empty.txt': '' });
    for (const name of ['scan.jpg', 'empty.txt']) await app.label(name, 'x');
    app.write('a/scan.jpg', Buffer.concat([PICTURE, Buffer.from('another')]));
    app.write('a/new.txt', '');
    await app.rescan();
    expect(await app.shown()).toEqual([
      'empty.txt x confirmed',
      'new.txt a',
      'scan.jpg a',
      'scan.jpg x confirmed missing',
    ]);
  });
});

describe('a table', () => {
  const ROWS = [
    ['物流', '快递三天没有更新，客服也联系不上'],
    ['物流', '包裹外箱破损，里面少了一件商品'],
    ['退款', '申请退款一周了还没有到帐，请尽快处理'],
    ['退款', '重复扣款两次，要求退回多扣的金额'],
  ];
  const csv = (rows) => rows.map((cells) => `${cells.join()}\n`).join('');
  const rowsOf = async (app) =>
    (await app.list({ in: 'library', sort: 'name' })).map((row) => shown({ ...row, name: row.excerpt }));

  async function table(rows, choice) {
    const app = openService();
    const path = fileOf('rows.csv', csv(rows));
    expect(await app.run('library.add', { path, choice })).toMatchObject({ state: 'done' });
    const save = async (rows) => {
      fs.writeFileSync(path, csv(rows));
      const { outcome, failure } = await app.run('library.add', { path });
      return failure?.code ?? changesIn(outcome);
    };
    return { ...app, path, save };
  }

  it('keeps a row and its label when a typo is corrected, and gives it to no other row', async () => {
    const app = await table([['类别', '内容'], ...ROWS]);
    const ids = (await app.list({ in: 'library' })).map(({ id }) => id);
    await app.call('documents.label', { ids: ids.slice(2), name: '急' });
    const corrected = ['退款', ROWS[2][1].replace('帐', '账')];
    const another = ['退款', '发票抬头写错了，需要重新开具'];
    expect(await app.save([['类别', '内容'], ROWS[0], ROWS[1], corrected, another])).toEqual({
      added: 1,
      changed: 1,
      missing: 1,
    });
    expect((await rowsOf(app)).slice(2)).toEqual([
      `${corrected[1]} 急 confirmed`,
      `${ROWS[3][1]} 急 confirmed missing`,
      `${another[1]} 退款`,
    ]);
  });

  it.each([
    ['headers', [['类别', '内容']], { headerRow: 1, labelColumn: '#1', textColumns: ['#2'] }],
    ['no header', [], undefined],
  ])('with %s is read as before after a column and a title are inserted', async (_, header, choice) => {
    const app = await table([...header, ...ROWS], choice);
    const before = await rowsOf(app);
    const widened = [
      ...header.map((cells) => ['编号', ...cells]),
      ...ROWS.map((cells, i) => [101 + i, ...cells]),
    ];
    const outcome = await app.save([...header.map(() => ['三月投诉汇总', '', '']), ...widened]);
    // With no header to go by, refusing is right too.
    expect(header.length ? [{}] : [{}, 'columns-moved']).toContainEqual(outcome);
    expect(await rowsOf(app)).toEqual(before);
    expect((await app.overview()).classes.map(({ name }) => name)).toEqual(['退款', '物流']);
  });

  it('is relinked only to a table that has its rows', async () => {
    const app = await table([['类别', '内容'], ...ROWS]);
    const [[{ id: sourceId }], before] = [(await app.overview()).sources, await rowsOf(app)];
    const unrelated = fileOf('rows.csv', '类别,内容\n体育,主队加时赛获胜\n财经,央行下调存款利率\n');
    await expect(app.call('library.relink', { sourceId, path: unrelated })).rejects.toMatchObject({
      failure: { code: 'not-the-source' },
    });
    const moved = fileOf('renamed.csv', csv([['类别', '内容'], ...ROWS]));
    expect(await app.run('library.relink', { sourceId, path: moved })).toMatchObject({ state: 'done' });
    expect(await rowsOf(app)).toEqual(before);
    expect(Object.keys(await app.labels())).toEqual(['renamed.csv']);
  });
});

describe('a class', () => {
  const FILES = { 'B/1.txt': 'one', 'C/2.txt': 'two' };

  it('that was deleted stays so only for the sources that had it', async () => {
    const app = await sorted(FILES);
    await app.call('classes.delete', { classId: await app.classId('C') });
    await app.run('library.add', { path: fileOf('rows.csv', 'label,text\nC,three\nB,four\nC,five\n') });
    app.write('C/6.txt', 'six');
    await app.rescan();
    expect((await app.overview()).classes).toMatchObject([
      { name: 'B', documents: 2 },
      { name: 'C', documents: 2 },
    ]);
    expect(await app.labels({ status: 'unlabelled' })).toEqual({ '2.txt': null, '6.txt': null });
  });

  it('that was deleted takes its folder back when it is made again', async () => {
    const app = await sorted(FILES);
    await app.call('classes.delete', { classId: await app.classId('C') });
    await app.call('classes.create', { name: 'C' });
    expect(await app.labels()).toEqual({ '1.txt': 'B', '2.txt': 'C' });
  });

  it.each(['merge', 'delete'])('gets the files added to its folder when its %s is undone', async (edit) => {
    const app = await sorted(FILES);
    await app.call(`classes.${edit}`, { classId: await app.classId('C'), intoId: await app.classId('B') });
    app.write('C/3.txt', 'three');
    await app.rescan();
    await app.run('library.add', { path: folderOf({ 'C/4.txt': 'four' }) });
    expect((await app.labels())['3.txt']).toBe(edit === 'merge' ? 'B' : null);
    await app.call('library.undo');
    expect(await app.labels()).toEqual({ '1.txt': 'B', '2.txt': 'C', '3.txt': 'C', '4.txt': 'C' });
    expect((await app.overview()).classes.map(({ name }) => name)).toEqual(['B', 'C']);
  });

  it('is taken from later copies too when its labelling is undone', async () => {
    const app = await sorted(FILES);
    await app.label('1.txt', 'x');
    app.write('B/copy.txt', 'one');
    await app.rescan();
    await app.call('library.undo');
    expect(await app.shown()).toEqual(['1.txt B', '2.txt C', 'copy.txt B']);
  });
});

describe('counts', () => {
  it('include the copies that an edit reaches, and the files that a rescan drops', async () => {
    const copies = Object.fromEntries(Array.from({ length: 16 }, (_, n) => [`a/${n}.txt`, 'the same']));
    const app = await sorted({ ...copies, 'a/empty.txt': '' });
    const ids = [await app.idOf('0.txt')];
    expect(await app.call('documents.confirm', { ids })).toBe(16);
    expect(await app.call('documents.label', { ids, name: 'x' })).toBe(16);
    expect(await app.call('documents.remove', { ids })).toBe(1);
    fs.rmSync(app.at('a/empty.txt'));
    expect(await app.rescan()).toEqual({ dropped: 1 });
  });
});

it('lists removed files and rows, and brings them back with their labels after a restart', async () => {
  const first = await sorted({ 'a/1.txt': 'one', 'a/2.txt': 'two', 'a/3.txt': 'three' });
  const path = fileOf('rows.csv', 'label,text\nb,four\nb,five\n');
  await first.run('library.add', { path });
  await first.label('1.txt', 'x');
  const ids = await Promise.all(['1.txt', '2.txt', '3.txt', 'rows.csv'].map((name) => first.idOf(name)));
  await first.call('documents.remove', { ids });
  await first.close();
  first.move('a/1.txt', 'a/moved.txt');
  fs.rmSync(first.at('a/3.txt'));

  const app = openService(first.dataFolder);
  expect(await app.overview()).toMatchObject({ documents: 1, removed: 4 });
  expect(await app.call('documents.removed')).toEqual(
    expect.arrayContaining([
      { id: ids[0], path: first.at('a/1.txt'), row: null, label: 'x' },
      { id: ids[3], path, row: 2, label: 'b' },
    ]),
  );
  await app.call('documents.restore', { ids: [ids[0], ids[2], ids[3]] });
  await app.idle();
  expect((await app.list({ in: 'library' })).map((row) => `${shown(row)}: ${row.excerpt}`)).toEqual([
    'moved.txt x confirmed: one',
    'rows.csv b: four',
    'rows.csv b: five',
  ]);
  expect(await app.call('documents.removed')).toMatchObject([{ id: ids[1] }]);
});

describe('a batch’s document', () => {
  async function batch(files) {
    const app = await trained();
    const [inbox, archive] = [folderOf(files), folderOf()];
    const rescan = async () => changesIn((await app.run('batches.classify', { path: inbox })).outcome);
    await rescan();
    const [{ id: batchId }] = (await app.overview()).batches;
    const inTab = (status) => app.list({ in: 'batch', batchId, status });
    const find = async (name) => {
      for (const status of ['filed', 'confirmed', 'sure', 'unsure', 'unreadable']) {
        const row = (await inTab(status)).find((row) => row.name === name);
        if (row) return { ...row, status };
      }
    };
    const label = async (name, to) => app.call('documents.label', { ids: [(await find(name)).id], name: to });
    async function file(move, into = archive) {
      const { planId } = await app.call('filings.plan', { batchId, into });
      expect(await app.run('filings.apply', { planId, move })).toMatchObject({ state: 'done' });
      await app.idle();
    }
    return { ...app, inbox, archive, batchId, rescan, inTab, find, label, file };
  }

  it('stays confirmed, with no missing twin, when a line is appended', async () => {
    const app = await batch({ 'a.txt': CONTRACT });
    await app.label('a.txt', '行政通知');
    fs.appendFileSync(join(app.inbox, 'a.txt'), LINE);
    expect(await app.rescan()).toEqual({ changed: 1 });
    expect((await app.inTab('confirmed')).map(shown)).toEqual(['a.txt 行政通知 confirmed']);
    await app.file(false);
    expect(fs.readFileSync(join(app.archive, '行政通知/a.txt'), 'utf8')).toBe(CONTRACT + LINE);
  });

  it('is not filed because a file with the same text is', async () => {
    const notice = 'The office will be closed on Monday for the repair of the lifts.';
    const body = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body><w:p><w:r><w:t>${notice}</w:t></w:r></w:p></w:body></w:document>`;
    const mail = (attachment) =>
      `From: a@example.com\nSubject: Invoice\nMIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=b\n\n--b\nContent-Type: text/plain\n\nAttached.\n--b\nContent-Type: application/octet-stream\nContent-Disposition: attachment; filename=a.bin\nContent-Transfer-Encoding: base64\n\n${attachment}\n--b--\n`;
    const app = await batch({ 'notice.docx': zip({ 'word/document.xml': body }), 'first.eml': mail('AAEC') });
    for (const name of ['notice.docx', 'first.eml']) await app.label(name, '合同协议');
    await app.file(true);
    fs.writeFileSync(join(app.inbox, 'notice.pdf'), pdf(notice));
    fs.writeFileSync(join(app.inbox, 'second.eml'), mail('AAED'));
    expect(await app.rescan()).toEqual({ added: 2 });
    expect((await app.inTab('filed')).map(({ name }) => name)).toEqual(['first.eml', 'notice.docx']);
    expect(await app.find('notice.pdf')).toMatchObject({ status: 'confirmed' });
    await app.label('second.eml', '合同协议');
    await app.file(true);
    expect(fs.readdirSync(app.inbox)).toEqual([]);
    expect(await app.inTab('filed')).toHaveLength(4);
  });

  it('is filed only while its bytes lie where they were put', async () => {
    const names = ['deleted.txt', 'edited.txt', 'replaced.txt', 'touched.txt'];
    const app = await batch(Object.fromEntries(names.map((name, i) => [name, TEXTS[i]])));
    for (const name of names) await app.label(name, 'x');
    await app.file(false);
    const at = (name) => join(app.archive, 'x', name);
    fs.rmSync(at('deleted.txt'));
    fs.appendFileSync(at('edited.txt'), LINE);
    fs.writeFileSync(at('replaced.txt'), CONTRACT);
    fs.utimesSync(at('touched.txt'), 1000, 1000);
    expect((await app.inTab('filed')).map(({ name }) => name)).toEqual(['touched.txt']);
    expect((await app.overview()).batches).toMatchObject([{ counts: { filed: 1, confirmed: 3 } }]);
    expect(await app.call('documents.text', { documentId: (await app.find('edited.txt')).id })).toMatchObject(
      {
        filedTo: null,
      },
    );

    fs.writeFileSync(at('deleted.txt'), TEXTS[0]);
    await app.call('documents.checkFiled');
    expect((await app.overview()).batches).toMatchObject([{ counts: { filed: 2, confirmed: 2 } }]);
  });

  it('keeps the model’s own answer after it is corrected and filed', async () => {
    const app = await batch({ 'a.txt': CONTRACT });
    const { predicted, confidence } = await app.find('a.txt');
    await app.label('a.txt', '我的类');
    await app.file(true);
    expect(await app.find('a.txt')).toMatchObject({
      status: 'filed',
      label: '我的类',
      predicted,
      confidence,
    });
    const { base64 } = await app.call('batches.export', { batchId: app.batchId, format: 'csv' });
    // The model's confidence is not passed off as that of the person's class.
    expect(Buffer.from(base64, 'base64').toString()).toMatch(
      new RegExp(`model_label,model_confidence\r\n.*,filed,我的类,,,${predicted},[01]`),
    );
  });

  it('that a filing moved out of a sorted folder stays filed through a rescan', async () => {
    const app = await trained({ ...sortedFiles(), 'loose.txt': CONTRACT });
    await app.idle();
    const [{ id: batchId }] = (await app.overview()).batches;
    const { planId } = await app.call('filings.plan', { batchId, into: folderOf() });
    await app.run('filings.apply', { planId, move: true });
    expect(changesIn(await app.rescan())).toEqual({});
    expect(await app.overview()).toMatchObject({
      counts: { missing: 0 },
      batches: [{ counts: { filed: 1 } }],
    });
  });

  it('brings no new label when it is filed into the training folder after training', async () => {
    const files = Object.entries(unsortedFiles()).slice(0, 2);
    const app = await batch(Object.fromEntries(files));
    for (const [name] of files) await app.label(name, '行政通知');
    await app.run('models.train', AUTO);
    await app.file(true, app.path);
    expect(await app.overview()).toMatchObject({ documents: 146, newLabels: 0, counts: { confirmed: 2 } });
  });
});
