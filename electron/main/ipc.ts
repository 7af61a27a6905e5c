import { ipcMain, type BrowserWindow } from 'electron';
import * as z from 'zod';
import { CHANNELS, PATH_KINDS, type PathKind } from '../../shared/bridge';
import { CALLS, type CallName } from '../../shared/calls';
import type { Service } from '../service/service';
import type { Commands } from './commands';
import { choosePaths, saveFile } from './dialogs';
import type { Messages } from './messages';
import { ORIGIN } from './session';

const pathKind = z.enum(Object.keys(PATH_KINDS) as PathKind[]);
const savedFile = z.object({ name: z.string().min(1), bytes: z.instanceof(Uint8Array) });

/** Answers only the app's own page. */
function handle(channel: string, handler: (...input: unknown[]) => unknown): void {
  ipcMain.handle(channel, (event, ...input: unknown[]) => {
    if (!event.senderFrame?.url.startsWith(`${ORIGIN}/`))
      throw new Error('Refused a call from another page.');
    return handler(...input);
  });
}

/** The service parses each input against the contract. */
export function handleCalls(service: Service, onSettingsChange: () => void): void {
  for (const name of Object.keys(CALLS) as CallName[]) {
    handle(CHANNELS.call(name), async (input, shown) => {
      const reply = await service.call(name, input, shown);
      if (name === 'settings.set') onSettingsChange();
      return reply;
    });
  }
}

/** What the page asks of the desktop, and not of the service. */
export function handleDesktop(
  window: BrowserWindow,
  commands: Commands,
  dataFolder: string,
  messages: () => Messages,
): void {
  handle(CHANNELS.choosePaths, (kind, name) =>
    choosePaths(window, pathKind.parse(kind), z.string().min(1).catch('guilei').parse(name)),
  );
  handle(CHANNELS.saveFile, (name, bytes) =>
    saveFile(window, savedFile.parse({ name, bytes }), dataFolder, messages()),
  );
  handle(CHANNELS.command, () => commands.connect(window.webContents));
}
