import { availableParallelism, totalmem } from 'node:os';
import { Tinypool } from 'tinypool';
import { fromReply, type Reply } from '../../shared/errors';
import { builtFile } from './locations';
import type { TaskCall, Tasks } from './tasks';

const MAX_THREADS = 8;
/** A thread holds a dictionary, or a weighted copy of the corpus. */
const BYTES_PER_THREAD = 1.5 * 2 ** 30;

/** Idle workers stay: nodejieba does not free its dictionary when a thread ends, so each restart would leak one. */
const NEVER = 2 ** 31 - 1;

export function defaultThreads(): number {
  return Math.max(
    1,
    Math.min(availableParallelism(), MAX_THREADS, Math.floor(totalmem() / BYTES_PER_THREAD)),
  );
}

/** Worker threads, started as they are needed, that run the tasks of one worker file. */
export class Pool<T extends Tasks> {
  private readonly pool: Tinypool;
  private readonly running = new Set<Promise<unknown>>();

  constructor(
    worker: 'text-worker' | 'learn-worker',
    readonly threads: number,
  ) {
    const filename = builtFile(`node/${worker}.js`);
    this.pool = new Tinypool({
      filename,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: NEVER,
      execArgv: [],
    });
  }

  /** The buffers in `transfer` move to the worker without a copy, and are empty here afterwards. */
  async run<Name extends keyof T & string>(
    name: Name,
    args: Parameters<T[Name]>,
    transfer: ArrayBuffer[] = [],
  ): Promise<ReturnType<T[Name]>> {
    const call: TaskCall = { name, args };
    const reply = this.pool.run(call, { transferList: transfer }) as Promise<Reply<ReturnType<T[Name]>>>;
    this.running.add(reply);
    return fromReply(await reply.finally(() => this.running.delete(reply)));
  }

  /** Stops the threads at once. Never for text workers: stopping one inside nodejieba aborts the process. */
  kill(): Promise<void> {
    return this.pool.destroy();
  }

  /** Stops the threads when their tasks are done. */
  async close(): Promise<void> {
    while (this.running.size) await Promise.allSettled(this.running);
    await this.kill();
  }
}
