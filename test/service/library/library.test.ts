import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CONTRACT, filesIn, folderOf } from '../../support/files';
import { AUTO, openService, trained, withSorted } from '../../support/service';

const FILES = {
  '合同/租赁10.txt': '甲方向乙方租赁\n房屋，期限三年。',
  '合同/租赁9.md': 'The Contractor shall pay ＡＢＣ Ltd. 中。国',
  '纪要/安全.txt': '會議紀要：中国区安全检查',
  '纪要/空.txt': '',
  '通知/部门.txt': '各部门：art 展览',
};

const exactly = async (app, search) =>
  (await app.list({ in: 'library', search }))
    .flatMap(({ name, match }) => (match === 'exact' ? name : []))
    .sort();

describe('search', () => {
  it('finds any Chinese or English text or name, and says where', async () => {
    const app = await withSorted(FILES);
    await app.idle();
    const found = async (search) => exactly(app, search);
    expect(await found('甲')).toEqual(['租赁10.txt']);
    expect(await found('中国')).toEqual(['安全.txt']);
    expect(await found('赁房')).toEqual(['租赁10.txt']);
    expect(await found('会议纪要')).toEqual(['安全.txt']);
    expect(await found('房屋,期限')).toEqual(['租赁10.txt']);
    expect(await found('CONTRACT abc')).toEqual(['租赁9.md']);
    expect(await found('"contract"')).toEqual([]);
    expect(await found('租赁')).toEqual(['租赁10.txt', '租赁9.md']);
    expect(await found('租赁 三年')).toEqual(['租赁10.txt']);
    for (const odd of ['NEAR(', '" OR "', "'; --z", 'tokens:*x']) expect(await found(odd)).toEqual([]);
    for (const sign of ['%', '?', '。']) expect(await found(sign)).toEqual([]);
    expect(await app.list({ in: 'library', search: '"' })).toHaveLength(5);

    const [row] = await app.list({ in: 'library', search: '会议 安全' });
    const marked = (text, hits) => hits.map(({ start, end }) => text.slice(start, end));
    expect([marked(row.name, row.hits.name), marked(row.excerpt, row.hits.excerpt)]).toEqual([
      ['安全'],
      ['會議', '安全'],
    ]);
    const { text, hits } = await app.call('documents.text', {
      documentId: await app.idOf('租赁10.txt'),
      search: '租赁房屋',
    });
    expect(marked(text, hits)).toEqual(['租赁\n房屋']);
  });

  it('tells C++ from C, and finds a per cent sign', async () => {
    const app = await withSorted({
      '技术/1.txt': '招聘C++工程师',
      '技术/2.txt': '维生素 C，每日5克',
      '技术/C# 入门.txt': '入门',
      '财务/4.txt': '增长５％，附件c',
    });
    await app.idle();
    const found = (search) => exactly(app, search);
    expect(await Promise.all(['C++', 'c#', '%', '5%', '5'].map(found))).toEqual([
      ['1.txt'],
      ['C# 入门.txt'],
      ['4.txt'],
      ['4.txt'],
      ['2.txt', '4.txt'],
    ]);
    const { text, hits } = await app.call('documents.text', {
      documentId: await app.idOf('1.txt'),
      search: 'c++',
    });
    expect(hits.map(({ start, end }) => text.slice(start, end))).toEqual(['C++']);
  });

  it('filters, and sorts by pinyin and by number', async () => {
    const app = await withSorted(FILES);
    const names = async (query) => Object.keys(await app.labels(query));
    expect(await names({ sort: 'name' })).toEqual([
      '安全.txt',
      '部门.txt',
      '空.txt',
      '租赁9.md',
      '租赁10.txt',
    ]);
    expect(await names({ sort: 'name', descending: true, classId: await app.classId('合同') })).toEqual([
      '租赁10.txt',
      '租赁9.md',
    ]);
    expect([await names({ type: 'md' }), await names({ status: 'unreadable' })]).toEqual([
      ['租赁9.md'],
      ['空.txt'],
    ]);
    expect(Object.values(await app.labels({ sort: 'class', descending: true }))).toEqual([
      '通知',
      '纪要',
      '纪要',
      '合同',
      '合同',
    ]);
    const ids = await app.call('documents.ids', { query: { in: 'library', sort: 'name' }, from: 1, to: 3 });
    expect(ids).toEqual([await app.idOf('部门.txt'), await app.idOf('空.txt')]);
  });
});

describe('edits', () => {
  it('can all be undone, in reverse order, and touch no file', async () => {
    const app = await trained(FILES);
    const state = async () => {
      await app.idle();
      const { classes, newLabels } = await app.overview();
      return {
        classes,
        newLabels,
        rows: await app.list({ in: 'library' }),
        found: await app.labels({ search: '甲方' }),
      };
    };
    const [lease, safety] = [await app.idOf('租赁10.txt'), await app.idOf('安全.txt')];
    const [contracts, minutes, notices] = [
      await app.classId('合同'),
      await app.classId('纪要'),
      await app.classId('通知'),
    ];
    const states = [];
    for (const [name, input] of [
      ['classes.create', { name: "it's new" }],
      ['documents.label', { ids: [lease, safety], name: '另一类' }],
      ['classes.rename', { classId: contracts, name: '协议' }],
      ['classes.merge', { classId: notices, intoId: contracts }],
      ['classes.delete', { classId: minutes }],
      ['documents.label', { ids: [safety], name: null }],
      ['documents.remove', { ids: [lease, safety] }],
    ]) {
      states.push(await state());
      await app.call(name, input);
      expect(await state()).not.toEqual(states.at(-1));
    }
    expect(await app.labels()).toEqual({ '租赁9.md': '协议', '部门.txt': '协议', '空.txt': null });
    while (states.length) {
      await app.call('library.undo');
      expect(await state()).toEqual(states.pop());
    }
    expect((await app.overview()).lastEdit).toBeNull();
    expect(filesIn(app.path)).toEqual(FILES);
  });

  it('refuse a second class of one name, and leave nothing half done', async () => {
    const app = await withSorted({ 'Tax/a.txt': 'one', 'b/b.txt': 'two' });
    await expect(
      app.call('classes.rename', { classId: await app.classId('b'), name: ' ｔａｘ' }),
    ).rejects.toThrow(/already a class/);
    await expect(app.call('classes.create', { name: ' ' })).rejects.toThrow(/not understood/);
    await app.call('classes.rename', { classId: await app.classId('Tax'), name: 'TAX' });
    expect(await app.labels()).toEqual({ 'a.txt': 'TAX', 'b.txt': 'b' });
  });

  it('leave no trace of a removed text on the disk', async () => {
    const app = await withSorted({ 'a/1.txt': 'qzxsecretword here', 'a/2.txt': 'other' });
    await app.idle();
    await app.call('documents.remove', { ids: [await app.idOf('1.txt')] });
    const isOnDisk = () =>
      readdirSync(app.dataFolder).some((name) =>
        readFileSync(join(app.dataFolder, name)).includes('zxsecretword'),
      );
    expect(isOnDisk()).toBe(true);
    await app.until(() => !isOnDisk());
    await app.rescan();
    expect(await app.labels()).toEqual({ '2.txt': 'a' });
  });
});

it('opens a document, but only shows a program in its folder', async () => {
  const app = await withSorted({ 'a/1.txt': 'one', 'a/run.bat': 'echo' });
  for (const [name, inFolder] of [
    ['1.txt', false],
    ['run.bat', true],
  ]) {
    const shown = once(app.events, 'show');
    await app.call('documents.show', { documentId: await app.idOf(name), inFolder: false });
    expect(await shown).toEqual([{ type: 'show', path: join(app.path, 'a', name), inFolder }]);
  }
});

describe('libraries', () => {
  it('are kept apart, and the last one opens next time', async () => {
    const first = await withSorted(FILES);
    const other = join(folderOf(), '档案.guileidb');
    await expect(first.call('library.open', { path: other, create: false })).rejects.toThrow(
      /does not exist/,
    );
    await first.call('library.open', { path: other.replace('.guileidb', ''), create: true });
    await expect(first.call('library.open', { path: first.libraryPath, create: true })).rejects.toThrow(
      /exists already/,
    );
    await first.close();

    const app = openService(first.dataFolder, null);
    expect(await app.overview()).toMatchObject({ path: other, documents: 0, recent: [first.libraryPath] });
    await app.close();
    rmSync(other);
    expect(await openService(first.dataFolder, null).overview()).toMatchObject({
      path: first.libraryPath,
      documents: 5,
    });
  });

  it('back up to one file that has the models too', async () => {
    const app = await trained();
    const folder = folderOf();
    expect(await app.run('library.backUp', { path: join(folder, 'backup') })).toMatchObject({
      state: 'done',
    });
    expect(readdirSync(folder)).toEqual(['backup.guileidb']);
    const [labels, decision] = [
      await app.labels(),
      await app.call('explanations.pasted', { text: CONTRACT }),
    ];
    await app.close();
    rmSync(app.dataFolder, { recursive: true });

    const restored = openService(folderOf(), join(folder, 'backup.guileidb'));
    expect(await restored.labels()).toEqual(labels);
    expect(await restored.call('explanations.pasted', { text: CONTRACT })).toEqual(decision);
  });
});

it('renames, exports, imports and deletes models', async () => {
  const app = await trained();
  const folder = folderOf({ 'notes.guilei': 'my own notes' });
  await app.call('models.rename', { modelId: 1, name: '三月' });
  await expect(app.call('models.export', { modelId: 1, path: join(folder, 'notes') })).rejects.toThrow(
    /would replace/,
  );
  await app.call('models.export', { modelId: 1, path: join(folder, '办公') });
  await app.run('models.train', AUTO);
  await app.call('models.delete', { modelId: 2 });
  expect((await app.overview()).models).toMatchObject([{ name: '三月', active: true }]);
  expect(app.modelFiles()).toHaveLength(1);

  const other = openService();
  await expect(other.call('models.import', { path: join(folder, 'notes.guilei') })).rejects.toThrow(
    /not a Guilei model/,
  );
  await other.call('models.import', { path: join(folder, '办公.guilei') });
  expect((await other.overview()).models).toMatchObject([{ name: '办公', active: true, documents: 144 }]);
  expect(await other.call('explanations.pasted', { text: CONTRACT })).toMatchObject({ labels: ['合同协议'] });
});
