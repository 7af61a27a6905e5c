// A stand-in for the electron module: the parts that main and preload use, behaving as electron.d.ts describes.
import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { vi } from 'vitest';

const methods = (...names) => Object.fromEntries(names.map((name) => [name, vi.fn()]));
const emitter = (members) => Object.assign(new EventEmitter(), members);

/** Emits an event that can be prevented, and says whether it was. */
export function isPrevented(target, name, ...args) {
  const preventDefault = vi.fn();
  target.emit(name, { preventDefault }, ...args);
  return preventDefault.mock.calls.length > 0;
}

export function createElectron() {
  const [handlers, protocols, windows, trays, notifications] = [new Map(), new Map(), [], [], []];
  const paths = { home: '/home' };
  let isReady = false;
  const onlyIf = (condition, message) => {
    if (!condition) throw new Error(message);
  };

  const ipcRenderer = emitter({
    invoke: async (channel, ...input) =>
      structuredClone(
        await handlers.get(channel)({ senderFrame: { url: windows[0].url } }, ...structuredClone(input)),
      ),
  });

  const defaultSession = emitter({
    ...methods(
      'setPermissionRequestHandler',
      'setPermissionCheckHandler',
      'setSpellCheckerEnabled',
      'setSpellCheckerLanguages',
    ),
    webRequest: methods('onBeforeRequest'),
  });

  const app = emitter({
    async whenReady() {
      await Promise.resolve();
      isReady = true;
      app.emit('session-created', defaultSession);
    },
    getPath: (name) => paths[name],
    setPath(name, path) {
      onlyIf(existsSync(path) && !isReady, 'A path must exist, and be set before the app is ready');
      paths[name] = path;
    },
    getLocale() {
      onlyIf(isReady, 'The locale is known only when the app is ready');
      return 'zh-CN';
    },
    getVersion: () => '1.0.0',
    requestSingleInstanceLock: vi.fn(() => true),
    commandLine: methods('appendSwitch'),
    exit: vi.fn(),
    isPackaged: true,
    ...methods('setLoginItemSettings', 'setAppUserModelId'),
    getLoginItemSettings: () => ({ wasOpenedAtLogin: false }),
    // A window that refuses to close stops the quit.
    quit: vi.fn(() => {
      const open = windows.filter((window) => !window.isDestroyed());
      if (isPrevented(app, 'before-quit') || open.some((window) => isPrevented(window, 'close'))) return;
      if (!isPrevented(app, 'will-quit')) app.exit();
    }),
  });

  class BrowserWindow extends EventEmitter {
    #isDestroyed = false;
    isDestroyed = () => this.#isDestroyed;
    #live = (method) =>
      vi.fn((...args) => {
        onlyIf(!this.#isDestroyed, 'Object has been destroyed');
        return method?.(...args);
      });
    webContents = emitter({
      send: this.#live((channel, data) => ipcRenderer.emit(channel, {}, structuredClone(data))),
      setWindowOpenHandler: (handler) => (this.onOpen = handler),
      isDestroyed: this.isDestroyed,
      reload: this.#live(),
    });
    loadURL = this.#live(async (url) => void (this.url = url));
    setProgressBar = this.#live();
    isMinimized = this.#live(() => true);
    restore = this.#live();
    focus = this.#live();
    show = this.#live(() => (this.isShown = true));
    hide = this.#live(() => (this.isShown = false));
    isFocused = this.#live(() => this.isShown);
    close = this.#live(() => isPrevented(this, 'close') || this.destroy());
    destroy = this.#live(() => {
      this.#isDestroyed = true;
      app.emit('window-all-closed');
    });
    constructor(options) {
      onlyIf(isReady, 'Cannot create BrowserWindow before app is ready');
      windows.push(Object.assign(super(), { options, isShown: options.show ?? true }));
    }
  }

  class Tray extends EventEmitter {
    constructor(icon) {
      onlyIf(isReady, 'Cannot create Tray before app is ready');
      trays.push(Object.assign(super(), { icon }, methods('setToolTip', 'setContextMenu', 'destroy')));
    }
  }

  class Notification extends EventEmitter {
    static isSupported = () => true;
    show = () => notifications.push(this);
    constructor(options) {
      Object.assign(super(), options);
    }
  }

  return {
    handlers,
    protocols,
    windows,
    app,
    BrowserWindow,
    ...{ Tray, trays, Notification, notifications },
    nativeImage: {
      createFromBitmap(pixels, { width, height }) {
        onlyIf(pixels.length === 4 * width * height, 'invalid buffer size');
        return { pixels, ...methods('setTemplateImage') };
      },
    },
    ipcRenderer,
    ipcMain: {
      handle(channel, handler) {
        onlyIf(!handlers.has(channel), `Attempted to register a second handler for '${channel}'`);
        handlers.set(channel, handler);
      },
    },
    protocol: {
      registerSchemesAsPrivileged: () => onlyIf(!isReady, 'Schemes are registered before the app is ready'),
      handle: (scheme, handler) => protocols.set(scheme, handler),
    },
    net: { fetch: async (url) => new Response(await readFile(new URL(url))) },
    session: { defaultSession },
    Menu: { buildFromTemplate: vi.fn((items) => ({ items, popup: vi.fn() })), setApplicationMenu: vi.fn() },
    dialog: methods('showOpenDialog', 'showSaveDialog', 'showMessageBox', 'showErrorBox'),
    shell: methods('openPath', 'showItemInFolder'),
    nativeTheme: {},
    contextBridge: methods('exposeInMainWorld'),
  };
}
