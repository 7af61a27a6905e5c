// From a Downloads folder and a typed class list to a tidy archive, and then a week on. Without the language pack.
// A decision is one answer on one document, or one click that accepts a class's list in which every suggestion is right.
// DOWNLOADS_SEED=2 makes another folder, and prints the figures.
import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, it } from 'vitest';
import { DEFAULT_NAMING } from '../../../shared/filing';
import { groupBy } from '../../../shared/group-by';
import { UNATTENDED_DEFAULTS } from '../../../shared/unattended';
import { guilei } from '../../support/cli';
import { withClock } from '../../support/clock';
import { CLASS_LIST, download, downloads, score, snapshot } from '../../support/downloads';
import { fileOf, folderOf } from '../../support/files';
import { openService } from '../../support/service';

const DECISIONS = 20;
/** A shorter list is not worth opening. */
const LEAST_LIST = 10;
const SEED = process.env.DOWNLOADS_SEED;
const { first, next } = downloads(Number(SEED ?? 1));
const truth = new Map(first.map(({ name, label }) => [name.split('/')[0], label ?? null]));
const belonging = first.filter(({ label }) => label).length;

const rightLists = (rows) =>
  [...groupBy(rows, ({ predicted }) => predicted).values()].filter(
    (list) => list.length >= LEAST_LIST && list.every(({ name, predicted }) => truth.get(name) === predicted),
  );

function scored(what, files, into) {
  const result = score(files, into);
  if (SEED)
    process.stderr.write(
      `${what}: ${result.right} right, ${result.wrong.length} wrong, ${result.left.length} left\n`,
    );
  return result;
}

function expectTidy(what, into, share) {
  expect.soft(scored(what, first, into).right / belonging).toBeGreaterThanOrEqual(share);
  expect.soft(Object.keys(snapshot(into))).toContain('合同协议/2024-03-05 车位租赁合同.jpg');
}

it('tidies 300 downloads in 20 decisions and next week’s 20 in none, and undoes both exactly', async () => {
  const [app, inbox, into] = [openService(), folderOf(), folderOf()];
  download(first, inbox);
  const untouched = snapshot(inbox);
  expect([first.length, next.length]).toEqual([300, 20]);
  await app.call('classList.save', { classes: await app.call('classList.parse', { text: CLASS_LIST }) });
  const { sourceId: batchId } = await app.run('batches.classify', { path: inbox });
  await app.readScans();
  await app.idle();

  const list = (query) => app.list({ in: 'batch', batchId, ...query });
  for (let left = DECISIONS; ; left--) {
    await app.call('learning.prepare', { batchId });
    await app.call('learning.show');
    const unsure = (await list({ status: 'unsure', withDrawn: true })).filter(
      ({ status }) => status === 'unsure',
    );
    if (!left || !unsure.length) break;
    const [accepted] = rightLists(unsure);
    const [{ id, name }] = unsure;
    if (accepted) await app.call('documents.confirm', { ids: accepted.map(({ id }) => id) });
    else await app.call('documents.label', { ids: [id], name: truth.get(name) });
  }
  const { planId } = await app.call('filings.plan', { batchId, into, naming: DEFAULT_NAMING });
  await app.run('filings.apply', { planId, move: true });
  await app.idle();
  expectTidy('App', into, 0.97);

  const tidy = snapshot(into);
  download(next, inbox, 1.74e9);
  const arrived = snapshot(inbox);
  const settings = {
    ...UNATTENDED_DEFAULTS,
    into,
    layout: 'auto',
    naming: DEFAULT_NAMING,
    presence: 'window',
  };
  await app.call('unattended.set', { batchId, settings });
  await app.until(async () => (await list()).some(({ name }) => name === next[0].name));
  await app.idle();
  await app.readScans();
  await withClock(app).passUntil(async () => {
    const { filings, batches } = await app.overview();
    return batches[0].unattended.hold || (filings.length > 1 && !batches[0].unattended.waiting);
  });
  expect.soft(scored('App, next week', next, into)).toEqual({ right: 20, wrong: [], left: [] });

  const [byHand, ...automatic] = (await app.overview()).filings.toReversed();
  for (const { id } of automatic.toReversed()) await app.run('filings.undo', { filingId: id });
  expect([snapshot(inbox), snapshot(into)]).toEqual([arrived, tidy]);
  // The scanner has used a name again.
  for (const { name } of next) rmSync(join(inbox, name));
  await app.run('filings.undo', { filingId: byHand.id });
  expect([snapshot(inbox), snapshot(into)]).toEqual([untouched, {}]);
}, 600_000);

// Twenty examples, with no review to measure them by, make less sure than the app does. The rest stays in the inbox.
it('tidies most of them on the command line, where a decision is a move into a class’s folder', () => {
  const [inbox, into, model] = [folderOf(), folderOf(), join(folderOf(), 'mine.guilei')];
  download(first, inbox);
  function run(...args) {
    const { status, stderr, lines } = guilei(...args);
    expect(status, stderr).toBe(0);
    return lines;
  }
  const classes = fileOf('类别.csv', CLASS_LIST);
  const train = (...sorted) =>
    run(
      'train',
      ...sorted,
      '--unsorted',
      inbox,
      '--classes',
      classes,
      '--out',
      model,
      '--complete',
      '--no-pack',
    );
  const file = () =>
    run(
      'file',
      model,
      inbox,
      '--into',
      into,
      '--name',
      '{date} {title}',
      '--precision',
      '0.9',
      '--ocr',
      '--move',
      '--apply',
    );

  const copies = new Set(first.flatMap(({ name, isCopy }) => (isCopy ? name : [])));
  train();
  const suggested = run('classify', model, inbox, '--json')
    .filter(({ confidence, path }) => confidence !== null && !copies.has(basename(path)))
    .sort((a, b) => a.confidence - b.confidence);
  // From the most doubtful to the least, at even steps.
  for (let n = 0; n < DECISIONS; n++) {
    const name = basename(suggested[Math.floor((n * suggested.length) / DECISIONS)].path);
    if (!truth.get(name)) continue;
    mkdirSync(join(into, truth.get(name)), { recursive: true });
    renameSync(join(inbox, name), join(into, truth.get(name), name));
  }
  train(into);
  const before = [snapshot(inbox), snapshot(into)];
  file();
  expectTidy('Command line', into, 0.9);

  download(next, inbox, 1.74e9);
  file();
  const { right, wrong } = scored('Command line, next week', next, into);
  expect([right >= 13, wrong]).toEqual([true, []]);
  run('undo', into);
  for (const { name } of next) rmSync(join(inbox, name));
  run('undo', into);
  expect([snapshot(inbox), snapshot(into)]).toEqual(before);
}, 600_000);
