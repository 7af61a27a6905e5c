import { app, nativeTheme, shell, type BrowserWindow } from 'electron';
import { CHANNELS } from '../../shared/bridge';
import type { ServiceEvent } from '../../shared/jobs';
import type { Places } from '../service/process/locations';
import { logFile, openLog } from '../service/process/log';
import { startService } from '../service/process/supervisor';
import { readSettings } from '../store/files/settings';
import type { Commands } from './commands';
import { handleCalls, handleDesktop } from './ipc';
import { followJobs } from './jobs';
import { offerContextMenu, setMenu } from './menu';
import { ORIGIN, secureSession } from './session';
import { Background, HIDDEN } from './tray';
import { bringToFront, createWindow, offerReload } from './window';
import { messagesFor, type Messages } from './messages';

async function show(path: string, inFolder: boolean): Promise<void> {
  // openPath answers with a message if no program opens such files.
  if (inFolder || (await shell.openPath(path))) shell.showItemInFolder(path);
}

function relayEvents(
  window: BrowserWindow,
  background: Background,
  messages: () => Messages,
): (event: ServiceEvent) => void {
  const onJobEvent = followJobs(window, messages, () => background.hide());
  return (event) => {
    if (event.type === 'show') return void show(event.path, event.inFolder);
    // Jobs are cancelled after the window has gone.
    if (window.isDestroyed()) return;
    onJobEvent(event);
    background.onEvent(event);
    window.webContents.send(CHANNELS.event, event);
  };
}

/** Opens the window, starts the service and joins the two. The app must be ready. */
export async function startDesktop(places: Places, commands: Commands): Promise<void> {
  const { dataFolder } = places;
  const log = openLog(dataFolder);
  log(`Guilei ${app.getVersion()} in Electron ${process.versions.electron}`);
  const messages = (): Messages => messagesFor(readSettings(dataFolder));
  const applySettings = (): void => {
    nativeTheme.themeSource = readSettings(dataFolder).theme;
    setMenu(messages(), {
      send: (command) => commands.send(command),
      showLog: () => shell.showItemInFolder(logFile(dataFolder)),
    });
  };

  applySettings();
  secureSession();
  // Windows shows notifications only for an app that gives its installer's id.
  if (process.platform === 'win32') app.setAppUserModelId('app.guilei');
  const startsHidden =
    process.argv.includes(HIDDEN) ||
    (process.platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin);
  const window = createWindow(messages().name, !startsHidden);
  const background = new Background(window, messages);
  offerContextMenu(window, messages);
  offerReload(window, messages, log);
  handleDesktop(window, commands, dataFolder, messages);
  app.on('second-instance', () => bringToFront(window));

  const service = await startService(places, relayEvents(window, background, messages));
  // With no icon in the tray, nothing would lead to a hidden window.
  if (startsHidden && !background.hasTray) bringToFront(window);
  // Windows ends a child with its parent, so the app stays until the service has closed the library.
  app.once('will-quit', (event) => {
    event.preventDefault();
    void service.close().then(() => app.exit());
  });
  handleCalls(service, () => {
    applySettings();
    background.setMenu();
  });
  // Closing the window during the start is no failure.
  if (window.isDestroyed()) return;
  await window.loadURL(`${ORIGIN}/index.html`).catch((error: unknown) => {
    if (!window.isDestroyed()) throw error;
  });
}
