import { GuileiError, toGuileiError } from '../../../shared/errors';
import { DIMENSIONS, MAX_CHARACTERS } from '../../pack/manifest';
import { Refusal } from '../../readers/content';
import { untilCancelled } from '../jobs/cancelling';
import { builtFile } from '../process/locations';
import { defaultThreads } from '../workers/capacity';
import { ReaderPool } from '../workers/reader-pool';
import type { EncoderTasks } from './encoder-child';
import { encoderFolder, hasRuntime, ocrFolder } from './location';

/** Few, so that a search's query, or a cancelled job's successor, soon has its turn. */
const CHUNK_TEXTS = 8;
/** Starting another process costs about as much as encoding so many texts. */
const TEXTS_PER_PROCESS = 16;
/** Far more than any task takes, even on a busy machine. */
const MAX_TASK_SECONDS = 600;
/** Unused processes then give their memory back. */
const IDLE_MILLISECONDS = 120_000;

/** Turns texts into vectors, in up to `threads` processes that start when they are needed. */
export class EncoderPool {
  private processes?: ReaderPool<EncoderTasks>;
  private running = 0;
  private idleTimer?: NodeJS.Timeout;
  private isClosed = false;
  private checked?: Promise<GuileiError | undefined>;
  private fault?: GuileiError;

  constructor(
    readonly dataFolder: string,
    private readonly threads = defaultThreads(),
    private readonly idleMilliseconds = IDLE_MILLISECONDS,
  ) {}

  /** A pack that has been found unable to run counts as absent, since one in a package cannot be deleted. */
  get folder(): string | undefined {
    return this.fault ? undefined : encoderFolder(this.dataFolder);
  }

  get ocrFolder(): string | undefined {
    return this.fault ? undefined : ocrFolder(this.dataFolder);
  }

  get isInstalled(): boolean {
    return Boolean(this.folder);
  }

  /** Why the pack cannot run here, if it cannot. ONNX Runtime is tried once. */
  checkRuntime(): Promise<GuileiError | undefined> {
    return (this.checked ??= this.run('checkRuntime', [], new AbortController().signal).then(
      () => undefined,
      (error: unknown) => {
        const known = toGuileiError(error);
        const hasCrashed = known.failure.code === 'pack-stopped';
        return (this.fault = hasCrashed
          ? new GuileiError('pack-runtime-broken', { detail: 'crash' })
          : known);
      },
    ));
  }

  /** The same, but it spares a process where ONNX Runtime is there and has nothing to run yet. */
  async findFault(): Promise<GuileiError | undefined> {
    return this.folder || this.ocrFolder || !hasRuntime() ? this.checkRuntime() : this.fault;
  }

  /** A vector of unit length for each text, one after another. `onProgress` hears the share that is done, and
   * the vectors that were just made, which are those of the texts from `start` on. */
  async encode(
    texts: string[],
    signal: AbortSignal,
    onProgress?: (fraction: number, start: number, made: Float32Array) => void,
  ): Promise<Float32Array> {
    const { folder } = this;
    if (!folder) throw new GuileiError('no-pack');
    const vectors = new Float32Array(texts.length * DIMENSIONS);
    // A process finishes its chunk after a cancel, which is quicker than starting another.
    const uncancelled = new AbortController().signal;
    const length = Math.min(this.threads, Math.ceil(texts.length / TEXTS_PER_PROCESS));
    let [next, done, isOver] = [0, 0, false];
    const work = async (): Promise<void> => {
      while (next < texts.length && !signal.aborted && !isOver) {
        const start = next;
        // The last chunks are smaller, so that the processes finish together.
        next += Math.min(CHUNK_TEXTS, Math.ceil((texts.length - start) / (2 * length - 1)));
        const chunk = texts.slice(start, next).map((text) => text.slice(0, MAX_CHARACTERS));
        const made = await this.run('encode', [folder, chunk], uncancelled);
        vectors.set(made, start * DIMENSIONS);
        if (!signal.aborted && !isOver) onProgress?.((done += chunk.length) / texts.length, start, made);
      }
    };
    try {
      await untilCancelled(Promise.all(Array.from({ length }, work)), signal);
    } finally {
      // After one process has failed, the others take no more.
      isOver = true;
    }
    return vectors;
  }

  /** Cancelling kills the process. */
  async run<Name extends keyof EncoderTasks>(
    name: Name,
    args: Parameters<EncoderTasks[Name]>,
    signal: AbortSignal,
  ): Promise<Awaited<ReturnType<EncoderTasks[Name]>>> {
    if (this.isClosed) throw new GuileiError('cancelled');
    clearTimeout(this.idleTimer);
    this.processes ??= new ReaderPool(this.threads, MAX_TASK_SECONDS, builtFile('node/encoder-child.js'));
    this.running++;
    try {
      return await this.processes.run(name, args, signal);
    } catch (error) {
      throw error instanceof Refusal ? new GuileiError('pack-stopped') : error;
    } finally {
      if (!--this.running) this.idleTimer = setTimeout(() => void this.stop(), this.idleMilliseconds).unref();
    }
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.stop();
  }

  private async stop(): Promise<void> {
    const { processes } = this;
    this.processes = undefined;
    await processes?.close();
  }
}
