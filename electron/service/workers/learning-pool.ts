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

/**
 * Lends `work` the threads, and ends them. They hold no segmenter, so cancelling simply kills them; and ending them
 * afterwards gives their matrices' memory back at once.
 */
export async function withLearning<T>(
  pool: Learning['pool'],
  progress: Progress,
  work: (learning: Learning) => Promise<T>,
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
    return await untilCancelled(work({ pool, gauged }), progress.signal);
  } catch (error) {
    throw isOutOfMemory(error) ? new GuileiError('too-much-text') : error;
  } finally {
    clearInterval(timer);
    // The caller need not wait to save the model.
    pool.kill().catch(() => {});
  }
}

/** V8's and Node's words for an array, a WebAssembly memory or a thread's heap that could not be had. */
function isOutOfMemory(error: unknown): boolean {
  return error instanceof Error && /allocation failed|could not allocate|out of memory/i.test(error.message);
}
