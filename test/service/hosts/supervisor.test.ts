import childProcess from 'node:child_process';
import { readFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { logFile, traceOf } from '../../../electron/service/process/log';
import { startService } from '../../../electron/service/process/supervisor';
import { fileOf, folderOf, sortedFiles } from '../../support/files';

const fork = vi.spyOn(childProcess, 'fork');
syncBuiltinESMExports();
const kill = () => fork.mock.results.at(-1).value.kill('SIGKILL');

async function start() {
  const [dataFolder, events] = [folderOf(), []];
  const service = await startService(
    { dataFolder, libraryPath: join(dataFolder, 'other.guileidb') },
    (event) => events.push(event),
  );
  onTestFinished(() => service.close());
  const take = async (matches) => {
    await vi.waitUntil(() => events.some(matches), 60_000);
    events.length = 0;
  };
  return { service, take, log: () => readFileSync(logFile(dataFolder), 'utf8') };
}

it('starts a dead service again on the library last opened, and gives up at the third quick death', async () => {
  const { service, take, log } = await start();
  const path = join(folderOf(), 'second.guileidb');
  await service.call('library.open', { path, create: true });
  await service.call('library.add', { path: folderOf(sortedFiles(0, 2)) });
  await take(({ job }) => job?.state === 'done');

  kill();
  expect(await service.call('library.overview')).toMatchObject({ failure: { code: 'disconnected' } });
  // This one is made during the restart.
  expect(await service.call('library.overview')).toMatchObject({ value: { path, documents: 12 } });
  await take(({ type }) => type === 'restarted');
  kill();
  await take(({ type }) => type === 'restarted');
  kill();
  await take(({ type }) => type === 'stopped');
  expect(await service.call('jobs.list')).toMatchObject({ failure: { code: 'disconnected' } });
  expect(log().match(/The service died/g)).toHaveLength(3);
});

it('logs what failed, without a word of any document, name or path', async () => {
  const { service, take, log } = await start();
  const folder = folderOf({ 'secret/secret.txt': 'secret 机密' });
  await service.call('library.add', { path: folder });
  await take(({ job }) => job?.state === 'done');
  await service.call('library.add', { path: fileOf('secret.csv', 'label,text\nsecret,"secret') });
  await take(({ job }) => job?.state === 'failed');
  const { failure } = await service.call('library.add', { path: join(folder, 'secret-gone') });
  expect(JSON.stringify(failure)).toContain('secret');

  expect(log()).toContain('Job import failed: table-quotes');
  expect(log()).toContain(`Call library.add failed: ${failure.code}`);
  expect(log()).not.toMatch(/secret|机密/);

  const trace = traceOf(new TypeError('secret\n    at secret'));
  expect(trace).toMatch(/^TypeError\n {4}at .*supervisor\.test/);
  expect(trace).not.toContain('secret');
});
