import { fork, type ChildProcess } from 'node:child_process';
import { fromReply, type Reply } from '../../../shared/errors';
import { Refusal } from '../../readers/content';
import { MAX_FILE_SECONDS, MAX_HEAP_MEGABYTES, MAX_WASM_MEGABYTES } from '../../readers/limits';
import { builtFile } from '../process/locations';
import type { ReaderTasks } from './reader-child';

const WASM_PAGES_A_MEGABYTE = 16;
const ABORTED_ON_WINDOWS = 134;

/** Processes that each read one file at a time. One that hangs or dies is replaced, and costs only that file. */
export class ReaderPool {
  private readonly all = new Set<ChildProcess>();
  private readonly idle: ChildProcess[] = [];
  private readonly waiting: (() => void)[] = [];
  private readonly closer = new AbortController();
  private free: number;

  constructor(
    size: number,
    private readonly seconds = MAX_FILE_SECONDS,
    private readonly script = builtFile('node/reader-child.js'),
  ) {
    this.free = size;
  }

  /** Throws a Refusal if the reader ran out of time or died, and the signal's reason if it was cancelled. */
  async run<Name extends keyof ReaderTasks>(
    name: Name,
    args: Parameters<ReaderTasks[Name]>,
    signal: AbortSignal,
  ): Promise<Awaited<ReturnType<ReaderTasks[Name]>>> {
    if (this.free-- <= 0) await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      signal.throwIfAborted();
      this.closer.signal.throwIfAborted();
      return fromReply(
        (await this.ask(this.idle.pop() ?? this.start(), { name, args }, signal)) as Reply<never>,
      );
    } finally {
      this.free++;
      this.waiting.shift()?.();
    }
  }

  close(): void {
    this.closer.abort();
    for (const child of this.all) child.kill('SIGKILL');
  }

  private start(): ChildProcess {
    const execArgv = [
      `--max-old-space-size=${MAX_HEAP_MEGABYTES}`,
      `--wasm-max-mem-pages=${MAX_WASM_MEGABYTES * WASM_PAGES_A_MEGABYTE}`,
    ];
    const child = fork(this.script, {
      execArgv,
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    this.all.add(child);
    // A failure to start or to send is followed by 'close'.
    return child
      .on('error', () => {})
      .on('close', () => {
        this.all.delete(child);
        if (this.idle.includes(child)) this.idle.splice(this.idle.indexOf(child), 1);
      });
  }

  private ask(child: ChildProcess, call: object, signal: AbortSignal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const end = (): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', onAbort);
        child.off('message', onReply).off('close', onDeath);
      };
      const fail = (error: Error): void => {
        end();
        child.kill('SIGKILL');
        reject(error);
      };
      const onReply = (reply: unknown): void => {
        end();
        this.idle.push(child);
        resolve(reply);
      };
      const onAbort = (): void => fail(signal.reason as Error);
      // V8 aborts when its heap is full.
      const onDeath = (status: number | null, killedBy: string | null): void =>
        fail(new Refusal(killedBy === 'SIGABRT' || status === ABORTED_ON_WINDOWS ? 'too-large' : 'damaged'));
      const timer = setTimeout(() => fail(new Refusal('too-large')), 1000 * this.seconds);
      signal.addEventListener('abort', onAbort);
      child.on('message', onReply).on('close', onDeath).send(call);
    });
  }
}
