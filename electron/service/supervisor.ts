import { fork } from 'node:child_process';
import { fromReply, type Reply } from '../../shared/errors';
import type { ServiceEvent } from '../../shared/jobs';
import { builtFile, type Places } from './locations';
import type { Service } from './service';

export interface ToChild {
  id: number;
  name: string;
  input: unknown;
}
export type FromChild = { id: number; reply: Reply<unknown> } | { event: ServiceEvent };

/** The id of the reply that says whether the library opened. */
export const STARTED = 0;

const DISCONNECTED: Reply<never> = { failure: { code: 'disconnected', params: {} } };

/** Runs the service in a child process. If that dies, calls fail with a message instead of hanging. */
export async function startService(places: Places, emit: (event: ServiceEvent) => void): Promise<Service> {
  const child = fork(builtFile('node/child.js'), [JSON.stringify(places)], {
    serialization: 'advanced',
    execArgv: [],
  });
  const waiting = new Map<number, (reply: Reply<unknown>) => void>();
  const replyTo = (id: number): Promise<Reply<unknown>> => new Promise((resolve) => waiting.set(id, resolve));
  let lastId = STARTED;
  let closing = false;

  child.on('message', (message: FromChild) => {
    if ('event' in message) return emit(message.event);
    waiting.get(message.id)?.(message.reply);
    waiting.delete(message.id);
  });
  const ended = new Promise((resolve) => child.on('exit', resolve).on('error', resolve)).then(() => {
    for (const resolve of waiting.values()) resolve(DISCONNECTED);
    if (!closing) emit({ type: 'stopped' });
  });

  const service: Service = {
    call(name, input) {
      if (!child.connected) return Promise.resolve(DISCONNECTED);
      child.send({ id: ++lastId, name, input } satisfies ToChild);
      return replyTo(lastId);
    },
    close() {
      closing = true;
      if (child.connected) child.disconnect();
      return ended;
    },
  };
  const started = await replyTo(STARTED);
  if ('failure' in started) await service.close();
  fromReply(started);
  return service;
}
