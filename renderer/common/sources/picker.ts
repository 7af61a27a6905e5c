import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { PathKind } from '../../../shared/bridge';
import { host } from '../host';

/** Asks for paths: with the system's dialog in Electron, and with PathPicker in a browser, which gives no paths. */
export const usePicker = defineStore('picker', () => {
  const request = shallowRef<{ kind: PathKind; name?: string; answer(paths: string[]): void }>();

  async function chooseMany(kind: PathKind, name?: string): Promise<string[]> {
    if (host.choosePaths) return host.choosePaths(kind, name);
    const paths = await new Promise<string[]>((answer) => (request.value = { kind, name, answer }));
    request.value = undefined;
    return paths;
  }

  /** Does nothing if the user gives up. */
  async function withPath(kind: PathKind, use: (path: string) => unknown, name?: string): Promise<void> {
    const [path] = await chooseMany(kind, name);
    if (path) await use(path);
  }

  return { request, chooseMany, withPath };
});
