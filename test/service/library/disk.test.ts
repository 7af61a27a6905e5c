// A library beside the system: a full disk, a killed save, a second process, and files left open.
import { spawn, spawnSync } from 'node:child_process';
import { on, once } from 'node:events';
import {
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { builtFile } from '../../../electron/service/process/locations';
import { makeWhole, writeWhole } from '../../../electron/store/files/write-file';
import { fileOf, filesIn, folderOf, sortedFiles } from '../../support/files';
import { openService, trained, withSorted } from '../../support/service';

/** The service in a process of its own. `before` is a shell command, and `preload` a script. */
async function inProcess({ dataFolder, libraryPath }, { before = 'true', preload = '' } = {}) {
  const args = ['-r', fileOf('preload.cjs', preload), builtFile('node/child.js')];
  const child = spawn(
    'bash',
    [
      '-c',
      `${before}; exec "$@"`,
      '-',
      process.execPath,
      ...args,
      JSON.stringify({ dataFolder, libraryPath }),
    ],
    { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] },
  );
  const exited = once(child, 'exit');
  const kill = () => (child.kill('SIGKILL'), exited);
  onTestFinished(kill);
  const messages = on(child, 'message');
  async function next(pick) {
    for (;;) {
      const found = pick((await messages.next()).value[0]);
      if (found) return found;
    }
  }
  const started = await next(({ reply }) => reply);
  const call = (name, input) => (child.send({ id: 1, name, input }), next(({ reply }) => reply));
  const jobEnd = () => next(({ event }) => ['done', 'failed'].includes(event?.job?.state) && event.job);
  return { started, call, jobEnd, kill, exited };
}

async function closedLibrary(size = 4) {
  const app = await trained(sortedFiles(0, size));
  await app.idle();
  await app.close();
  return app;
}

describe.runIf(process.platform === 'linux')('a library', () => {
  it('on a full disk says so, and keeps the old model and no piece of a backup', async () => {
    const app = await closedLibrary(16);
    const folder = folderOf({ 'old.guilei': 'GUILEI\r\nold' });
    // The index of the library's log needs 32 KB, and the model is larger.
    const service = await inProcess(app, { before: 'ulimit -f 32' });
    const [model, backup] = [join(folder, 'old.guilei'), join(folder, 'backup.guileidb')];
    const full = (path) => ({ failure: { code: 'cannot-write', params: { path } } });
    expect(await service.call('models.export', { modelId: 1, path: model })).toMatchObject(full(model));
    await service.call('library.backUp', { path: backup });
    expect(await service.jobEnd()).toMatchObject(full(backup));
    expect(filesIn(folder)).toEqual({ 'old.guilei': 'GUILEI\r\nold' });

    let reply;
    for (let n = 0; n < 50 && !reply?.failure; n++)
      reply = await service.call('classes.create', { name: `类别${n}` });
    expect(reply).toMatchObject(full(app.libraryPath));
  });

  it.each([
    ['library.backUp', 'a.guileidb'],
    ['models.export', 'a.guilei'],
  ])('clears up after a killed %s when it is next opened', async (name, file) => {
    const app = await closedLibrary();
    const folder = folderOf({ 'mine.part': 'mine' });
    const preload = `const fs = require('fs'), { renameSync } = fs;
      fs.renameSync = (from, to) => to.endsWith('/${file}') ? process.kill(process.pid, 'SIGKILL') : renameSync(from, to);`;
    const service = await inProcess(app, { preload });
    void service.call(name, { path: join(folder, file), ...(name === 'models.export' && { modelId: 1 }) });
    await service.exited;
    expect(readdirSync(folder)).toHaveLength(2);
    openService(app.dataFolder);
    expect(filesIn(folder)).toEqual({ 'mine.part': 'mine' });
  });

  it('is open in one process at a time, under any name, and is free again after a crash', async () => {
    const places = { dataFolder: folderOf(), libraryPath: join(folderOf(), 'a.guileidb') };
    const first = await inProcess(places);
    // Opening it again in the same process keeps the lock.
    expect(await first.call('library.open', { path: places.libraryPath, create: false })).toEqual({});
    const link = join(folderOf(), 'link.guileidb');
    symlinkSync(places.libraryPath, link);
    expect(() => openService(folderOf(), link)).toThrow(/is open in another Guilei/);
    expect(await first.call('classes.create', { name: '合同' })).not.toHaveProperty('failure');

    await first.kill();
    const second = openService(folderOf(), link);
    expect((await second.overview()).classes).toMatchObject([{ name: '合同' }]);
    await second.close();
    expect((await inProcess(places)).started).toEqual({});
  });

  it('lets go of a restored backup, and of a library that is closed', async () => {
    const isOpen = (path) =>
      spawnSync('ls', ['-l', `/proc/${process.pid}/fd`], { encoding: 'utf8' }).stdout.includes(path);
    const app = await withSorted(sortedFiles(0, 2));
    const path = join(folderOf(), 'backup.guileidb');
    await app.run('library.backUp', { path });
    await app.call('library.open', { path, create: false });
    const restored = (await app.overview()).path;
    expect([path, app.libraryPath, restored].map(isOpen)).toEqual([false, false, true]);
    await app.close();
    expect(isOpen(restored)).toBe(false);
  });
});

it('a write removes the parts of dead processes beside it, and none that may still be in use', async () => {
  const folder = folderOf();
  await makeWhole(join(folder, 'slow'), async (part) => {
    const dead = part.replace(`-${process.pid}-`, `-${spawnSync(process.execPath, ['-v']).pid}-`);
    const [old, recent] = ['1', '2'].map((pid) => join(folder, `.guilei-00000000-${pid}-00000000.part`));
    const kept = [part, recent, `${dead}.txt`, join(folder, 'slow.123.part')];
    for (const path of [...kept, dead, `${dead}-journal`, old]) writeFileSync(path, 'x');
    for (const path of [old, part]) utimesSync(path, 0, 0);
    await writeWhole(join(folder, 'quick'), 'y');
    expect(
      readdirSync(folder)
        .map((name) => join(folder, name))
        .sort(),
    ).toEqual([...kept, join(folder, 'quick')].sort());
  });
});

it.runIf(process.platform !== 'win32')(
  'a write goes through a link, and keeps a private file private',
  async () => {
    const folder = folderOf();
    const [path, link] = [join(folder, 'a'), join(folder, 'link')];
    writeFileSync(path, 'old', { mode: 0o600 });
    symlinkSync(path, link);
    await writeWhole(link, 'new');
    expect([readlinkSync(link), readFileSync(path, 'utf8'), statSync(path).mode & 0o777]).toEqual([
      path,
      'new',
      0o600,
    ]);
  },
);
