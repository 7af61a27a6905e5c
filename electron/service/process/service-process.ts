import { fork } from 'node:child_process';
import { dirname } from 'node:path';
import { fromReply, type Reply } from '../../../shared/errors';
import type { ServiceEvent } from '../../../shared/jobs';
import { builtFile, type Places } from './locations';
import type { Service } from '../service';

export interface ToChild {
  id: number;
  name: string;
  input: unknown;
  shown: unknown;
}
export type FromChild = { id: number; reply: Reply<unknown> } | { event: ServiceEvent };

/** The id of the reply that says whether the library opened. */
export const STARTED = 0;

export const DISCONNECTED: Reply<never> = { failure: { code: 'disconnected', params: {} } };

/** Ample to cancel a job and close the library. A service that takes longer is stuck. */
const CLOSE_MILLISECONDS = 20_000;

export interface ServiceProcess extends Service {
  /** The exit status or signal. */
  ended: Promise<string>;
}

/** Runs the service in a child process. If that dies, calls fail with a message instead of hanging. */
export async function forkService(
  places: Places,
  emit: (event: ServiceEvent) => void,
): Promise<ServiceProcess> {
  const script = builtFile('node/child.js');
  const child = fork(script, [JSON.stringify(places)], {
    serialization: 'advanced',
    execArgv: [],
    // From here nodejieba's dictionaries have ASCII relative paths, whatever the user or the folder is called.
    cwd: dirname(script),
  });
  const waiting = new Map<number, (reply: Reply<unknown>) => void>();
  const replyTo = (id: number): Promise<Reply<unknown>> => new Promise((resolve) => waiting.set(id, resolve));
  let lastId = STARTED;
  let hasEnded = false;

  child.on('message', (message: FromChild) => {
    if ('event' in message) return emit(message.event);
    waiting.get(message.id)?.(message.reply);
    waiting.delete(message.id);
  });
  const ended = new Promise<string>((resolve) => {
    child.on('exit', (status, signal) => resolve(signal ?? `status ${status}`));
    child.on('error', (error: NodeJS.ErrnoException) => resolve(String(error.code)));
  });
  void ended.then(() => {
    hasEnded = true;
    for (const resolve of waiting.values()) resolve(DISCONNECTED);
  });

  const service: ServiceProcess = {
    ended,
    call(name, input, shown) {
      if (hasEnded) return Promise.resolve(DISCONNECTED);
      // A send fails only if the child is ending, and then `ended` answers the call.
      child.send({ id: ++lastId, name, input, shown } satisfies ToChild, () => {});
      return replyTo(lastId);
    },
    async close() {
      if (child.connected) child.disconnect();
      const timer = setTimeout(() => child.kill('SIGKILL'), CLOSE_MILLISECONDS);
      await ended;
      clearTimeout(timer);
    },
  };
  const started = await replyTo(STARTED);
  if ('failure' in started) await service.close();
  fromReply(started);
  return service;
}
