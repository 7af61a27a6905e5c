import { app, BrowserWindow, dialog } from 'electron';
import { CHANNELS } from '../../shared/bridge';
import { toGuileiError } from '../../shared/errors';
import { findPlaces } from '../service/locations';
import { startService } from '../service/supervisor';
import { handleCalls } from './ipc';
import { openWindow, registerScheme, secureSession } from './window';

async function start(): Promise<void> {
  const places = findPlaces(app.commandLine.getSwitchValue('library') || undefined);
  const service = await startService(places, (event) => {
    for (const window of BrowserWindow.getAllWindows()) window.webContents.send(CHANNELS.event, event);
  });
  app.on('will-quit', () => void service.close());
  handleCalls(service);
  secureSession();
  await openWindow();
}

registerScheme();
app.on('window-all-closed', () => app.quit());
// Not awaited: Electron is not ready until its entry module has finished loading.
app
  .whenReady()
  .then(start)
  .catch((error: unknown) => {
    dialog.showErrorBox('Guilei', toGuileiError(error).message);
    app.quit();
  });
