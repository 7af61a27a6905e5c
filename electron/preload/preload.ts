import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS, type Bridge } from '../../shared/bridge';
import type { ServiceEvent } from '../../shared/jobs';

const bridge: Required<Bridge<File>> = {
  call: (name, input) => ipcRenderer.invoke(CHANNELS.call(name), input),
  // The page gets the event's data, never Electron's event object.
  listen: (listener) => void ipcRenderer.on(CHANNELS.event, (_, event: ServiceEvent) => listener(event)),
  choosePath: (kind) => ipcRenderer.invoke(CHANNELS.choosePath, kind),
  pathOf: (file) => webUtils.getPathForFile(file),
};

contextBridge.exposeInMainWorld('guilei', bridge);
