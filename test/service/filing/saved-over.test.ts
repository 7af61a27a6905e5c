// Another document is saved over one that a person confirmed, or that a model filed.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { CONTRACT, folderOf } from '../../support/files';
import { PURCHASE, RESIGNATION } from '../../support/forms';
import { LINE } from '../../support/record';
import { trained } from '../../support/service';

it('keeps a person’s label through small edits, and not on another document of the same form', async () => {
  const app = await trained();
  const path = folderOf({ '呈批单.txt': PURCHASE });
  const batch = { in: 'batch', batchId: 2 };
  async function saved(text) {
    fs.writeFileSync(join(path, '呈批单.txt'), text);
    await app.run('batches.classify', { path });
    const { label, decidedBy } = (await app.list(batch)).find(({ missing }) => !missing);
    const { steps } = await app.call('filings.plan', { batchId: 2, into: folderOf() });
    return [label, decidedBy === 'person', steps.some(({ to }) => to.startsWith('采购/'))];
  }
  await saved(PURCHASE);
  await app.call('documents.label', { ids: [await app.idOf('呈批单.txt', batch)], name: '采购' });

  const edited = PURCHASE.replace('老化', '老旧').replace('3月5日', '11月28日') + LINE;
  expect(await saved(edited)).toEqual(['采购', true, true]);
  expect(await saved(RESIGNATION)).toEqual([null, false, false]);
  // The label has waited with the text that it was given to.
  expect(await saved(edited)).toEqual(['采购', true, true]);
});

it('makes no label of a model’s filing that is half rewritten, even after it was renamed', async () => {
  const app = await trained();
  await app.run('batches.classify', { path: folderOf({ 'a.txt': CONTRACT }) });
  const { planId } = await app.call('filings.plan', { batchId: 2, into: app.path });
  await app.run('filings.apply', { planId, move: true });
  await app.idle();
  fs.renameSync(join(app.path, '合同协议/a.txt'), join(app.path, '合同协议/b.txt'));
  await app.rescan();
  fs.writeFileSync(
    join(app.path, '合同协议/b.txt'),
    `${CONTRACT.slice(0, 38)}逾期未交的，每日另付滞纳金，争议提交仲裁委员会处理。`,
  );
  await app.rescan();
  expect(await app.labels({ status: 'filed' })).toEqual({ 'b.txt': null });
});
