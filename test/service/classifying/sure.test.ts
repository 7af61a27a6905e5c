import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { read, utils } from '@e965/xlsx';
import { describe, expect, it } from 'vitest';
import { builtFile } from '../../../electron/service/process/locations';
import { guilei } from '../../support/cli';
import { CLASSES, fileOf, filesIn, folderOf, sortedFiles } from '../../support/files';
import { AUTO, openService, trained } from '../../support/service';
import { complaints, tableOf } from '../../support/several-labels';

const LETTERHEAD = '北辰研究院资料室\n内部资料 注意保存\n';
const mapFiles = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => change(name, text)));
/** Each file's name starts with its true class. */
const pileOf = (files) => mapFiles(files, (name, text) => [name.replace('/', '_'), text]);
const truthOf = (name) => basename(name).split('_')[0];
const headed = (files, isHeaded) =>
  mapFiles(files, (name, text) => [name, isHeaded(name) ? LETTERHEAD + text : text]);
const isFirstClass = (name) => name.startsWith(CLASSES[0]);
const sureOf = (lines) => lines.filter(({ status }) => status === 'sure');

function modelOf(files) {
  const model = join(folderOf(), 'model.guilei');
  guilei('train', folderOf(files), '--out', model, '--threads', '1');
  return model;
}
const classify = (model, path, ...more) =>
  guilei('classify', model, path, '--json', '--threads', '1', ...more).lines;

describe('on the command line', () => {
  it('lets no letterhead decide alone, though it may confirm, and a form may', () => {
    const form = (n, name) =>
      `请假申请单\n申请人：${name}\n请假时间：${n + 1}月${2 * n + 3}日。本人承诺假期结束后按时返岗，并在离岗前做好工作交接。\n部门负责人意见：\n签字：`;
    const forms = (names) =>
      Object.fromEntries([...names].map((name, n) => [`请假/${name}.txt`, form(n, `${name}明`)]));
    const model = modelOf({
      ...headed(sortedFiles(0, 14), isFirstClass),
      ...forms('赵钱孙李周吴郑王冯陈褚卫'),
    });
    const [usual, borrowed] = [isFirstClass, () => true].map((isHeaded) =>
      classify(model, folderOf(pileOf({ ...headed(sortedFiles(14), isHeaded), ...forms('蒋沈韩杨朱') }))),
    );
    const isWrong = ({ path, label }) => label !== truthOf(path);
    expect(sureOf(borrowed).filter(isWrong).length).toBeLessThanOrEqual(1);
    expect(sureOf(usual).filter(({ label }) => label === CLASSES[0]).length).toBeGreaterThanOrEqual(4);
    for (const lines of [usual, borrowed])
      expect(sureOf(lines).filter(({ label }) => label === '请假')).toHaveLength(5);

    const { path, label, confidence, familiar } = borrowed[20];
    expect(classify(model, path)).toMatchObject([{ label, confidence, familiar }]);
  });

  it.each([
    ['a signature', (text) => `${text}\n${LETTERHEAD}本邮件含有保密信息，如有误收，请立即删除。`],
    ['a greeting and a signature', (text) => `各位同事，大家好：\n${text}\n${LETTERHEAD}`],
    ['a letterhead', (text) => LETTERHEAD + text],
  ])('lets %s decide no short message, in a batch or alone', (_, framed) => {
    const messages = (files, isFramed) =>
      mapFiles(files, (name, text) => [name, isFramed(name) ? framed(text.slice(0, 30)) : text.slice(0, 30)]);
    const pile = folderOf(pileOf(messages(sortedFiles(14), () => true)));
    const model = join(folderOf(), 'model.guilei');
    guilei(
      'train',
      folderOf(messages(sortedFiles(0, 14), isFirstClass)),
      '--unsorted',
      pile,
      '--out',
      model,
      '--threads',
      '1',
    );
    const lines = classify(model, pile);
    const wrong = lines.filter(({ path, label }) => label !== truthOf(path));
    expect(wrong.length).toBeGreaterThan(lines.length / 2);
    expect(sureOf([...wrong, ...classify(model, wrong[0].path)])).toEqual([]);
  });

  it('lets stock phrases decide, but not the signatures of two classes', () => {
    const singles = (seed) => complaints(160, seed).filter(([labels]) => labels.length === 1);
    const stockModel = join(folderOf(), 'model.guilei');
    guilei('train', tableOf(singles(1)), '--out', stockModel, '--threads', '1');
    const stock = classify(stockModel, tableOf(singles(2)));
    expect(sureOf(stock).length).toBeGreaterThan(0.9 * stock.length);

    const signatures = [LETTERHEAD, '南湖贸易有限公司客服中心\n欢迎来电 竭诚服务\n'];
    const signed = (files, signatureOf) =>
      mapFiles(files, (name, text) => [name, `${text.slice(0, 30)}\n${signatureOf(name) ?? ''}`]);
    const model = modelOf(signed(sortedFiles(0, 14), (name) => signatures[CLASSES.indexOf(dirname(name))]));
    const lines = classify(model, folderOf(pileOf(signed(sortedFiles(14), () => LETTERHEAD))));
    const wrong = lines.filter(({ path, label }) => label !== truthOf(path));
    expect(wrong.length).toBeGreaterThan(lines.length / 2);
    expect(sureOf(wrong)).toEqual([]);
  });

  it('marks new documents alike, whether or not the examples are in their batch', () => {
    const examples = pileOf(sortedFiles(0, 14));
    const [model, fresh] = [modelOf(sortedFiles(0, 14)), pileOf(sortedFiles(14))];
    const statuses = (files) =>
      classify(model, folderOf(files), '--precision', '0.9').flatMap(({ path, status }) =>
        basename(path) in fresh ? status : [],
      );
    const alone = statuses(fresh);
    expect(new Set(alone)).toEqual(new Set(['sure', 'unsure']));
    expect(statuses({ ...examples, ...fresh })).toEqual(alone);
  });

  it('asks a spot check once, and never calls a corrected document sure', () => {
    const [model, pile] = [modelOf(sortedFiles(0, 10)), folderOf(pileOf(sortedFiles(10)))];
    const answers = join(folderOf(), 'answers.jsonl');
    function check(command, input, file, ...more) {
      const args = [
        builtFile('node/cli.js'),
        command,
        model,
        pile,
        '--json',
        '--threads',
        '1',
        '--spot-check',
        file,
        ...more,
      ];
      const { stdout, stderr, status } = spawnSync(process.execPath, args, { input, encoding: 'utf8' });
      return {
        stderr,
        status,
        lines: stdout
          .split('\n')
          .filter(Boolean)
          .map((line) => JSON.parse(line)),
      };
    }
    expect(check('classify', '-\n\n', answers).stderr).toMatch(/1 of 2 were right.* the other 28 /);
    const { stderr, lines } = check('classify', '\n'.repeat(28), answers);
    expect(stderr).toMatch(/\[3\/30\][^]*29 of 30 were right/);
    const corrected = JSON.parse(readFileSync(answers, 'utf8').split('\n')[0]).path;
    expect(lines.find(({ path }) => path === corrected)).toMatchObject({
      status: 'unsure',
      reason: 'corrected',
    });

    const filed = check('file', '', answers, '--into', folderOf());
    expect(filed.stderr).not.toContain('Enter for');
    expect(filed.lines.map(({ from }) => from).sort()).toEqual(
      sureOf(lines)
        .map(({ path }) => path)
        .sort(),
    );
    expect(sureOf(check('classify', '-\n'.repeat(30), `${answers}2`).lines)).toEqual([]);

    const notes = fileOf('notes.txt', 'my notes');
    expect([check('classify', '\n', notes).status, filesIn(join(notes, '..'))]).toEqual([
      1,
      { 'notes.txt': 'my notes' },
    ]);
  });
});

describe('in a library', () => {
  /** With too few examples for anything to be sure at 95%. */
  async function withBatch(examples = Math.floor(9 / CLASSES.length), others = {}) {
    const app = await trained(sortedFiles(0, examples));
    const pile = folderOf({ ...pileOf(sortedFiles(examples, 23)), ...others });
    await app.run('batches.classify', { path: pile });
    const batch = async (opened = app) => (await opened.overview()).batches.find(({ path }) => path === pile);
    const { id: batchId, modelId } = await batch();
    const review = () => app.list({ in: 'batch', batchId, status: 'unsure', withDrawn: true });
    const drawn = async () => (await review()).filter(({ isDrawn }) => isDrawn);
    async function answer(rows, nameOf = ({ name }) => truthOf(name)) {
      for (const row of rows) await app.call('documents.label', { ids: [row.id], name: nameOf(row) });
    }
    const sure = async () =>
      (await app.list({ in: 'batch', batchId, status: 'sure' })).map(({ name }) => name).sort();
    return { ...app, pile, batch, batchId, modelId, review, drawn, answer, sure };
  }

  it('marks the same documents sure as the command line does', async () => {
    const app = await withBatch(12);
    const lines = classify(app.modelFiles()[0], app.pile);
    expect(await app.sure()).toEqual(
      sureOf(lines)
        .map(({ path }) => basename(path))
        .sort(),
    );
    expect(sureOf(lines).length).toBeGreaterThan(0);
  });

  it('marks the same documents sure when copies of the examples lie among them', async () => {
    const app = await withBatch(12);
    const fresh = pileOf(sortedFiles(12, 23));
    const path = folderOf({ ...pileOf(sortedFiles(0, 12)), ...fresh });
    await app.run('batches.classify', { path });
    const { id: batchId } = (await app.overview()).batches.find((batch) => batch.path === path);
    const sure = (await app.list({ in: 'batch', batchId, status: 'sure' })).map(({ name }) => name);
    expect(sure.filter((name) => name in fresh).sort()).toEqual(await app.sure());
  });

  it('asks about a random document and an unsure one in turn, and leaves the sure ones sure', async () => {
    // A text that joins two classes' documents is in doubt between them.
    const texts = Object.values(sortedFiles(23, 24));
    const joined = texts.flatMap((a, i) => texts.slice(0, i).map((b, j) => [`${i}-${j}.txt`, `${a}\n${b}`]));
    const app = await withBatch(12, Object.fromEntries(joined));
    const [{ counts, review }, rows] = [await app.batch(), await app.review()];
    expect([review.waiting, rows.length]).toEqual([30, counts.unsure + review.waitingSure]);
    expect(rows.filter(({ isDrawn, status }) => isDrawn && status === 'sure')).toHaveLength(
      review.waitingSure,
    );
    expect(review.waitingSure).toBeGreaterThan(0);
    expect(rows.slice(0, 4).map(({ isDrawn, status }) => (isDrawn ? 'drawn' : status))).toEqual([
      'drawn',
      'unsure',
      'drawn',
      'unsure',
    ]);
  });

  it('lets random answers unlock a small library, through undo, a restart, arrivals and retraining', async () => {
    const app = await withBatch();
    expect(await app.batch()).toMatchObject({
      counts: { sure: 0 },
      threshold: { obstacle: 'too-few-examples' },
      review: { answers: 0, waiting: 30 },
    });
    const rows = await app.drawn();
    await app.answer(rows.slice(0, 10), ({ predicted }) => predicted);
    expect((await app.batch()).threshold.obstacle).not.toBe('too-few-examples');
    await app.call('library.undo');
    expect(await app.batch()).toMatchObject({ counts: { sure: 0 }, review: { answers: 9, waiting: 21 } });
    await app.answer(await app.drawn(), ({ predicted }) => predicted);
    const sure = await app.sure();
    expect(sure.length).toBeGreaterThan(10);

    for (const [name, text] of Object.entries(pileOf(sortedFiles(23))))
      writeFileSync(join(app.pile, name), text);
    await app.run('batches.classify', { path: app.pile });
    const grown = await app.batch();
    expect(grown.review).toMatchObject({ answers: 30, arrivals: CLASSES.length });
    const arrivals = Object.keys(pileOf(sortedFiles(23)));
    expect((await app.sure()).filter((name) => arrivals.includes(name))).toEqual([]);
    expect(grown.counts.sure).toBeGreaterThan(sure.length / 2);

    await app.close();
    const next = openService(app.dataFolder);
    expect(await app.batch(next)).toEqual(grown);

    // The new model has been taught the answers, so they are scored by what was said before.
    const name = CLASSES.find((other) => ![rows[0].predicted, truthOf(rows[0].name)].includes(other));
    await next.call('documents.label', { ids: [rows[0].id], name });
    await next.run('models.train', AUTO);
    await next.run('batches.classify', { path: app.pile });
    expect(await next.call('estimates.batch', { batchId: app.batchId })).toMatchObject({
      answers: 30,
      right: 29,
    });
  });

  it('takes back what was sure as answers go badly, says why, and follows a renamed class', async () => {
    const app = await withBatch(12);
    const estimate = () => app.call('estimates.batch', { batchId: app.batchId });
    const rows = await app.drawn();
    await app.answer(rows.slice(0, 5), ({ predicted }) => predicted);
    await app.call('classes.rename', { classId: await app.classId(rows[0].predicted), name: '改名' });
    const before = await estimate();
    expect([before.answers, before.right, before.classes.some(({ label }) => label === '改名')]).toEqual([
      5,
      5,
      true,
    ]);
    let sure = (await app.sure()).length;
    expect(sure).toBeGreaterThan(0);
    for (const row of rows.slice(5, 25)) {
      await app.answer([row], () => null);
      const { counts, review } = await app.batch();
      if (counts.sure < 0.8 * (sure - 1)) expect(review.setback).toBeDefined();
      sure = counts.sure;
    }
    expect([sure, (await estimate()).right]).toEqual([0, 5]);
    expect((await estimate()).accuracy.high).toBeLessThan(before.accuracy.estimate);
  });

  it('counts no answer that was given in bulk, or after many were passed over', async () => {
    const app = await withBatch(12);
    const rows = await app.drawn();
    await app.call('documents.confirm', { ids: rows.slice(0, 10).map(({ id }) => id) });
    expect((await app.batch()).review).toMatchObject({ answers: 0, waiting: 20 });
    await app.call('library.undo');
    await app.answer(rows.slice(4, 9));
    expect((await app.batch()).review).toMatchObject({ answers: 0, heldBack: 5, waiting: 25 });
    await app.answer(rows.slice(0, 1));
    expect((await app.batch()).review).toMatchObject({ answers: 6, heldBack: 0 });
  });

  it('draws more on request, and puts the estimate into the workbook', async () => {
    const app = await withBatch(12);
    await app.answer(await app.drawn());
    await app.call('estimates.draw', { batchId: app.batchId });
    expect((await app.review()).slice(0, 10).every(({ isDrawn }) => isDrawn)).toBe(true);
    const { accuracy, classes } = await app.call('estimates.batch', { batchId: app.batchId });
    const { base64 } = await app.call('batches.export', { batchId: app.batchId, format: 'xlsx' });
    const rows = utils.sheet_to_json(read(base64).Sheets.guilei_summary, { header: 1 });
    const [{ label, shown, estimate, low, high }] = classes;
    expect(rows).toContainEqual([label, shown, estimate, low, high]);
    expect(rows.find(([name]) => name === 'Share of classes that are right').slice(2)).toEqual([
      accuracy.estimate,
      accuracy.low,
      accuracy.high,
    ]);
  });

  it('gives no guess to a document that a person has said fits no class', async () => {
    const app = await withBatch(12);
    const list = (query) => app.list({ in: 'batch', batchId: app.batchId, ...query });
    const [{ id, predicted }] = await list({ status: 'sure' });
    await app.call('documents.label', { ids: [id], name: null });
    expect((await list({ label: predicted })).map((row) => row.id)).not.toContain(id);
    await app.call('documents.confirm', { ids: [id] });
    expect((await app.batch()).review.declined).toBe(1);
    expect((await list({ status: 'unsure' })).at(-1)).toMatchObject({ id, label: null, decidedBy: 'person' });
  });

  it('estimates each model on the documents at hand, where reviewing shows as a gain', async () => {
    const app = await withBatch(2);
    const rows = await app.list({ in: 'batch', batchId: app.batchId });
    const unsure = rows.filter(({ status }) => status === 'unsure').slice(0, 40);
    await app.answer(unsure);
    await app.run('models.train', AUTO);
    const [newer, older] = await Promise.all(
      (await app.overview()).models.map(({ id }) => app.call('estimates.accuracy', { modelId: id })),
    );
    expect(newer).toBeGreaterThan(older);

    await app.answer(rows.filter((row) => !unsure.includes(row)));
    const right = rows.filter(({ name, predicted }) => predicted === truthOf(name)).length;
    expect(await app.call('estimates.accuracy', { modelId: app.modelId })).toBeCloseTo(
      right / rows.length,
      9,
    );
  });
});
