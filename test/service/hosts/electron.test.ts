// Loads the built main and preload bundles against a stand-in for the electron module, with the real service behind.
import childProcess from 'node:child_process';
import { readFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { builtFile } from '../../../electron/service/process/locations';
import { PATH_KINDS, PLACES } from '../../../shared/bridge';
import { CALLS } from '../../../shared/calls';
import { createElectron, isPrevented } from '../../support/electron';
import { fileOf, filesIn, folderOf, sortedFiles } from '../../support/files';

const fork = vi.spyOn(childProcess, 'fork');
syncBuiltinESMExports();
const serviceProcess = () => fork.mock.results.at(-1).value;
const until = (condition) => vi.waitUntil(condition, 60_000);
const JOB = { id: 900, kind: 'train', state: 'running', fraction: 0.25 };

async function runMain(args = [], prepare = () => {}) {
  const electron = createElectron();
  prepare(electron);
  vi.resetModules();
  vi.doMock('electron', () => electron);
  vi.stubEnv('GUILEI_HOME', folderOf());
  process.argv = ['electron', '.', ...args];
  await import(builtFile('node/main.js'));
  return electron;
}

describe('the running app', () => {
  const [events, commands] = [[], []];
  const [model, library] = [resolve('合同 模型.guilei'), resolve('档案.guileidb')];
  let electron, bridge, window;
  const menu = () =>
    electron.Menu.setApplicationMenu.mock.lastCall[0].items.flatMap(({ submenu }) => submenu);
  /** As if the service had sent it. */
  const receive = (event) => serviceProcess().emit('message', { event });

  beforeAll(async () => {
    electron = await runMain(['--no-sandbox', '合同 模型.guilei', pathToFileURL(library).href]);
    window = await until(() => electron.windows[0]?.url && electron.windows[0]);
    // A sandboxed preload is a plain script that can require nothing but electron.
    new Function('require', readFileSync(window.options.webPreferences.preload, 'utf8'))(
      (name) => ({ electron })[name],
    );
    bridge = electron.contextBridge.exposeInMainWorld.mock.calls[0][1];
    bridge.listen((event) => events.push(event));
  });
  afterAll(() => void electron.app.quit());

  it('carries calls and events between the page and the service, and shows progress', async () => {
    expect([...electron.handlers.keys()]).toEqual(
      expect.arrayContaining(Object.keys(CALLS).map((name) => `call:${name}`)),
    );
    await bridge.call('library.add', { path: folderOf(sortedFiles()) });
    const { value: job } = await bridge.call('models.train', { method: 'auto', options: {} });
    await until(() => events.some((event) => event.job?.id === job.id && event.job.state === 'done'));
    expect(await bridge.call('library.overview')).toMatchObject({
      value: { models: [{ documents: 144, classes: 6 }] },
    });
    expect(await bridge.call('models.activate', { modelId: 'x' })).toMatchObject({
      failure: { code: 'bad-request' },
    });

    receive({ type: 'job', job: JOB });
    expect(window.setProgressBar).toHaveBeenLastCalledWith(0.25);
    receive({ type: 'job', job: { ...JOB, state: 'done' } });
    expect(window.setProgressBar).toHaveBeenLastCalledWith(-1);
  });

  it('locks the window down', async () => {
    expect(window.options.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    });
    expect(window.onOpen()).toEqual({ action: 'deny' });
    expect(isPrevented(window.webContents, 'will-navigate')).toBe(true);
    const { webRequest, setSpellCheckerLanguages } = electron.session.defaultSession;
    const [filter] = webRequest.onBeforeRequest.mock.calls[0];
    expect(await new Promise((answer) => filter({ url: 'https://other.example/' }, answer))).toEqual({
      cancel: true,
    });
    expect(setSpellCheckerLanguages).toHaveBeenCalledWith([]);
    for (const handler of electron.handlers.values())
      for (const senderFrame of [{ url: 'guilei://app.example/' }, null])
        expect(() => handler({ senderFrame })).toThrow(/Refused/);
  });

  it('serves the renderer, and nothing outside it', async () => {
    const get = (url) => electron.protocols.get('guilei')({ url });
    expect(await (await get(window.url)).text()).toContain("default-src 'none'");
    expect((await get('guilei://app/..%2fnode/main.js')).status).toBe(404);
  });

  it('keeps the files that it is given until the page listens, and takes those of a second instance', async () => {
    expect(isPrevented(electron.app, 'open-file', '/early.guilei')).toBe(true);
    bridge.onCommand((command) => commands.push(command));
    electron.app.emit('second-instance', {}, [], '/', { paths: ['/second.guileidb'] });
    expect(commands.splice(0)).toEqual(
      [model, library, '/early.guilei', '/second.guileidb'].map((path) => ({ name: 'openFile', path })),
    );
    expect(window.restore).toHaveBeenCalled();
    expect(window.focus).toHaveBeenCalled();
  });

  it('has a menu that sends every command, leaves the editing keys to the page, and follows the settings', async () => {
    const shortcuts = menu().flatMap(({ accelerator }) => accelerator ?? []);
    expect(new Set(shortcuts).size).toBe(shortcuts.length);
    expect(shortcuts.filter((keys) => /Ctrl\+[FZA]$/.test(keys))).toEqual([]);
    expect(menu().filter(({ role }) => role === 'undo' || role === 'selectAll')).toMatchObject([
      { registerAccelerator: false },
      { registerAccelerator: false },
    ]);
    for (const item of menu()) item.click?.();
    expect(commands.splice(0).map(({ name }) => name)).toEqual([
      ...['newLibrary', 'openLibrary', 'backUp', 'addFolder'],
      ...PLACES,
    ]);
    expect(readFileSync(electron.shell.showItemInFolder.mock.lastCall[0], 'utf8')).toContain(
      'Job train done',
    );

    const labels = () => menu().flatMap(({ label }) => label ?? []);
    expect(labels().filter((label) => !/\p{sc=Han}/u.test(label))).toEqual([]);
    await bridge.call('settings.set', { language: 'en', theme: 'dark' });
    expect(labels()).toContain('Open Library…');
    expect(electron.nativeTheme.themeSource).toBe('dark');

    window.webContents.emit('context-menu', {}, { isEditable: false, selectionText: 'word' });
    expect(electron.Menu.buildFromTemplate.mock.lastCall[0]).toEqual([{ role: 'copy', label: 'Copy' }]);
  });

  it.each(['darwin', 'win32'])('lays the menu out for %s', async (system) => {
    const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue(system);
    await bridge
      .call('settings.set', { language: 'en', theme: 'dark' })
      .finally(() => platform.mockRestore());
    const [first] = electron.Menu.setApplicationMenu.mock.lastCall[0].items;
    expect([first.label, first.submenu.at(-1).role]).toEqual([
      system === 'darwin' ? 'Guilei' : '&File',
      'quit',
    ]);
    expect(menu().filter(({ role }) => role === 'about' || role === 'quit')).toHaveLength(2);
  });

  it.each(Object.entries(PATH_KINDS))('asks for a path: %s', async (kind, { wants, extensions }) => {
    const { showOpenDialog, showSaveDialog } = electron.dialog;
    const path = join(folderOf(), `甲.${extensions?.[0]}`);
    const show = wants === 'new-file' ? showSaveDialog : showOpenDialog;
    show.mockResolvedValueOnce({ canceled: false, filePath: path, filePaths: [path] });
    expect(await bridge.choosePaths(kind, '乙')).toEqual([path]);
    show.mockResolvedValueOnce({ canceled: true, filePath: '', filePaths: [] });
    expect(await bridge.choosePaths(kind, '乙')).toEqual([]);

    const { defaultPath, filters, properties } = show.mock.lastCall[1];
    expect(defaultPath).toBe(join(dirname(path), wants === 'new-file' ? `乙.${extensions[0]}` : ''));
    expect(filters[0]?.extensions).toEqual(extensions);
    expect(properties.includes('openDirectory')).toBe(wants === 'folder');
    expect(properties.includes('multiSelections')).toBe(wants === 'files');
  });

  it('adds a missing extension, and asks again if that would replace a file', async () => {
    const folder = folderOf({ 'old.guilei': '' });
    for (const name of ['old', 'new'])
      electron.dialog.showSaveDialog.mockResolvedValueOnce({ filePath: join(folder, name) });
    expect(await bridge.choosePaths('newModel')).toEqual([join(folder, 'new.guilei')]);
    expect(electron.dialog.showSaveDialog.mock.lastCall[1].defaultPath).toBe(join(folder, 'old.guilei'));
    await expect(bridge.choosePaths('constructor')).rejects.toThrow();
  });

  it('saves an export under its extension, and says once if it could not', async () => {
    const folder = folderOf();
    for (const filePath of [join(folder, '甲'), join(folder, 'absent', '乙')]) {
      electron.dialog.showSaveDialog.mockResolvedValueOnce({ filePath });
      await bridge.saveFile('结果.xlsx', new Uint8Array([65, 66]));
    }
    expect(electron.dialog.showSaveDialog.mock.lastCall[1]).toMatchObject({
      defaultPath: join(folder, '结果.xlsx'),
      filters: [{ extensions: ['xlsx'] }],
    });
    expect(filesIn(folder)).toEqual({ '甲.xlsx': 'AB' });
    expect(electron.dialog.showMessageBox.mock.calls).toEqual([
      [window, expect.objectContaining({ message: expect.stringContaining('another program') })],
    ]);
  });

  it('hands files to the system, and shows in its folder one that no program opens', async () => {
    const { openPath, showItemInFolder } = electron.shell;
    showItemInFolder.mockClear();
    openPath.mockResolvedValueOnce('').mockResolvedValueOnce('No application');
    receive({ type: 'show', path: '/a.doc', inFolder: true });
    receive({ type: 'show', path: '/b.doc', inFolder: false });
    receive({ type: 'show', path: '/c.odd', inFolder: false });
    await until(() => showItemInFolder.mock.calls.length > 1);
    expect(openPath.mock.calls).toEqual([['/b.doc'], ['/c.odd']]);
    expect(showItemInFolder.mock.calls).toEqual([['/a.doc'], ['/c.odd']]);
    expect(events.filter(({ type }) => type === 'show')).toEqual([]);
  });

  it('offers to reload a page that died, and keeps commands for the new one', async () => {
    electron.dialog.showMessageBox.mockResolvedValueOnce({ response: 0 });
    window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
    await until(() => window.webContents.reload.mock.calls.length);
    isPrevented(electron.app, 'open-file', '/late.guilei');
    expect(commands).toEqual([]);
    bridge.onCommand(() => {});
    expect(commands).toEqual([{ name: 'openFile', path: '/late.guilei' }]);
  });

  it('tells the page when the service has died and is back, and forgets its jobs', async () => {
    receive({ type: 'job', job: JOB });
    serviceProcess().kill('SIGKILL');
    await until(() => events.some(({ type }) => type === 'restarted'));
    expect(window.setProgressBar).toHaveBeenLastCalledWith(-1);
  });

  it('asks before quitting during a job, and ends only after the service has', async () => {
    receive({ type: 'job', job: JOB });
    const answer = async (label) => {
      electron.dialog.showMessageBox.mockImplementationOnce(async (_, { buttons }) => ({
        response: buttons.indexOf(label),
      }));
      window.close();
      await new Promise(setImmediate);
    };
    await answer('Keep Working');
    expect(window.isDestroyed()).toBe(false);
    let statusAtExit;
    electron.app.exit.mockImplementation(() => (statusAtExit = serviceProcess().exitCode));
    await answer('Quit Guilei');
    expect(window.isDestroyed()).toBe(true);
    receive({ type: 'job', job: { ...JOB, state: 'cancelled' } });
    await until(() => statusAtExit !== undefined);
    expect(statusAtExit).toBe(0);
  });
});

it('leaves its paths to the first instance, and opens nothing', async () => {
  fork.mockClear();
  const { app, windows } = await runMain(['--library=a.db', 'b.guilei'], ({ app }) =>
    app.requestSingleInstanceLock.mockReturnValue(false),
  );
  await new Promise(setImmediate);
  expect(app.requestSingleInstanceLock).toHaveBeenCalledWith({
    paths: [resolve('a.db'), resolve('b.guilei')],
  });
  expect(app.quit).toHaveBeenCalled();
  expect([windows, fork.mock.calls]).toEqual([[], []]);
});

it('says why, in the language of the system, if the named library cannot be opened', async () => {
  const path = fileOf('letter.guileidb', 'Not a library, though named like one.');
  const { app, dialog } = await runMain([`--library=${path}`]);
  await until(() => app.quit.mock.calls.length);
  expect(dialog.showErrorBox.mock.calls).toEqual([['归类', expect.stringContaining(path)]]);
});
