import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { filesIn, folderOf } from './files';

/** A trained app with a classified inbox and a target, and the steps of a week's work. */
export async function withInbox(app, files, inTarget = {}) {
  const [inbox, into] = [folderOf(), folderOf(inTarget)];
  let time = 1.7e9;
  async function job(name, input) {
    expect(await app.run(name, input)).toMatchObject({ state: 'done' });
    await app.idle();
  }
  /** Files arrive together, a day after the last. With `clears`, those that were there go. */
  async function arrive(files, clears = false) {
    for (const name of clears ? Object.keys(filesIn(inbox)) : []) fs.rmSync(join(inbox, name));
    time += 86_400;
    for (const [name, text] of Object.entries(files)) {
      fs.mkdirSync(dirname(join(inbox, name)), { recursive: true });
      fs.writeFileSync(join(inbox, name), text);
      fs.utimesSync(join(inbox, name), time, time);
    }
    await job('batches.classify', { path: inbox });
  }
  await arrive(files);
  const batchId = (await app.overview()).batches.find(({ path }) => path === inbox).id;
  const rows = () => app.list({ in: 'batch', batchId });
  return {
    ...app,
    ...{ inbox, into, batchId, job, arrive, rows },
    id: (name) => app.idOf(name, { in: 'batch', batchId }),
    confirmAll: async (name = '合同协议') =>
      app.call('documents.label', { ids: (await rows()).map(({ id }) => id), name }),
    /** Previews and moves, and returns the preview. */
    async file(request = {}, choice = {}) {
      const plan = await app.call('filings.plan', { batchId, into, ...request });
      await job('filings.apply', { planId: plan.planId, move: true, ...choice });
      return plan;
    },
    async undo() {
      const { filings } = await app.overview();
      const last = filings.find((filing) => filing.into === into && (filing.filed || filing.setAside));
      await job('filings.undo', { filingId: last.id });
    },
  };
}
