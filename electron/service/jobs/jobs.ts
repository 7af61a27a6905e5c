import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { GuileiError, toGuileiError } from '../../../shared/errors';
import type { Job, Phase } from '../../../shared/jobs';
import { createEstimator, type Progress } from './progress';

const REPORT_MILLISECONDS = 100;

const FIRST_PHASES: Record<Job['kind'], Phase> = {
  import: 'listing',
  classify: 'listing',
  train: 'reading',
  compare: 'reading',
  evaluate: 'listing',
  check: 'reading',
  curve: 'reading',
  group: 'reading',
  file: 'filing',
  unfile: 'filing',
  backUp: 'saving',
  pack: 'downloading',
};

type Work = ((progress: Progress) => Promise<Job['outcome']>) | ((progress: Progress) => Promise<void>);

/** The folder or table that a job works on. */
export interface Subject {
  name: string;
  findSourceId?: () => number | undefined;
  /** What was asked for. Asking again while the job is unfinished, as a double click does, gives that same job. */
  request?: object;
}

/** Long work, one job at a time in the order asked, so that no job sees another's half-written library. */
export class Jobs {
  private readonly unfinished = new Map<number, { job: Job; controller: AbortController }>();
  private queue = Promise.resolve();
  private readonly subjects = new WeakMap<Job, Subject>();
  private background?: AbortController;
  private isAwaited = false;

  constructor(
    private readonly nextId: () => number,
    private readonly onChange: (job: Job) => void,
  ) {}

  start(kind: Job['kind'], about: Subject | string, work: Work): Job {
    this.interrupt();
    const subject = typeof about === 'string' ? { name: about } : about;
    for (const { job, controller } of subject.request ? this.unfinished.values() : []) {
      const isSame = job.kind === kind && isDeepStrictEqual(this.subjects.get(job)!.request, subject.request);
      if (isSame && !controller.signal.aborted) return { ...job };
    }
    const job: Job = {
      id: this.nextId(),
      kind,
      subject: subject.name,
      sourceId: null,
      state: 'waiting',
      phase: FIRST_PHASES[kind],
      fraction: 0,
      secondsLeft: null,
      failure: null,
      outcome: null,
    };
    const controller = new AbortController();
    this.unfinished.set(job.id, { job, controller });
    this.subjects.set(job, subject);
    this.update(job, {});
    this.queue = this.queue.then(() => this.run(job, controller.signal, work));
    return { ...job };
  }

  /**
   * Work that nobody asked for. It is in no list, is left undone if anything else is under way, and ends quietly as soon
   * as a job or `requireIdle` wants the library. If it `isAwaited`, a person has nothing to look at until it ends.
   */
  async inBackground(work: (progress: Progress) => Promise<void>, isAwaited = false): Promise<void> {
    if (this.unfinished.size || this.background) return;
    const { signal } = (this.background = new AbortController());
    this.isAwaited = isAwaited;
    const done = this.queue
      .then(() => work({ signal, report() {} }))
      .finally(() => (this.background = undefined));
    this.queue = done.catch(() => {});
    await done.catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
  }

  /** Stops any work in the background. */
  interrupt(): void {
    this.background?.abort(new GuileiError('cancelled'));
  }

  /** Whether a person is waiting for any work. Upkeep then gives way. */
  get isPressed(): boolean {
    return this.unfinished.size > 0 || (this.background !== undefined && this.isAwaited);
  }

  list(): Job[] {
    return [...this.unfinished.values()].map(({ job }) => ({ ...job }));
  }

  cancel(jobId: number): void {
    const found = this.unfinished.get(jobId);
    found?.controller.abort(new GuileiError('cancelled'));
    if (found?.job.state === 'waiting') this.finish(found.job, { state: 'cancelled' });
  }

  /** Throws if a job is under way. For changes that would break one, such as deleting its source. */
  requireIdle(): void {
    if (this.unfinished.size) throw new GuileiError('busy');
    this.interrupt();
  }

  cancelAll(): Promise<void> {
    this.interrupt();
    for (const jobId of this.unfinished.keys()) this.cancel(jobId);
    return this.queue;
  }

  private async run(job: Job, signal: AbortSignal, work: Work): Promise<void> {
    // The window hears of the job before its first step can hold this thread.
    await setImmediate();
    if (signal.aborted) return;
    const estimate = createEstimator();
    let reportedAt = 0;
    const report = (phase: Phase, fraction: number): void => {
      const secondsLeft = estimate(phase, fraction);
      if (phase === job.phase && performance.now() - reportedAt < REPORT_MILLISECONDS) return;
      reportedAt = performance.now();
      this.update(job, { phase, fraction, secondsLeft });
    };
    this.update(job, { state: 'running' });
    try {
      const outcome = (await work({ signal, report })) ?? null;
      this.finish(job, { state: 'done', fraction: 1, outcome });
    } catch (error) {
      this.finish(
        job,
        signal.aborted ? { state: 'cancelled' } : { state: 'failed', failure: toGuileiError(error).failure },
      );
    }
  }

  private finish(job: Job, change: Partial<Job>): void {
    this.unfinished.delete(job.id);
    this.update(job, { ...change, secondsLeft: null });
  }

  private update(job: Job, change: Partial<Job>): void {
    job.sourceId ??= this.subjects.get(job)!.findSourceId?.() ?? null;
    this.onChange({ ...Object.assign(job, change) });
  }
}
