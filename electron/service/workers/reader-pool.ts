import { fork, type ChildProcess } from 'node:child_process';
import { createPool, type Pool } from 'generic-pool';
import { fromReply, type Reply } from '../../../shared/errors';
import { Refusal } from '../../readers/content';
import { MAX_FILE_SECONDS, MAX_HEAP_MEGABYTES, MAX_WASM_MEGABYTES } from '../../readers/limits';
import { untilCancelled } from '../jobs/cancelling';
import { builtFile } from '../process/locations';
import type { ReaderTasks } from './reader-child';
import type { TaskCall, Tasks } from './tasks';

const WASM_PAGES_A_MEGABYTE = 16;
const ABORTED_ON_WINDOWS = 134;

function startReader(script: string): ChildProcess {
  const child = fork(script, {
    execArgv: [
      `--max-old-space-size=${MAX_HEAP_MEGABYTES}`,
      `--wasm-max-mem-pages=${MAX_WASM_MEGABYTES * WASM_PAGES_A_MEGABYTE}`,
    ],
    serialization: 'advanced',
    // Parsing libraries print warnings, which must not reach the command line's output.
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  // A failure to start or to send is followed by 'close', which `ask` hears.
  return child.on('error', () => {});
}

/** The child's reply, or a Refusal if it dies or runs out of time first. */
function ask(child: ChildProcess, call: TaskCall, seconds: number): Promise<Reply<never>> {
  let timer: NodeJS.Timeout;
  return new Promise<Reply<never>>((resolve, reject) => {
    timer = setTimeout(() => reject(new Refusal('too-large')), 1000 * seconds);
    child.once('message', resolve).once('close', (status, killedBy) => {
      // V8 aborts when its heap is full.
      reject(new Refusal(killedBy === 'SIGABRT' || status === ABORTED_ON_WINDOWS ? 'too-large' : 'damaged'));
    });
    child.send(call);
  }).finally(() => {
    clearTimeout(timer);
    child.removeAllListeners('message').removeAllListeners('close');
  });
}

/**
 * Processes that each read one file at a time. One that hangs or dies is replaced, and costs only that file. Tinypool
 * does not serve here: it passes on what its processes print, and hides why one died.
 */
export class ReaderPool<T extends Tasks = ReaderTasks> {
  private readonly slots: Pool<{ child?: ChildProcess }>;
  private readonly closer = new AbortController();

  constructor(
    size: number,
    private readonly seconds = MAX_FILE_SECONDS,
    private readonly script = builtFile('node/reader-child.js'),
  ) {
    this.slots = createPool(
      {
        // A slot's process is started in `run`, so that a failure to start it reaches the caller.
        create: () => Promise.resolve<{ child?: ChildProcess }>({}),
        validate: ({ child }) => Promise.resolve(child?.connected ?? true),
        destroy: ({ child }) => Promise.resolve(void child?.kill('SIGKILL')),
      },
      // The process used last is used next, since it has its readers loaded.
      { max: size, testOnBorrow: true, fifo: false },
    );
  }

  /** Throws a Refusal if the reader ran out of time or died, and the signal's reason if it was cancelled. */
  async run<Name extends keyof T & string>(
    name: Name,
    args: Parameters<T[Name]>,
    signal: AbortSignal,
  ): Promise<Awaited<ReturnType<T[Name]>>> {
    const closing = this.closer.signal;
    closing.throwIfAborted();
    const slot = await this.slots.acquire();
    let isBusy = false;
    try {
      signal.throwIfAborted();
      closing.throwIfAborted();
      slot.child ??= startReader(this.script);
      isBusy = true;
      const asked = ask(slot.child, { name, args }, this.seconds);
      const reply = await untilCancelled(untilCancelled(asked, closing), signal);
      isBusy = false;
      return fromReply(reply);
    } finally {
      await (isBusy ? this.slots.destroy(slot) : this.slots.release(slot));
    }
  }

  async close(): Promise<void> {
    this.closer.abort();
    await this.slots.drain();
    await this.slots.clear();
  }
}
