import { Tinypool } from 'tinypool';
import { fromReply, type Reply } from '../../../shared/errors';
import { builtFile } from '../process/locations';
import type { TaskCall, Tasks } from './tasks';

export { defaultThreads } from './capacity';

/** Idle workers stay: nodejieba does not free its dictionary when a thread ends, so each restart would leak one. */
const NEVER = 2 ** 31 - 1;

/** These start at once, while the caller is still busy; the rest when they are needed. One file needs only one reader. */
const READY_THREADS = { 'document-worker': 1, 'learn-worker': 2 };

/** Worker threads that run the tasks of one worker file. */
export class Pool<T extends Tasks> {
  private readonly pool: Tinypool;
  private readonly running = new Set<Promise<unknown>>();
  private killed?: Promise<void>;

  constructor(
    worker: keyof typeof READY_THREADS,
    readonly threads: number,
  ) {
    const filename = builtFile(`node/${worker}.js`);
    this.pool = new Tinypool({
      filename,
      minThreads: Math.min(threads, READY_THREADS[worker]),
      maxThreads: threads,
      idleTimeout: NEVER,
      execArgv: [],
      // Objects here are short-lived, and a small young generation fits in the processor's cache.
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
  }

  /** The buffers in `transfer` move to the worker without a copy, and are empty here afterwards. */
  async run<Name extends keyof T & string>(
    name: Name,
    args: Parameters<T[Name]>,
    transfer: ArrayBuffer[] = [],
  ): Promise<Awaited<ReturnType<T[Name]>>> {
    const call: TaskCall = { name, args };
    const reply = this.pool.run(call, { transferList: transfer }) as Promise<Reply<never>>;
    this.running.add(reply);
    return fromReply(await reply.finally(() => this.running.delete(reply)));
  }

  /** Stops the threads at once. Never for document workers: stopping one inside nodejieba aborts the process. */
  kill(): Promise<void> {
    return (this.killed ??= this.pool.destroy());
  }

  /** Stops the threads when their tasks are done. */
  async close(): Promise<void> {
    while (this.running.size) await Promise.allSettled(this.running);
    await this.kill();
  }
}
