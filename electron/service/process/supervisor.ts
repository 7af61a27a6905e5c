import { toGuileiError } from '../../../shared/errors';
import { isUnfinished, type ServiceEvent } from '../../../shared/jobs';
import type { Places } from './locations';
import { openLog } from './log';
import type { Service } from '../service';
import { DISCONNECTED, forkService, type ServiceProcess } from './service-process';

/** So many deaths in so short a time mean that starting again will not help. */
const MAX_DEATHS = 3;
const DEATHS_MILLISECONDS = 60_000;

/** Runs the service in a child process, starts it again if it dies, and logs how it fares. */
export async function startService(places: Places, emit: (event: ServiceEvent) => void): Promise<Service> {
  const { dataFolder } = places;
  const log = openLog(dataFolder);
  let deaths: number[] = [];
  let closing = false;

  function onEvent(event: ServiceEvent): void {
    if (event.type === 'job' && !isUnfinished(event.job)) {
      const { kind, state, failure } = event.job;
      log(`Job ${kind} ${state}${failure ? `: ${failure.code}` : ''}`);
    }
    emit(event);
  }

  async function start(where: Places): Promise<ServiceProcess> {
    log(`Starting the service on Node ${process.versions.node}, ${process.platform} ${process.arch}`);
    try {
      const child = await forkService(where, onEvent);
      void child.ended.then((cause) => {
        if (!closing) current = restart(cause);
      });
      return child;
    } catch (error) {
      log(`The service did not start: ${toGuileiError(error).failure.code}`);
      throw error;
    }
  }

  async function restart(cause: string): Promise<ServiceProcess | undefined> {
    log(`The service died: ${cause}`);
    const now = performance.now();
    deaths = [...deaths.filter((at) => now - at < DEATHS_MILLISECONDS), now];
    // With no library named, the service opens the last one, which may not be the one that it started with.
    const child = deaths.length < MAX_DEATHS ? await start({ dataFolder }).catch(() => undefined) : undefined;
    emit({ type: child ? 'restarted' : 'stopped' });
    return child;
  }

  // A call that comes during a restart waits for it.
  let current: Promise<ServiceProcess | undefined> = start(places);
  await current;
  return {
    async call(name, input, shown) {
      const reply = (await (await current)?.call(name, input, shown)) ?? DISCONNECTED;
      if ('failure' in reply) log(`Call ${name} failed: ${reply.failure.code}`);
      return reply;
    },
    async close() {
      closing = true;
      await (await current)?.close();
    },
  };
}
