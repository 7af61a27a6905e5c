import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

/** Runs this thread's collector now, for what lies outside the heap and is freed in no other way. */
export function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}
