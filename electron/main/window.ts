import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BrowserWindow, nativeTheme, net, protocol, session } from 'electron';
import { builtFile } from '../service/locations';
import { isInside } from '../service/paths';

const SCHEME = 'guilei';
export const ORIGIN = `${SCHEME}://app`;

/** Must run before the app is ready. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

/** Serves the built renderer, and allows no permission and no network. */
export function secureSession(): void {
  const root = dirname(builtFile('renderer/index.html'));
  protocol.handle(SCHEME, (request) => {
    const file = join(root, decodeURIComponent(new URL(request.url).pathname));
    return isInside(file, root) ? net.fetch(pathToFileURL(file).href) : new Response(null, { status: 404 });
  });

  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: /^(https?|wss?):/.test(url) }),
  );
  // The spell checker downloads its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
}

export function openWindow(): Promise<void> {
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    minWidth: 1024,
    minHeight: 640,
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#15181d' : '#ffffff',
    webPreferences: {
      preload: builtFile('preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
  window.webContents.on('will-navigate', (event) => event.preventDefault());
  return window.loadURL(`${ORIGIN}/index.html`);
}
