import { GuileiError } from '../../shared/errors';

/** Runs the step that loads a compiled module. One made for another system fails with a message that has the cure. */
export function loadNative<T>(name: string, load: () => T): T {
  try {
    return load();
  } catch (error) {
    const [detail = ''] = (error as Error).message.split('\n');
    throw new GuileiError('module-unavailable', { name, detail });
  }
}
