import { setMaxListeners } from 'node:events';

/** Settles as the work does, or fails with the signal's reason without waiting for it. */
export function untilCancelled<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  // Any number of calls may be waiting on the service's closing signal.
  setMaxListeners(0, signal);
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(signal.reason as Error);
    if (signal.aborted) onAbort();
    signal.addEventListener('abort', onAbort);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', onAbort));
  });
}
