import { GuileiError } from '../../../shared/errors';
import { untilCancelled } from '../jobs/cancelling';
import type { LearnTasks } from './learn-worker';
import { Pool } from './pool';
import type { Progress } from '../jobs/progress';

export interface Learning {
  pool: Pool<LearnTasks>;
  /** Runs a task that reports into a gauge; together the gauges make the progress of the job. */
  gauged: <T>(run: (gauge: Float32Array) => Promise<T>) => Promise<T>;
}

const REPORT_MILLISECONDS = 100;

/** Threads take a moment to start, so a job asks for them before it needs them. */
export const startLearners = (threads: number): Learning['pool'] => new Pool('learn-worker', threads);

/** Kept threads then end, and give all their memory back. */
const KEPT_MILLISECONDS = 120_000;
let kept: { pool: Learning['pool']; timer: NodeJS.Timeout } | undefined;

/** They hold no segmenter, so they can be ended at any moment, and no one need wait for that. */
export const endLearners = (pool: Learning['pool']): void => void pool.kill().catch(() => {});

/** Keeps idle threads for `resumeLearners`. New ones would spend half of a small training on compiling its code again. */
export function keepLearners(pool: Learning['pool']): void {
  const keptBefore = takeKept();
  if (keptBefore) endLearners(keptBefore);
  // Tasks that are given together go one to each thread. An idle thread would never free its matrices by itself.
  for (let thread = 0; thread < pool.threads; thread++) pool.run('collectGarbage', []).catch(() => {});
  kept = { pool, timer: setTimeout(() => endLearners(takeKept()!), KEPT_MILLISECONDS).unref() };
}

function takeKept(): Learning['pool'] | undefined {
  const taken = kept;
  clearTimeout(taken?.timer);
  kept = undefined;
  return taken?.pool;
}

export const resumeLearners = (threads: number): Learning['pool'] =>
  kept?.pool.threads === threads ? takeKept()! : startLearners(threads);

/**
 * Lends `work` the threads. If it fails or is cancelled they are ended, and otherwise handed to `release`. Ending them
 * gives their matrices' memory back at once.
 */
export async function withLearning<T>(
  pool: Learning['pool'],
  progress: Progress,
  work: (learning: Learning) => Promise<T>,
  release = endLearners,
): Promise<T> {
  const gauges: Float32Array[] = [];
  const gauged: Learning['gauged'] = async (run) => {
    const gauge = new Float32Array(new SharedArrayBuffer(4));
    gauges.push(gauge);
    const result = await run(gauge);
    gauge[0] = 1;
    return result;
  };
  const report = (): void =>
    progress.report('learning', gauges.reduce((sum, gauge) => sum + gauge[0]!, 0) / (gauges.length || 1));
  const timer = setInterval(report, REPORT_MILLISECONDS);
  try {
    progress.signal.throwIfAborted();
    report();
    const result = await untilCancelled(work({ pool, gauged }), progress.signal);
    release(pool);
    return result;
  } catch (error) {
    endLearners(pool);
    throw isOutOfMemory(error) ? new GuileiError('too-much-text') : error;
  } finally {
    clearInterval(timer);
  }
}

/** V8's and Node's words for an array, a WebAssembly memory or a thread's heap that could not be had. */
function isOutOfMemory(error: unknown): boolean {
  return error instanceof Error && /allocation failed|could not allocate|out of memory/i.test(error.message);
}
