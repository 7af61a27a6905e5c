import { BrowserWindow, dialog, ipcMain, type IpcMainInvokeEvent, type OpenDialogOptions } from 'electron';
import { CHANNELS } from '../../shared/bridge';
import { CALLS, type CallName } from '../../shared/calls';
import { OFFERED_EXTENSIONS } from '../../shared/documents';
import type { Service } from '../service/service';
import { ORIGIN } from './window';

/** Answers only the app's own page. */
function handle(
  channel: string,
  handler: (event: IpcMainInvokeEvent, input: unknown) => Promise<unknown>,
): void {
  ipcMain.handle(channel, (event, input: unknown) => {
    if (!event.senderFrame?.url.startsWith(`${ORIGIN}/`))
      throw new Error('Refused a call from another page.');
    return handler(event, input);
  });
}

/** The service parses each input against the contract. */
export function handleCalls(service: Service): void {
  for (const name of Object.keys(CALLS) as CallName[]) {
    handle(CHANNELS.call(name), (_, input) => service.call(name, input));
  }

  handle(CHANNELS.choosePaths, async ({ sender }, kind) => {
    const options: OpenDialogOptions =
      kind === 'table'
        ? { properties: ['openFile'], filters: [{ name: 'Excel, CSV', extensions: OFFERED_EXTENSIONS }] }
        : { properties: ['openDirectory'] };
    const { filePaths } = await dialog.showOpenDialog(BrowserWindow.fromWebContents(sender)!, options);
    return filePaths;
  });
}
