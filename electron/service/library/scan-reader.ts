// Reads a library's scans by OCR while it has no other work: the first pages of each, and then the rest of the long ones.
import { setTimeout } from 'node:timers/promises';
import { toGuileiError, type Failure } from '../../../shared/errors';
import type { ScanState } from '../../../shared/scans';
import type { ReadPages } from '../../readers/formats/scans/scans';
import { MAX_FILE_BYTES } from '../../readers/limits';
import { hashOfText } from '../../readers/stamp';
import {
  countWaitingScans,
  putScans,
  waitingScans,
  type ReadScan,
  type WaitingScan,
} from '../../store/documents/scans';
import { listSources, markSource } from '../../store/documents/sources';
import { areScansPaused, pauseScans } from '../../store/files/settings';
import { classifyQuietly } from '../classifying/quietly';
import { ReaderPool } from '../workers/reader-pool';
import { scanStep } from '../workers/scan-step';
import type { Context, ScanReading } from './context';
import { isOffline } from './importing';

/** How often it looks whether other work has ended. */
const REST_MILLISECONDS = 300;
/** Results are shown at most this often, and less often where showing them takes long. */
const [SHOW_MILLISECONDS, SHOW_COST] = [2000, 10];
const SCANS_A_ROUND = 200;
/** Each process takes about half a gigabyte, so they are few, and leave half of the cores alone. */
const MAX_PROCESSES = 4;

export class ScanReader implements ScanReading {
  private running?: { stop: AbortController; ended: Promise<void> };
  private isWoken = false;
  private failure: Failure | null = null;
  private done = 0;
  /** Documents whose files have gone or changed. A rescan will see to them. */
  private readonly unreached = new Set<number>();
  /** The pages read so far of unfinished documents, by their bytes and the engine. */
  private readonly begun = new Map<string, ReadPages>();
  /** What is still to be stored, and the sources that are then still to be classified. */
  private ready: ReadScan[] = [];
  private readonly changed = new Set<number>();
  private showAt = 0;

  constructor(private readonly context: () => Context) {}

  state(): ScanState {
    const { library, dataFolder } = this.context();
    const waiting = countWaitingScans(library, this.sourceIds(), [...this.unreached]);
    return { waiting, done: this.done, isPaused: areScansPaused(dataFolder), failure: this.failure };
  }

  wake(): void {
    const { dataFolder, closing, emit } = this.context();
    this.isWoken = true;
    this.unreached.clear();
    if (this.running || this.failure || closing.signal.aborted || areScansPaused(dataFolder)) return;
    const stop = new AbortController();
    const ended = this.readAll(stop.signal).then(
      () => void (this.running = undefined),
      (error: unknown) => {
        this.running = undefined;
        // It may have been resumed while it was stopping.
        if (stop.signal.aborted) return this.wake();
        this.failure = toGuileiError(error).failure;
        emit({ type: 'changed' });
      },
    );
    this.running = { stop, ended };
  }

  async pause(isPaused: boolean): Promise<void> {
    pauseScans(this.context().dataFolder, isPaused);
    this.failure = null;
    if (!isPaused) return this.wake();
    await this.stop();
    await this.show();
  }

  async stop(): Promise<void> {
    this.running?.stop.abort();
    await this.running?.ended;
  }

  private sourceIds(): number[] {
    return listSources(this.context().library).flatMap((source) => (isOffline(source) ? [] : source.id));
  }

  private async readAll(signal: AbortSignal): Promise<void> {
    const { library, workers } = this.context();
    const size = Math.min(MAX_PROCESSES, Math.ceil(workers.threads / 2));
    const pool = new ReaderPool(size);
    try {
      for (;;) {
        do await setTimeout(REST_MILLISECONDS, undefined, { signal });
        while (!(await this.show()));
        this.isWoken = false;
        const waiting = waitingScans(library, this.sourceIds(), [...this.unreached], SCANS_A_ROUND);
        if (!waiting.length) return void (this.done = 0);
        const queue = waiting.filter(({ stage }) => stage === waiting[0]!.stage);
        await Promise.all(Array.from({ length: size }, () => this.work(queue, pool, signal)));
      }
    } finally {
      // The processes go, and OCR's memory with them.
      await pool.close();
    }
  }

  /** Takes documents from the queue until it is empty, or a job comes. */
  private async work(queue: WaitingScan[], pool: ReaderPool, signal: AbortSignal): Promise<void> {
    const isFree = (): boolean => !this.isWoken && !this.context().jobs.list().length;
    for (let scan; isFree() && (scan = queue.shift());) {
      const { hash, type } = scan;
      // Its copies get the same text. If its own file is out of reach, they come up in the next round.
      if (hash)
        queue.splice(0, Infinity, ...queue.filter((other) => other.hash !== hash || other.type !== type));
      while (!(await this.step(scan, pool, signal)) && isFree());
      if (performance.now() > this.showAt) await this.show();
    }
  }

  /** Returns whether there is no more to do for the document in this round. */
  private async step(scan: WaitingScan, pool: ReaderPool, signal: AbortSignal): Promise<boolean> {
    const { encoder, workers } = this.context();
    await encoder.findFault();
    const pack = encoder.ocrFolder;
    const key = [scan.hash ?? scan.id, scan.type, pack].join();
    const { content, pages, pagesRead, isDone } = await scanStep(
      pool,
      [scan.path, pack, this.begun.get(key)],
      signal,
    );
    this.begun.delete(key);
    const [hash] = await workers.hash([scan], signal, MAX_FILE_BYTES);
    if (('reason' in content && content.reason === 'no-access') || (scan.hash && hash !== scan.hash)) {
      this.unreached.add(scan.id);
      return true;
    }
    if (isDone) this.done++;
    else this.begun.set(key, pages);
    // The text changes only twice, since each change has the document classified again.
    if (!isDone && scan.stage === 'begun') return false;
    const engine = pack ? 'pack' : 'tesseract';
    // An older library does not know which of its documents hold scans, so some turn out to have none.
    const scans = !isDone ? 'begun' : pagesRead || 'reason' in content ? engine : undefined;
    this.ready.push({
      scan,
      content:
        'text' in content
          ? { text: content.text, hash: hashOfText(content.text), scans }
          : { ...content, scans },
    });
    return true;
  }

  /** Stores and classifies what has been read, unless the library is busy. Returns whether it is free, and all is shown. */
  private async show(): Promise<boolean> {
    const context = this.context();
    const { library, jobs, emit } = context;
    if (!this.ready.length && !this.changed.size) return !jobs.list().length;
    await jobs.inBackground(async (progress) => {
      const since = performance.now();
      await classifyQuietly(context, this.changed, progress, () => {
        for (const id of putScans(library, this.ready)) this.changed.add(id);
        this.ready = [];
        // If the app quits before they are classified, the next start does it.
        for (const id of this.changed) markSource(library, id, 'resumes', true);
        context.keyTerms.forget();
        context.upkeep.wake();
        context.fields.wake();
      });
      for (const id of this.changed) markSource(library, id, 'resumes', false);
      this.changed.clear();
      this.showAt = performance.now() + Math.max(SHOW_MILLISECONDS, SHOW_COST * (performance.now() - since));
      emit({ type: 'changed' });
    });
    return !this.ready.length && !this.changed.size;
  }
}
