import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { splitName } from '../../../electron/text/file-names';
import { guilei } from '../../support/cli';
import { CLASSES, folderOf, sortedFiles } from '../../support/files';
import { trained } from '../../support/service';

const renamed = (files, nameOf) =>
  Object.fromEntries(
    Object.entries(files).map(([path, text], n) => [
      `${path.split('/')[0]}/${nameOf(path.split('/')[0], n)}`,
      text,
    ]),
  );
const telling = (files) => renamed(files, (label, n) => `2024年${(n % 12) + 1}月${label}${n}.txt`);
const neutral = (files) => renamed(files, (_, n) => `扫描${n}.txt`);
const PICTURE = Buffer.from('89504e470d0a1a0a', 'hex');
const FIGURES = '1200 3400 56.5 78 9100';

function train(files) {
  const model = join(folderOf(), 'm.guilei');
  return { model, ...guilei('train', folderOf(files), '--out', model, '--json').json };
}

it.each([
  ['2024年5月报销单.XLSX', '·报销单', 'xlsx'],
  ['Invoice_March (2) - Copy.pdf', 'invoice·march · · ·', 'pdf'],
  ['扫描件0001.pdf', '', 'pdf'],
  ['IMG_20240301.jpg', '', 'jpg'],
  ['004817bcdc1a', '', ''],
])('keeps of the name %s only what could tell a class', (name, stem, ending) => {
  const words = (text) => text.match(/\p{L}+/gu);
  expect([words(splitName(name).stem), splitName(name).ending]).toEqual([words(stem), ending]);
});

it('gives files whose names say nothing exactly the results of a model that never saw a name', () => {
  const batch = folderOf(neutral(sortedFiles(18)));
  const [withNames, without] = [telling, neutral].map((name) => train(name(sortedFiles(0, 18))));
  expect([withNames.usesNames, without.usesNames]).toEqual([true, false]);
  const classify = ({ model }) => guilei('classify', model, batch, '--precision', '0.85', '--json').lines;
  expect(classify(withNames)).toEqual(classify(without));
});

it('judges files that are named in another way than the examples by their text, and not as outliers', () => {
  const titled = (files, prefixOf) =>
    Object.fromEntries(
      Object.entries(files).map(([path, text], n) => {
        const label = path.split('/')[0];
        return [`${label}/${prefixOf(label)}${text.match(/\p{sc=Han}{6,12}/u)[0]}${n}.txt`, text];
      }),
    );
  const { model } = train(titled(sortedFiles(0, 16), (label) => `${label}简报-`));
  const [byTitle, byNumber] = [titled(sortedFiles(16), () => ''), neutral(sortedFiles(16))].map((files) =>
    guilei('classify', model, folderOf(files), '--json', '--precision', '0.85').lines.filter(
      ({ status }) => status === 'sure',
    ),
  );
  expect(byNumber.length).toBeGreaterThan(20);
  expect(byTitle.length).toBeGreaterThan(0.75 * byNumber.length);
});

it('sorts by name where the text says nothing, and guesses for a file that cannot be read', () => {
  const scans = Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`现场照片/工地现场${n}.png`, PICTURE]));
  const { model, classes } = train({ ...telling(sortedFiles(0, 12)), ...scans });
  expect(classes).not.toContain('现场照片');
  const batch = folderOf({
    [`a${CLASSES[1]}.txt`]: FIGURES,
    'b工地现场9.png': PICTURE,
    'c0001.png': PICTURE,
  });
  const [figures, scan, nameless] = guilei('classify', model, batch, '--json').lines;
  expect(figures).toMatchObject({ label: CLASSES[1], familiar: true, byName: { label: CLASSES[1] } });
  expect(scan).toMatchObject({ status: 'unreadable', label: null, guess: { label: '现场照片' } });
  expect(nameless).not.toHaveProperty('guess');
});

it('learns from names alone where every file holds the same text', () => {
  const same = (files) => Object.fromEntries(Object.keys(telling(files)).map((path) => [path, '见附件。']));
  const { model, heldOut } = train(same(sortedFiles(0, 8)));
  expect(heldOut).toMatchObject({ documents: 48, accuracy: 1 });
  expect(guilei('evaluate', model, folderOf(same(sortedFiles(20))), '--json').json.accuracy).toBe(1);
  const { lines } = guilei('classify', model, folderOf(same(sortedFiles(20))), '--json');
  expect(lines.filter(({ status }) => status === 'sure').length).toBeGreaterThan(lines.length / 2);
});

it('does the same in a library, and thinks again when a file is renamed', async () => {
  const scans = Object.fromEntries(
    [1, 2, 3, 4, 5].map((n) => [`现场照片/工地现场${n}.png`, Buffer.concat([PICTURE, Buffer.of(n)])]),
  );
  const app = await trained({ ...telling(sortedFiles(0, 12)), ...scans });
  const path = folderOf({ [`${CLASSES[1]}.txt`]: FIGURES, '工地现场9.png': PICTURE });
  const { sourceId: batchId } = await app.run('batches.classify', { path });
  const modelId = (await app.overview()).models[0].id;
  const read = async () => [
    ...(await app.list({ in: 'batch', batchId, status: 'sure' })),
    ...(await app.list({ in: 'batch', batchId, status: 'unsure' })),
  ];
  const [{ id, predicted }] = await read();
  expect([predicted, await app.call('explanations.decision', { modelId, documentId: id })]).toMatchObject([
    CLASSES[1],
    { labels: [CLASSES[1]], byName: { label: CLASSES[1] } },
  ]);
  const [scan] = await app.list({ in: 'batch', batchId, status: 'unreadable' });
  expect(await app.call('explanations.byName', { modelId, documentId: scan.id })).toMatchObject({
    label: '现场照片',
  });

  renameSync(join(path, `${CLASSES[1]}.txt`), join(path, `${CLASSES[2]}.txt`));
  await app.run('batches.classify', { path });
  expect(await read()).toMatchObject([{ id, predicted: CLASSES[2] }]);
});
