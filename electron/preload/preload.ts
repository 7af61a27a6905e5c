import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS, type Bridge, type Command } from '../../shared/bridge';
import type { ServiceEvent } from '../../shared/jobs';

const bridge: Required<Bridge<File>> = {
  call: (name, input, shown) => ipcRenderer.invoke(CHANNELS.call(name), input, shown),
  // The page gets the event's data, never Electron's event object.
  listen: (listener) => void ipcRenderer.on(CHANNELS.event, (_, event: ServiceEvent) => listener(event)),
  choosePaths: (kind, name) => ipcRenderer.invoke(CHANNELS.choosePaths, kind, name),
  saveFile: (name, bytes) => ipcRenderer.invoke(CHANNELS.saveFile, name, bytes),
  onCommand(listener) {
    ipcRenderer.on(CHANNELS.command, (_, command: Command) => listener(command));
    // Asks for the commands that came before.
    void ipcRenderer.invoke(CHANNELS.command);
  },
  pathOf: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('guilei', bridge);
