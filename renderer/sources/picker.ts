import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import type { PathKind } from '../../shared/bridge';
import { host } from '../common/host';

/** Asks for a path: with the system's dialog in Electron, and with PathPicker in a browser, which gives no paths. */
export const usePicker = defineStore('picker', () => {
  const request = shallowRef<{ kind: PathKind; answer(path: string | null): void }>();

  async function choose(kind: PathKind): Promise<string | null> {
    if (host.choosePaths) return (await host.choosePaths(kind))[0] ?? null;
    const path = await new Promise<string | null>((answer) => (request.value = { kind, answer }));
    request.value = undefined;
    return path;
  }

  return { request, choose };
});
