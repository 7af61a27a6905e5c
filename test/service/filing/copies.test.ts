// Copies and versions in the app: marked in lists, and set aside by a filing.
import fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CONTRACT, filesIn, sortedFiles } from '../../support/files';
import { withInbox } from '../../support/inbox';
import { trained } from '../../support/service';
import { ADDED, lease } from '../../support/versions';

const FEW = sortedFiles(0, 3);
const ASIDE = '副本（归类）';
const INBOX = {
  '租约 v1 - 副本.txt': lease(),
  '租约 v1.txt': lease(),
  '租约 v2.txt': lease('张伟', 3500),
  '采购 (1).txt': CONTRACT,
  '采购.txt': CONTRACT,
  '租房.txt': lease('李娜'),
  '租房 (1).txt': lease('王芳'),
};
const KEPT = ['租约 v2.txt', '采购.txt', '租房.txt', '租房 (1).txt'];
const at = (folderOfName) =>
  Object.fromEntries(
    Object.entries(INBOX).flatMap(([name, text]) =>
      folderOfName(name) ? [[`${folderOfName(name)}/${name}`, text]] : [],
    ),
  );
const TIDY = at((name) => (KEPT.includes(name) ? '合同协议' : ASIDE));

it('marks copies and versions, files one of each, and takes it all back with its labels', async () => {
  const app = await withInbox(await trained(FEW), INBOX);
  const marks = async () =>
    Object.fromEntries((await app.rows()).map(({ name, copy }) => [name, copy?.kind]));
  const before = {
    '租约 v2.txt': 'newest',
    '租约 v1.txt': 'older',
    '租约 v1 - 副本.txt': 'copy',
    '采购.txt': 'original',
    '采购 (1).txt': 'copy',
  };
  expect(await marks()).toEqual(before);
  const family = await app.call('documents.copies', { documentId: await app.id('租约 v1.txt') });
  expect(family.map(({ name }) => name)).toEqual(Object.keys(before).slice(0, 3));

  await app.confirmAll();
  const { spares } = await app.file();
  expect(spares.map(({ from, spare }) => [from, spare.kind, spare.of])).toEqual([
    ['租约 v1 - 副本.txt', 'version', '租约 v2.txt'],
    ['租约 v1.txt', 'version', '租约 v2.txt'],
    ['采购 (1).txt', 'copy', '采购.txt'],
  ]);
  expect([filesIn(app.inbox), filesIn(app.into)]).toEqual([{}, TIDY]);
  // The target has joined the library, without what was set aside.
  for (const when of ['at once', 'after a rescan']) {
    const { filings, documents, counts, classes, batches } = await app.overview();
    expect([filings[0], documents, counts.missing, classes.length]).toMatchObject([
      { filed: 4, setAside: 3 },
      22,
      0,
      6,
    ]);
    expect(batches[0]).toMatchObject({ ready: 0, untraced: 0, counts: { filed: 4, confirmed: 0 } });
    expect(await marks(), when).toEqual({});
    await app.job('library.add', { path: app.into });
    await app.arrive({});
  }

  await app.undo();
  expect([filesIn(app.inbox), fs.readdirSync(app.into)]).toEqual([INBOX, ['.guilei']]);
  expect((await app.rows()).map(({ label }) => label)).toEqual(Object.keys(INBOX).map(() => '合同协议'));
  expect(await marks()).toEqual(before);
});

it('leaves the inbox alone when it copies, and clears it by a later move', async () => {
  const app = await withInbox(await trained(FEW), INBOX);
  await app.confirmAll();
  await app.file({}, { move: false });
  expect([filesIn(app.inbox), filesIn(app.into)]).toEqual([
    INBOX,
    at((name) => KEPT.includes(name) && '合同协议'),
  ]);
  expect((await app.file()).steps).toEqual([]);
  expect([filesIn(app.inbox), filesIn(app.into)]).toEqual([{}, TIDY]);
});

it('sets aside a second download, under any name, and deletes none', async () => {
  const app = await withInbox(await trained(FEW), { '采购.txt': CONTRACT });
  await app.confirmAll();
  await app.file();
  const again = { '采购.txt': CONTRACT, '下载.txt': CONTRACT };
  await app.arrive(again);
  expect((await app.overview()).batches[0].ready).toBe(2);
  expect((await app.rows()).map(({ copy }) => copy.kind)).toEqual(['copy', 'copy']);
  await app.file();
  expect([filesIn(app.inbox), Object.keys(filesIn(app.into)).sort()]).toEqual([
    {},
    [`${ASIDE}/下载.txt`, `${ASIDE}/采购.txt`, '合同协议/采购.txt'],
  ]);
  expect((await app.overview()).batches[0]).toMatchObject({ ready: 0, counts: { filed: 1 } });
  await app.undo();
  expect([filesIn(app.inbox), filesIn(app.into)]).toEqual([again, { '合同协议/采购.txt': CONTRACT }]);
});

it('follows the person: a version that is wanted, a file left out, and one that they sorted by hand', async () => {
  const app = await withInbox(await trained(FEW), INBOX, { '合同协议/租房.txt': lease('王芳') });
  await app.confirmAll();
  await app.file({ wanted: [await app.id('租约 v1.txt')] }, { leftOut: [await app.id('采购.txt')] });
  expect(Object.keys(filesIn(app.inbox)).sort()).toEqual(['采购 (1).txt', '采购.txt']);
  expect(Object.keys(filesIn(join(app.into, ASIDE))).sort()).toEqual(['租房 (1).txt', '租约 v1 - 副本.txt']);
  expect(filesIn(app.into)['合同协议/租约 v1.txt']).toBe(lease());
});

it('sets nothing aside for a file that has gone since the preview', async () => {
  const app = await withInbox(await trained(FEW), { 'a.txt': CONTRACT, 'a (1).txt': CONTRACT });
  await app.confirmAll();
  const { planId } = await app.call('filings.plan', { batchId: app.batchId, into: app.into });
  fs.rmSync(join(app.inbox, 'a.txt'));
  await app.job('filings.apply', { planId, move: true });
  expect([filesIn(app.inbox), filesIn(app.into)]).toEqual([{ 'a (1).txt': CONTRACT }, {}]);
});

it('keeps the newest of a health check’s versions, and takes no two leases for copies', async () => {
  const files = { ...INBOX, '租约 v2.txt': lease('张伟', 3200, ADDED) };
  const app = await trained({
    ...FEW,
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`合同协议/${name}`, text])),
  });
  await app.run('health.check');
  for (const kind of ['nearCopies', 'copies']) await app.call('health.keepOne', { kind });
  expect(
    Object.keys(await app.labels())
      .filter((name) => name in INBOX)
      .sort(),
  ).toEqual(KEPT.toSorted());
});

it('loses no file and files no bytes twice over any weeks of downloads, and undoes them exactly', async () => {
  const service = await trained(FEW);
  const texts = [lease(), lease('张伟', 3200, ADDED), lease('张伟', 3500), lease('李娜'), CONTRACT];
  const names = ['a.txt', 'a (1).txt', 'a v2.txt', 'A 终稿.txt', '扫描1.txt', '扫描2.txt', 'deep/a.txt'];
  const week = fc.record({
    files: fc.dictionary(fc.constantFrom(...names), fc.constantFrom(...texts), { minKeys: 2, maxKeys: 5 }),
    renames: fc.constantFrom('nameless', 'all', 'none'),
  });
  const runs = Number(process.env.RECORD_RUNS ?? 4);
  let count = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(week, { minLength: 1, maxLength: 3 }), async (weeks) => {
      // Each run has texts of its own, since the library stays.
      const run = `第${++count}批`;
      const app = await withInbox(service, { 'first.txt': `${CONTRACT}${run}一` });
      const [states, arrived] = [[], Object.values(filesIn(app.inbox))];
      for (const { files, renames } of weeks) {
        const own = Object.entries(files).map(([name, text]) => [name, `${text}\n${run}`]);
        await app.arrive(Object.fromEntries(own));
        arrived.push(...own.map(([, text]) => text));
        await app.confirmAll();
        const { missing } = (await app.overview()).counts;
        states.push([filesIn(app.inbox), filesIn(app.into)]);
        await app.file({ naming: { files: renames, pattern: '{date} {title}' } });
        expect([filesIn(app.inbox), Object.values(filesIn(app.into)).sort()]).toEqual([
          {},
          arrived.toSorted(),
        ]);
        const filed = Object.values(filesIn(join(app.into, '合同协议')));
        expect(new Set(filed).size).toBe(filed.length);
        // Another tenant's lease is never an older version.
        for (const text of arrived.filter((text) => text.includes('李娜'))) expect(filed).toContain(text);
        expect((await app.overview()).counts.missing).toBe(missing);
      }
      for (const state of states.reverse()) {
        await app.undo();
        expect([filesIn(app.inbox), filesIn(app.into)]).toEqual(state);
        if (state !== states.at(-1)) await app.arrive({}, true);
      }
    }),
    { seed: Number(process.env.RECORD_SEED ?? 1), numRuns: runs },
  );
}, 600_000);
