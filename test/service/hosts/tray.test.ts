// The built main bundle against the stand-in for Electron, with the real service behind.
import childProcess from 'node:child_process';
import { syncBuiltinESMExports } from 'node:module';
import { expect, it, onTestFinished, vi } from 'vitest';
import { builtFile } from '../../../electron/service/process/locations';
import { DEFAULT_NAMING } from '../../../shared/filing';
import { UNATTENDED_DEFAULTS } from '../../../shared/unattended';
import { createElectron } from '../../support/electron';
import { folderOf } from '../../support/files';

const fork = vi.spyOn(childProcess, 'fork');
syncBuiltinESMExports();
const until = (condition) => vi.waitUntil(condition, 60_000);
/** As if the service had sent it. */
const receive = (event) => fork.mock.results.at(-1).value.emit('message', { event });

async function start(home, ...args) {
  const electron = createElectron();
  vi.resetModules();
  vi.doMock('electron', () => electron);
  vi.stubEnv('GUILEI_HOME', home);
  process.argv = ['electron', '.', ...args];
  await import(builtFile('node/main.js'));
  const window = await until(() => electron.windows[0]?.url && electron.windows[0]);
  const call = async (name, input) => (await electron.ipcRenderer.invoke(`call:${name}`, input)).value;
  const choose = (label) =>
    electron.trays
      .at(-1)
      .setContextMenu.mock.lastCall[0].items.find((item) => item.label === label)
      .click();
  return { ...electron, window, call, choose, ended: () => until(() => electron.app.exit.mock.calls.length) };
}

it('stays in the tray only while an inbox asks for it, tells what it filed, and can still be quit', async () => {
  const home = folderOf();
  const first = await start(home, '--hidden');
  expect([first.trays, first.window.isShown]).toEqual([[], true]);
  await first.call('batches.classify', { path: folderOf() });
  const { id: batchId } = await until(async () => (await first.call('library.overview')).batches[0]);
  const settings = {
    ...UNATTENDED_DEFAULTS,
    into: folderOf(),
    layout: 'auto',
    naming: DEFAULT_NAMING,
    presence: 'login',
  };
  await until(async () => !(await first.call('jobs.list')).length);
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  await first.call('unattended.set', { batchId, settings });
  platform.mockRestore();
  expect(first.app.setLoginItemSettings.mock.calls).toMatchObject([
    [{ openAtLogin: true, args: ['--hidden'] }],
  ]);

  // Closing asks nothing, even during a job. Quitting does, and a quit that is called off leaves the tray as it was.
  const job = { id: 900, kind: 'file', state: 'running' };
  receive({ type: 'job', job });
  first.window.close();
  expect([first.window.isShown, first.dialog.showMessageBox.mock.calls]).toEqual([false, []]);
  first.dialog.showMessageBox.mockResolvedValueOnce({ response: 0 });
  first.choose('退出归类');
  expect([first.window.isShown, first.dialog.showMessageBox.mock.calls.length]).toEqual([true, 1]);
  receive({ type: 'job', job: { ...job, state: 'done' } });
  first.window.close();
  expect([first.window.isShown, first.window.isDestroyed()]).toEqual([false, false]);
  first.choose('退出归类');
  await first.ended();

  const next = await start(home, '--hidden');
  expect([next.trays.length, next.window.isShown, next.app.setLoginItemSettings.mock.calls]).toEqual([
    1,
    false,
    [],
  ]);
  const filed = { type: 'unattended', name: '下载', filed: 3, setAside: 1 };
  receive(filed);
  expect(next.notifications).toMatchObject([
    { title: '下载', body: expect.stringMatching(/3 个文件.*1 个副本/) },
  ]);
  next.notifications[0].emit('click');
  receive(filed);
  expect([next.window.isShown, next.notifications.length]).toEqual([true, 1]);
  await next.call('unattended.set', { batchId, settings: null });
  expect(next.trays[0].destroy).toHaveBeenCalled();
  next.window.close();
  await next.ended();
});
