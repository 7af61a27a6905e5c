import { BrowserWindow, dialog, nativeTheme } from 'electron';
import { builtFile } from '../service/process/locations';
import type { Log } from '../service/process/log';
import type { Messages } from './messages';

export function createWindow(title: string, show: boolean): BrowserWindow {
  const window = new BrowserWindow({
    title,
    show,
    // Electron keeps the size, place and state of a named window, and fits them to the screens that there are.
    name: 'main',
    windowStatePersistence: true,
    width: 1280,
    height: 800,
    minWidth: 1024,
    minHeight: 640,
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
  return window;
}

export function bringToFront(window: BrowserWindow): void {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}

/** A page that crashes leaves a blank window. Asking first keeps a page that always crashes out of a loop. */
export function offerReload(window: BrowserWindow, messages: () => Messages, log: Log): void {
  async function ask(): Promise<void> {
    const { name, pageDied, reload, quit } = messages();
    const { response } = await dialog.showMessageBox(window, {
      type: 'error',
      title: name,
      message: pageDied,
      buttons: [reload, quit],
      cancelId: 0,
      noLink: true,
    });
    if (response === 0) window.webContents.reload();
    else window.close();
  }
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'clean-exit') return;
    log(`The page died: ${reason}`);
    void ask();
  });
}
