import { fork } from 'node:child_process';
import { on, once } from 'node:events';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { builtFile } from '../../../electron/service/process/locations';
import { faultStride } from '../../support/cli';
import { CONTRACT, filesIn, folderOf, sortedFiles } from '../../support/files';
import { AUTO, openService, trained } from '../../support/service';

/** Runs calls in a service that meets the fault. Returns how the last one's job ended, or 'killed'. */
async function withFault({ dataFolder, libraryPath }, fault, ...steps) {
  const child = fork(builtFile('node/child.js'), [JSON.stringify({ dataFolder, libraryPath })], {
    execArgv: ['--import', new URL('../../support/faults.js', import.meta.url).href],
    env: { ...process.env, FAULT: JSON.stringify(fault) },
    serialization: 'advanced',
  });
  const exited = once(child, 'exit');
  async function converse() {
    for await (const [{ reply, event }] of on(child, 'message')) {
      if (reply?.failure) throw new Error(reply.failure.code);
      const [name, input] = (reply && steps.shift()?.(reply.value)) ?? [];
      if (name) child.send({ id: 1, name, input });
      if (['done', 'failed'].includes(event?.job?.state)) return event.job.failure?.code ?? 'done';
    }
  }
  const ending = await Promise.race([
    converse(),
    exited.then(([status, signal]) =>
      signal === 'SIGKILL' ? 'killed' : Promise.reject(new Error(`Exit ${status}`)),
    ),
  ]);
  child.kill('SIGKILL');
  await exited;
  return ending;
}

/** Tries the fault at ever later writes, until the job ends before it. Returns the last write at which it struck. */
async function atEachPoint(usualStride, attempt) {
  const stride = faultStride(usualStride);
  let struck = 0;
  while ((await attempt(struck + stride)) !== 'done') expect((struck += stride)).toBeLessThan(100);
  return struck;
}

it('an import that is killed resumes by itself', async () => {
  const rows = Array.from({ length: 330 }, (_, i) => [`${'abc'[i % 3]}/${i}.txt`, `document ${i}`]);
  const path = folderOf(Object.fromEntries(rows));
  const struck = await atEachPoint(7, async (at) => {
    const dataFolder = folderOf();
    const places = { dataFolder, libraryPath: join(dataFolder, 'library.guileidb') };
    const ending = await withFault(places, { at, fault: 'kill' }, () => ['library.add', { path }]);
    const app = openService(dataFolder);
    await app.idle();
    expect(await app.overview()).toMatchObject({
      documents: 330,
      sources: [{ complete: true }],
      counts: { missing: 0 },
    });
    await app.close();
    return ending;
  });
  expect(struck).toBeGreaterThanOrEqual(6);
});

it('a training that is killed leaves a whole model in use', async () => {
  const first = await trained(sortedFiles(0, 4));
  await first.idle();
  await first.close();
  const struck = await atEachPoint(2, async (at) => {
    const ending = await withFault(first, { at, fault: 'kill' }, () => ['models.train', AUTO]);
    const app = openService(first.dataFolder);
    expect((await app.overview()).models.map(({ active }) => active)).toEqual(
      ending === 'done' ? [true, false] : [true],
    );
    expect((await app.call('evaluations.get', { modelId: 1 })).documents).toBe(24);
    await app.call('models.export', { modelId: 1, path: join(folderOf(), 'whole') });
    await app.close();
    return ending;
  });
  expect(struck).toBeGreaterThanOrEqual(4);
});

const INBOX = { 'a.txt': `${CONTRACT}一`, 'deep/b.txt': `${CONTRACT}二` };

async function classified() {
  const app = await trained();
  const [inbox, into] = [folderOf(INBOX), folderOf()];
  await app.run('batches.classify', { path: inbox });
  await app.idle();
  await app.close();
  const move = (fault) =>
    withFault(
      app,
      fault,
      () => ['filings.plan', { batchId: 2, into }],
      ({ planId, steps }) => {
        expect(steps).toHaveLength(2);
        return ['filings.apply', { planId, move: true }];
      },
    );

  async function checkAndUndo() {
    const present = [...Object.values(filesIn(inbox)), ...Object.values(filesIn(into))];
    expect(present).toEqual(expect.arrayContaining(Object.values(INBOX)));
    const again = openService(app.dataFolder);
    const [filing] = (await again.overview()).filings;
    if (filing)
      expect(await again.run('filings.undo', { filingId: filing.id })).toMatchObject({
        outcome: { skipped: 0 },
      });
    await again.idle();
    expect([filesIn(inbox), filesIn(into)]).toEqual([INBOX, {}]);
    expect((await again.overview()).batches[0].counts).toMatchObject({ sure: 2, filed: 0 });
    await again.close();
    return filing?.id;
  }
  return { ...app, move, checkAndUndo };
}

it.each([
  ['kill', 'one', 1],
  ['kill', 'two', 3],
  ['kill', 'no-links', 4],
  ['full', 'two', 4],
])(
  'a move loses nothing and is undone, wherever it stops (%s, volumes: %s)',
  async (fault, volumes, stride) => {
    const app = await classified();
    const struck = await atEachPoint(stride, async (at) => {
      const ending = await app.move({ at, fault, volumes });
      expect(fault === 'kill' ? ['killed', 'done'] : ['cannot-write', 'filing-stopped', 'done']).toContain(
        ending,
      );
      await app.checkAndUndo();
      return ending;
    });
    expect(struck).toBeGreaterThanOrEqual(10);
  },
);

it('an undo that is killed can be run again', async () => {
  const app = await classified();
  let filingId = 1;
  const struck = await atEachPoint(5, async (at) => {
    await app.move({ at: 1e9, fault: 'kill', volumes: 'two' });
    const ending = await withFault(app, { at, fault: 'kill', volumes: 'two' }, () => [
      'filings.undo',
      { filingId },
    ]);
    filingId = (await app.checkAndUndo()) + 1;
    return ending;
  });
  expect(struck).toBeGreaterThanOrEqual(6);
});
