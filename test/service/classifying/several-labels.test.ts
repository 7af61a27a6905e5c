import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { beforeAll, describe, expect, it } from 'vitest';
import { labelsOf, predictedLabels } from '../../../shared/classes/label-sets';
import { guilei } from '../../support/cli';
import { fileOf, filesIn, folderOf } from '../../support/files';
import { AUTO, openService } from '../../support/service';
import { complaint, complaints, csvOf, tableOf, TOPICS } from '../../support/several-labels';

const ROWS = complaints(200);
const BOTH = complaint(['噪音', '供水']);
const sorted = (labels) => labels.toSorted();
const rowsIn = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

describe('on the command line', () => {
  const model = join(folderOf(), 'model.guilei');
  const run = (...args) => guilei(...args, '--threads', '1', '--json');
  let training;
  beforeAll(() => void (training = run('train', tableOf(ROWS), '--out', model)));

  it('splits cells and says so, or keeps them whole', () => {
    expect(sorted(training.json.classes)).toEqual(sorted(TOPICS));
    expect(training.stderr).toContain('several labels in 50 rows');
    expect(training.json.heldOut.microF1).toBeGreaterThan(0.95);
    const whole = run('train', tableOf(ROWS), '--out', `${model}2`, '--label-separator', 'none');
    expect(whole.json.classes).toContain('噪音;供水');
  });

  it('gives the same model whatever the separator, and the order of rows and of labels', () => {
    const turned = ROWS.map(([labels, text]) => [labels.toReversed(), text]).reverse();
    run('train', tableOf(turned, '+'), '--out', `${model}3`, '--label-separator', '+');
    expect(readFileSync(`${model}3`).equals(readFileSync(model))).toBe(true);
  });

  it('still learns from unsorted rows where only one example has two labels', () => {
    const singles = complaints(200, 2).filter(([labels]) => labels.length === 1);
    const rows = [ROWS[0], ...singles.slice(0, 24), ...singles.slice(24).map(([, text]) => [[], text])];
    const { json } = run('train', tableOf(rows), '--out', `${model}4`);
    expect(json).toMatchObject({ documents: 25, unsorted: 126, heldOut: { microF1: expect.any(Number) } });
  });

  it('classifies into several classes, and exports them all', () => {
    const out = join(folderOf(), 'out.csv');
    const table = tableOf([
      [[], BOTH],
      [[], complaint(['交通'])],
    ]);
    const { lines } = run('classify', model, table, '--out', out);
    expect(lines.map(({ labels }) => sorted(labels))).toEqual([sorted(['噪音', '供水']), ['交通']]);
    expect(lines[0].label).toBe(lines[0].labels[0]);
    expect(rowsIn(readFileSync(out, 'utf8'))[0].guilei_final_label).toBe(lines[0].labels.join('; '));
  });

  it('counts a label too few or too many as wrong, and splits a small table by the model’s classes', () => {
    const report = join(folderOf(), 'report.html');
    const table = tableOf([
      [['供水', '噪音'], BOTH],
      [['交通', '垃圾'], complaint(['交通'])],
      [['噪音'], complaint(['噪音', '供水'], 1)],
    ]);
    const { json } = run('evaluate', model, table, '--report', report);
    expect(json).toMatchObject({ exactMatch: 1 / 3, microF1: 8 / 10, unknownClasses: [] });
    expect(readFileSync(report, 'utf8')).toContain('“垃圾” missed beside “交通”');
  });

  it('compares RCut, SCut and PCut, and runs every other method with RCut', () => {
    const { results } = run('compare', tableOf(ROWS)).json;
    const of = (name) => results.find(({ method }) => method === name);
    // One label a document cannot match the quarter that have two.
    for (const method of ['ova-rcut', 'ova-wwt', 'rocchio', 'knn', 'rocchio-knn']) {
      expect(of(method).macroPrecision).toBeGreaterThan(0.9);
      expect(of(method).accuracy).toBeLessThan(0.9);
    }
    for (const method of ['auto', 'ova-scut']) expect(of(method).microF1).toBeGreaterThan(0.95);
    // PCut's quotas are a little off in so small a batch, but it too finds second labels.
    expect(of('ova-pcut').macroRecall).toBeGreaterThan(of('ova-rcut').macroRecall);
  });

  it('files a document once, under its first class, and says so', () => {
    const rows = complaints(80, 2).filter(([labels]) => labels.length > 1);
    const inbox = folderOf(Object.fromEntries(rows.map(([, text], i) => [`${i}.txt`, text])));
    const into = folderOf();
    const { stdout } = guilei('file', model, inbox, '--into', into, '--precision', '0.7', '--apply');
    const filed = Object.keys(filesIn(into)).map((path) => path.split('/'));
    expect(filed.length).toBeGreaterThan(0);
    expect(new Set(filed.map(([, name]) => name)).size).toBe(filed.length);
    for (const [folder, name] of filed) expect(rows[parseInt(name)][0]).toContain(folder);
    expect(stdout).toContain('several classes');
  });
});

describe('in a library', () => {
  async function withComplaints(rows = ROWS) {
    const app = openService();
    const path = tableOf(rows);
    expect(await app.run('library.add', { path })).toMatchObject({ state: 'done' });
    const rowAt = async (row) => (await app.list({ in: 'library' })).find((found) => found.row === row);
    return { ...app, path, rowAt };
  }

  it('counts a row under each of its classes, follows an edited cell, and can keep cells whole', async () => {
    const app = await withComplaints();
    const sizes = async () =>
      Object.fromEntries((await app.overview()).classes.map(({ name, documents }) => [name, documents]));
    const uses = ROWS.flatMap(([labels]) => labels);
    expect(await sizes()).toEqual(
      Object.fromEntries(TOPICS.map((name) => [name, uses.filter((use) => use === name).length])),
    );
    expect(await app.overview()).toMatchObject({ documents: 200, severalLabels: 50 });

    const edited = ROWS.with(0, [[ROWS[0][0][0], '绿化'], ROWS[0][1]]);
    writeFileSync(app.path, csvOf(edited));
    await app.run('library.add', { path: app.path });
    expect(labelsOf(await app.rowAt(2))).toEqual(edited[0][0]);

    const preview = (choice) => app.call('library.preview', { path: app.path, needsLabel: true, choice });
    expect((await preview({})).splitting).toEqual({ rows: 50, separators: [';'] });
    expect((await preview({ labelSeparator: '' })).splitting).toEqual({ rows: 0, separators: [';'] });
    const readWith = async (labelSeparator) => {
      const { sourceId, failure } = await app.run('library.add', {
        path: app.path,
        choice: { labelSeparator },
      });
      expect(failure.code).toBe('rescan-held');
      await app.run('library.confirmRescan', { sourceId });
    };
    await readWith('');
    expect(labelsOf(await app.rowAt(2))).toEqual([edited[0][0].join(';')]);

    // The whole cells are classes now, so only an explicit choice splits them again.
    expect((await preview({})).splitting.rows).toBe(0);
    await readWith(';');
    expect(sorted(Object.keys(await sizes()))).toEqual(sorted([...TOPICS, '绿化']));
  });

  it('keeps a document’s other labels when one of its classes is merged or deleted, and after a restart', async () => {
    const app = await withComplaints([[['噪音', '供水', '交通'], BOTH], ...ROWS.slice(1, 40)]);
    await app.call('classes.merge', {
      classId: await app.classId('供水'),
      intoId: await app.classId('噪音'),
    });
    expect(labelsOf(await app.rowAt(2))).toEqual(['噪音', '交通']);
    await app.call('classes.delete', { classId: await app.classId('噪音') });
    expect(labelsOf(await app.rowAt(2))).toEqual(['交通']);
    await app.call('library.undo');
    await app.close();
    const [first] = await openService(app.dataFolder).list({ in: 'library' });
    expect(labelsOf(first)).toEqual(['噪音', '交通']);
  });

  it('gives and takes a label, undoably, and exports the whole set', async () => {
    const app = await withComplaints();
    await app.run('models.train', AUTO);
    expect(await app.overview()).toMatchObject({ examples: 200, models: [{ documents: 200 }] });
    const path = fileOf('新.csv', `内容\n${BOTH}\n${complaint(['交通'])}\n`);
    const { sourceId: batchId } = await app.run('batches.classify', { path });
    const rows = async (...statuses) =>
      (await Promise.all(statuses.map((status) => app.list({ in: 'batch', batchId, status }))))
        .flat()
        .sort((a, b) => a.row - b.row);
    const [both, one] = await rows('sure', 'unsure');
    expect(sorted(predictedLabels(both))).toEqual(sorted(['噪音', '供水']));
    const ids = [both.id, one.id];
    const confirmed = async () => (await rows('confirmed')).map(labelsOf);

    expect(await app.call('documents.toggle', { ids, name: '垃圾' })).toEqual({ isAdded: true, reached: 2 });
    expect(await confirmed()).toEqual([
      [...predictedLabels(both), '垃圾'],
      ['交通', '垃圾'],
    ]);
    await app.call('documents.toggle', { ids, name: '垃圾' });
    expect(await confirmed()).toEqual([predictedLabels(both), ['交通']]);
    await app.call('library.undo');
    expect((await confirmed())[1]).toEqual(['交通', '垃圾']);
    await app.call('library.undo');
    expect(await confirmed()).toEqual([]);

    await app.call('documents.toggle', { ids: [one.id], name: '交通', otherNames: ['垃圾'] });
    expect(await confirmed()).toEqual([['交通', '垃圾']]);

    await app.call('documents.label', { ids: [one.id], name: '垃圾', otherNames: ['交通'] });
    await app.call('classes.rename', { classId: await app.classId('供水'), name: '自来水' });
    const { base64 } = await app.call('batches.export', { batchId, format: 'csv' });
    expect(rowsIn(Buffer.from(base64, 'base64').toString()).map((row) => row.guilei_final_label)).toEqual([
      predictedLabels(both).join('; ').replace('供水', '自来水'),
      '垃圾; 交通',
    ]);
  });

  it('finds a forgotten second label, in the matrix and in the health check, and mends it', async () => {
    const [labels, text] = ROWS[0];
    const copies = [
      [['供水', '噪音'], BOTH],
      [['噪音', '供水'], BOTH],
    ];
    const app = await withComplaints([[[labels[0]], text], ...ROWS.slice(1), ...copies]);
    await app.run('models.train', AUTO);
    const modelId = (await app.overview()).models[0].id;

    const { confusion, mistakes } = await app.call('evaluations.get', { modelId });
    expect(mistakes).toContainEqual(
      expect.objectContaining({ actual: labels[0], predicted: labels[1], added: 1 }),
    );
    for (const [row, actual] of confusion.labels.entries())
      for (const [column, predicted] of confusion.labels.entries())
        expect(await app.list({ in: 'cell', modelId, actual, predicted })).toHaveLength(
          confusion.rows[row][column],
        );

    const suspect = (await app.list({ in: 'suspects' })).find(({ row }) => row === 2);
    expect(sorted(predictedLabels(suspect))).toEqual(sorted(labels));
    expect(await app.call('health.get')).toMatchObject({ conflicts: { count: 0 }, copies: { count: 1 } });
    await app.call('health.relabel');
    expect(sorted(labelsOf(await app.rowAt(2)))).toEqual(sorted(labels));

    await app.run('models.train', AUTO);
    const otherId = (await app.overview()).models.find(({ active }) => active).id;
    const { mine } = await app.call('evaluations.contrast', { modelId: otherId, otherId: modelId });
    expect(mine.accuracy).toBe((await app.call('evaluations.get', { modelId: otherId })).accuracy);
  });
});
