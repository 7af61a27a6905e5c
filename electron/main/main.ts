import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { app, dialog } from 'electron';
import { toGuileiError, wordFailure } from '../../shared/errors';
import { findPlaces } from '../service/process/locations';
import { readSettings } from '../store/files/settings';
import { readArguments } from './arguments';
import { Commands } from './commands';
import { startDesktop } from './desktop';
import { prepareSession } from './session';
import { messagesFor } from './messages';

const { library, files } = readArguments();
const places = findPlaces(library);

function run(): void {
  const commands = new Commands();
  commands.open(files);
  // A second instance sends its paths itself, because Chromium reorders its arguments.
  app.on('second-instance', (_event, _argv, _folder, data) =>
    commands.open((data as { paths: string[] }).paths),
  );
  // On macOS, and perhaps before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    commands.open([path]);
  });
  app.on('window-all-closed', () => app.quit());
  prepareSession();

  // Not awaited: Electron is not ready until its entry module has finished loading.
  app
    .whenReady()
    .then(() => startDesktop(places, commands))
    .catch((error: unknown) => {
      const { name, errors } = messagesFor(readSettings(places.dataFolder));
      dialog.showErrorBox(name, wordFailure(toGuileiError(error).failure, errors));
      app.quit();
    });
}

// The lock belongs to this folder, so there is one instance for each data folder.
const userData = join(places.dataFolder, 'window');
mkdirSync(userData, { recursive: true });
app.setPath('userData', userData);
if (app.requestSingleInstanceLock({ paths: library ? [library, ...files] : files })) run();
else app.quit();
