// What people do to their files between two rescans, and what the library must then say.
import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { fileOf, folderOf } from '../../support/files';
import { changesIn, LINE, shown, TEXTS } from '../../support/record';
import { openService, withSorted } from '../../support/service';

const PICTURE = fs.readFileSync(new URL('../../fixtures/scan.jpg', import.meta.url));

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
      { id: ids[0], path: first.at('a/1.txt'), sheet: null, row: null, label: 'x' },
      { id: ids[3], path, sheet: null, row: 2, label: 'b' },
    ]),
  );
  await app.call('documents.restore', { ids: [ids[0], ids[2], ids[3]] });
  await app.idle();
  expect((await app.list({ in: 'library' })).map((row) => `${shown(row)}: ${row.excerpt}`)).toEqual([
    'moved.txt x confirmed: one',
    'rows.csv b: four',
    'rows.csv b: five',
  ]);
  expect(await app.call('documents.removed')).toMatchObject([{ id: ids[1] }, { id: ids[2] }]);
});
