import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { PATH_KINDS, type PathKind } from '../../../shared/bridge';
import { toGuileiError, type Failure } from '../../../shared/errors';
import { host } from '../host';

/** Asks for paths: with the system's dialog in Electron, and with PathPicker in a browser, which gives no paths. */
export const usePicker = defineStore('picker', () => {
  const request = shallowRef<{
    kind: PathKind;
    name?: string;
    failure?: Failure;
    answer(paths: string[]): void;
  }>();

  async function chooseMany(kind: PathKind, name?: string, failure?: Failure): Promise<string[]> {
    if (host.choosePaths) return host.choosePaths(kind, name);
    const paths = await new Promise<string[]>((answer) => (request.value = { kind, name, failure, answer }));
    request.value = undefined;
    return paths;
  }

  /** Does nothing if the user gives up. If a new file cannot be made, PathPicker comes back with the name as typed. */
  async function withPath(
    kind: PathKind,
    use: (path: string) => unknown,
    name?: string,
    failure?: Failure,
  ): Promise<void> {
    const [path] = await chooseMany(kind, name, failure);
    try {
      if (path) await use(path);
    } catch (error) {
      if (host.choosePaths || PATH_KINDS[kind].wants !== 'new-file') throw error;
      await withPath(kind, use, name, toGuileiError(error).failure);
    }
  }

  return { request, chooseMany, withPath };
});
