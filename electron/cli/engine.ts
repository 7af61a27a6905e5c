import { defaultThreads } from '../service/pool';
import { createEstimator, type Progress } from '../service/progress';
import { createTextPool, type TextPool } from '../service/reading';
import type { CommonOptions } from './options';

const BAR_WIDTH = 24;

/** Runs a command's work with worker threads and, on a terminal, a progress bar on standard error. */
export async function withEngine<T>(
  options: CommonOptions,
  work: (text: TextPool, progress: Progress) => Promise<T>,
): Promise<T> {
  const isShown = process.stderr.isTTY && !(options.json && process.stdout.isTTY);
  const draw = (line: string): unknown => isShown && process.stderr.write(`\r${line}\x1b[K`);
  const estimate = createEstimator();
  const progress: Progress = {
    signal: new AbortController().signal,
    report(phase, fraction) {
      const bar = '█'.repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
      const left = estimate(phase, fraction);
      draw(
        `${phase.padEnd(12)}${bar} ${Math.round(100 * fraction)}%${left === null ? '' : `  ${Math.ceil(left)} s left`}`,
      );
    },
  };
  const text = createTextPool(options.threads ?? defaultThreads());
  try {
    return await work(text, progress);
  } finally {
    draw('');
    await text.close();
  }
}
