// Loads the built main and preload bundles against a stand-in for the electron module, with the real service behind.
import childProcess from 'node:child_process';
import { readFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { builtFile } from '../../electron/service/locations';
import { CALLS } from '../../shared/calls';
import { folderOf, sortedFiles } from '../support/files';

const electron = await vi.hoisted(async () => {
  const { EventEmitter } = await import('node:events');
  const { readFile } = await import('node:fs/promises');
  const [handlers, protocols, windows] = [new Map(), new Map(), []];
  const ipcRenderer = Object.assign(new EventEmitter(), {
    invoke: async (channel, input) =>
      structuredClone(
        await handlers.get(channel)({ senderFrame: { url: windows[0].url } }, structuredClone(input)),
      ),
  });
  class BrowserWindow {
    static getAllWindows = () => windows;
    static fromWebContents = () => windows[0];
    webContents = Object.assign(new EventEmitter(), {
      send: (channel, data) => ipcRenderer.emit(channel, {}, structuredClone(data)),
      setWindowOpenHandler: (handler) => (this.onOpen = handler),
    });
    constructor(options) {
      windows.push(Object.assign(this, { options }));
    }
    loadURL = async (url) => void (this.url = url);
  }
  const methods = (...names) => Object.fromEntries(names.map((name) => [name, vi.fn()]));
  return {
    handlers,
    protocols,
    windows,
    ipcRenderer,
    BrowserWindow,
    app: Object.assign(new EventEmitter(), {
      whenReady: async () => {},
      commandLine: { getSwitchValue: () => '' },
      quit: vi.fn(),
    }),
    ipcMain: { handle: (channel, handler) => handlers.set(channel, handler) },
    protocol: {
      registerSchemesAsPrivileged: vi.fn(),
      handle: (scheme, handler) => protocols.set(scheme, handler),
    },
    net: { fetch: async (url) => new Response(await readFile(new URL(url))) },
    session: {
      defaultSession: {
        ...methods('setPermissionRequestHandler', 'setPermissionCheckHandler', 'setSpellCheckerEnabled'),
        webRequest: methods('onBeforeRequest'),
      },
    },
    dialog: methods('showOpenDialog', 'showErrorBox'),
    nativeTheme: {},
    contextBridge: methods('exposeInMainWorld'),
  };
});
vi.mock('electron', () => electron);

const fork = vi.spyOn(childProcess, 'fork');
syncBuiltinESMExports();
const events = [];
let bridge, window;

beforeAll(async () => {
  vi.stubEnv('GUILEI_HOME', folderOf());
  await import(builtFile('node/main.js'));
  window = await vi.waitUntil(() => electron.windows[0], 30_000);
  // A sandboxed preload is a plain script that can require little but electron.
  new Function('require', readFileSync(window.options.webPreferences.preload, 'utf8'))(
    (name) => ({ electron })[name],
  );
  bridge = electron.contextBridge.exposeInMainWorld.mock.calls[0][1];
  bridge.listen((event) => events.push(event));
});
afterAll(() => void electron.app.emit('will-quit'));

it('carries calls, dialogs and events between the page and the service', async () => {
  expect([...electron.handlers.keys()]).toEqual(
    expect.arrayContaining(Object.keys(CALLS).map((name) => `call:${name}`)),
  );
  electron.dialog.showOpenDialog.mockResolvedValue({ filePaths: [folderOf(sortedFiles())] });
  await bridge.call('library.add', { path: await bridge.choosePath('folder') });
  const { value: job } = await bridge.call('models.train', { method: 'auto', options: {} });
  await vi.waitUntil(
    () => events.some((event) => event.job.id === job.id && event.job.state === 'done'),
    60_000,
  );
  expect(await bridge.call('library.overview')).toMatchObject({
    value: { models: [{ documents: 144, classes: 6 }] },
  });
  expect(await bridge.call('models.activate', { modelId: 'x' })).toMatchObject({
    failure: { code: 'bad-request' },
  });
});

it('locks the window down', async () => {
  expect(window.options.webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(window.onOpen()).toEqual({ action: 'deny' });
  const preventDefault = vi.fn();
  window.webContents.emit('will-navigate', { preventDefault });
  expect(preventDefault).toHaveBeenCalled();
  const [filter] = electron.session.defaultSession.webRequest.onBeforeRequest.mock.calls[0];
  expect(await new Promise((answer) => filter({ url: 'https://other.example/' }, answer))).toEqual({
    cancel: true,
  });
  expect(() =>
    electron.handlers.get('call:jobs.list')({ senderFrame: { url: 'https://other.example/' } }),
  ).toThrow(/Refused/);
});

it('serves the renderer, and nothing outside it', async () => {
  const get = (url) => electron.protocols.get('guilei')({ url });
  expect(await (await get(window.url)).text()).toContain("default-src 'none'");
  expect((await get('guilei://app/..%2fnode/main.js')).status).toBe(404);
});

it('says so, instead of hanging, when the service dies', async () => {
  const training = bridge.call('library.openSample', { language: 'zh' });
  fork.mock.results[0].value.kill('SIGKILL');
  expect(await training).toMatchObject({ failure: { code: 'disconnected' } });
  expect(events.at(-1)).toEqual({ type: 'stopped' });
});
