// The app stays in the tray while an inbox that files by itself asks for that, and says there what it did.
import { app, Menu, nativeImage, Notification, Tray, type BrowserWindow, type NativeImage } from 'electron';
import type { ServiceEvent } from '../../shared/jobs';
import type { Presence } from '../../shared/unattended';
import type { Messages } from './messages';
import { bringToFront } from './window';

/** Starts the app with no window, as at login. */
export const HIDDEN = '--hidden';

/** The four squares of the app's icon, two of them faint. A tray takes no SVG. */
function drawIcon(): NativeImage {
  const size = 32;
  const pixels = Buffer.alloc(4 * size * size);
  const isInSquare = (at: number): boolean => Math.abs(Math.abs(at - 15.5) - 8) < 6.5;
  for (let y = 0; y < size; y++)
    for (let x = 0; x < size; x++) {
      const alpha = !isInSquare(x) || !isInSquare(y) ? 0 : x < 16 === y < 16 ? 1 : 0.45;
      // Blue, green, red and alpha, premultiplied.
      pixels.set(
        [0x94, 0xa3, 0x14, 0xff].map((value) => value * alpha),
        4 * (y * size + x),
      );
    }
  const icon = nativeImage.createFromBitmap(pixels, { width: size, height: size, scaleFactor: 2 });
  // macOS then colours it as its menu bar needs.
  icon.setTemplateImage(process.platform === 'darwin');
  return icon;
}

/** Linux has no such setting. A portable app runs from a folder that is gone by the next login. */
function openAtLogin(openAtLogin: boolean): void {
  if (app.isPackaged && process.platform !== 'linux')
    app.setLoginItemSettings({
      openAtLogin,
      args: [HIDDEN],
      path: process.env.PORTABLE_EXECUTABLE_FILE ?? process.execPath,
    });
}

export class Background {
  private tray?: Tray;
  private presence?: Presence;
  private isQuitting = false;
  /** Kept, since one that is collected no longer answers a click. */
  private notification?: Notification;

  constructor(
    private readonly window: BrowserWindow,
    private readonly messages: () => Messages,
  ) {
    app.on('before-quit', () => (this.isQuitting = true));
    // Windows sends no before-quit when it shuts down.
    window.on('query-session-end', () => (this.isQuitting = true));
    // A click on the Dock's icon.
    app.on('activate', () => bringToFront(window));
  }

  get hasTray(): boolean {
    return Boolean(this.tray);
  }

  /** For a window that is about to close. Hides it instead, unless the app is quitting, and says whether it did. */
  hide(): boolean {
    const hides = this.hasTray && !this.isQuitting;
    // The person may yet answer that the app is to keep working.
    this.isQuitting = false;
    if (hides) this.window.hide();
    return hides;
  }

  onEvent(event: ServiceEvent): void {
    if (event.type === 'presence') this.stay(event.presence);
    // With no service nothing is filed, which a hidden window would not show.
    if (event.type === 'stopped' && this.tray) bringToFront(this.window);
    if (event.type === 'held') this.notify(event.name, this.messages().held);
    if (event.type === 'unattended')
      this.notify(event.name, this.messages().filed(event.filed, event.setAside));
  }

  /** On Linux a click may never arrive, so the menu has all. Call it again when the language changes. */
  setMenu(): void {
    const { name, open, quit } = this.messages();
    this.tray?.setToolTip(name);
    this.tray?.setContextMenu(
      Menu.buildFromTemplate([
        { label: open, click: () => bringToFront(this.window) },
        { type: 'separator' },
        { label: quit, click: () => app.quit() },
      ]),
    );
  }

  private stay(presence: Presence): void {
    // Only a change is passed on, so that a login item that the person removed in the system stays removed.
    if (this.presence && (this.presence === 'login') !== (presence === 'login'))
      openAtLogin(presence === 'login');
    this.presence = presence;
    if (presence === 'window') {
      this.tray?.destroy();
      this.tray = undefined;
    } else if (!this.tray) {
      this.tray = new Tray(drawIcon());
      // On macOS a click opens the menu.
      if (process.platform !== 'darwin') this.tray.on('click', () => bringToFront(this.window));
      this.setMenu();
    }
  }

  private notify(title: string, body: string): void {
    if (this.window.isFocused() || !Notification.isSupported()) return;
    this.notification = new Notification({ title, body, silent: true });
    this.notification.on('click', () => bringToFront(this.window)).show();
  }
}
