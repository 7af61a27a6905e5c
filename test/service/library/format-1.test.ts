// A library and its two models as format 1 wrote them, from the sample's model-written documents, and what that
// version said of them. The files are never made anew.
import { cpSync } from 'node:fs';
import { expect, it } from 'vitest';
import expected from '../../fixtures/format-1/expected.json';
import { folderOf } from '../../support/files';
import { asReleased } from '../../support/released';
import { AUTO, openService } from '../../support/service';

function openCopy() {
  const folder = folderOf();
  cpSync(new URL('../../fixtures/format-1', import.meta.url), folder, { recursive: true });
  return openService(folder);
}

it('opens whole, and can be searched, edited and trained on', async () => {
  const app = openCopy();
  await app.idle();
  const { batches, sources, models } = await app.overview();
  const { classes, rows } = await asReleased(app);
  expect(Object.fromEntries(classes.map(({ name, documents }) => [name, documents]))).toEqual(
    expected.classes,
  );
  expect(rows.map(({ name, row, label }) => [name, row, label])).toEqual(expected.documents);
  expect([batches, sources.length, models[0].forecast.precision]).toMatchObject([
    [{ counts: expected.counts }, { isSorted: true, modelId: null }],
    2,
    0.7,
  ]);
  expect(await app.call('library.wordLists')).toEqual({ userWords: ['违约金'], stopWords: ['本公司'] });
  expect((await app.call('comparison.latest')).results).toHaveLength(2);
  expect(await app.list({ in: 'library', search: '菜单', type: 'csv' })).toMatchObject([
    { row: 2, label: '其他' },
  ]);

  await app.call('documents.label', { ids: [await app.idOf('loose.txt')], name: '其他' });
  await app.run('models.train', AUTO);
  expect((await app.overview()).models[0]).toMatchObject({ documents: 21 });
});

it.each(expected.models)(
  'model $id gives the scores that it gave',
  async ({ id: modelId, macroF1, tops }) => {
    const app = openCopy();
    expect((await app.call('evaluations.get', { modelId })).macroF1).toBeCloseTo(macroF1, 9);
    for (const { documentId, top } of tops) {
      expect((await app.call('explanations.decision', { modelId, documentId })).top).toEqual(
        top.map(({ label, confidence }) => ({ label, confidence: expect.closeTo(confidence, 4) })),
      );
    }
  },
);
