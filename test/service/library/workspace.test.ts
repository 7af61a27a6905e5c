import { expect, it } from 'vitest';
import { folderOf, unsortedFiles } from '../../support/files';
import { trained, withSorted } from '../../support/service';

it('filters a batch by class, status and type together, and counts each as it lists it', async () => {
  const app = await trained();
  const files = Object.entries(unsortedFiles()).map(([name, text], i) => [i % 3 ? name : `${name}.md`, text]);
  await app.run('batches.classify', { path: folderOf({ ...Object.fromEntries(files), '空.txt': '' }) });
  const batch = { in: 'batch', batchId: (await app.overview()).batches[0].id };

  async function check() {
    const [all, facets] = [
      await app.list(batch),
      await app.call('documents.facets', { batchId: batch.batchId }),
    ];
    expect(all).toHaveLength(25);
    const labels = [...new Set(all.flatMap((row) => row.label ?? row.predicted ?? []))];
    for (const label of [undefined, ...labels])
      for (const status of [undefined, 'sure', 'unsure', 'confirmed', 'unreadable'])
        for (const type of [undefined, 'md']) {
          const passes = (item) =>
            Object.entries({ label, status, type }).every(([key, value]) => !value || item[key] === value);
          const expected = all.filter((row) =>
            passes({ ...row, label: row.label ?? row.predicted, type: row.name.split('.').at(-1) }),
          );
          const listed = await app.list({ ...batch, label, status, type });
          expect(new Set(listed.map(({ id }) => id))).toEqual(new Set(expected.map(({ id }) => id)));
          expect(facets.filter(passes).reduce((sum, { documents }) => sum + documents, 0)).toBe(
            expected.length,
          );
        }
    return labels;
  }
  const [first, second, third] = await check();

  const ids = await app.call('documents.ids', { query: { ...batch, label: first }, from: 0, to: 25 });
  await app.call('documents.confirm', { ids });
  const confirmed = await app.list({ ...batch, status: 'confirmed' });
  expect(confirmed.map(({ label }) => label)).toEqual(ids.map(() => first));
  const position = (status) =>
    app.call('documents.position', { query: { ...batch, status }, documentId: confirmed.at(-1).id });
  expect([await position('confirmed'), await position('unsure')]).toEqual([ids.length - 1, -1]);

  // The model goes on using the old names.
  await app.call('classes.merge', { classId: await app.classId(second), intoId: await app.classId(first) });
  await app.call('classes.rename', { classId: await app.classId(third), name: '新名称' });
  const labels = await check();
  expect([first, second, third, '新名称'].map((name) => labels.includes(name))).toEqual([
    true,
    false,
    false,
    true,
  ]);
});

it('shows a hit however far into a document it lies', async () => {
  const filler = (length) => '文'.repeat(length);
  const app = await withSorted({
    '甲/长.txt': `${filler(49_999)}违约${filler(30_000)}第九条违约金，违约方${filler(500)}`,
    '乙/短.txt': '没有',
  });
  await app.idle();
  const marked = ({ text, hits }) => hits.map(({ start, end }) => text.slice(start, end));
  const [row] = await app.list({ in: 'library', search: '违约金' });
  expect(marked({ text: row.excerpt, hits: row.hits.excerpt })).toEqual(['违约金']);
  const { hits, laterHits } = await app.call('documents.text', { documentId: row.id, search: '违约' });
  expect([hits, laterHits.map(marked)]).toEqual([[], [['违约'], ['违约', '违约']]]);
  expect(laterHits[1].text).toContain('第九条违约金');
});
