import { createEstimator, type Progress } from '../service/jobs/progress';

const WIDTH = 24;

function draw(line: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${line}\x1b[K`);
}

/** Before anything else is printed. */
export const clearBar = (): void => draw('');

/** A progress bar on standard error, if that is a terminal. */
export function createBar(): Progress['report'] {
  const estimate = createEstimator();
  return (phase, fraction) => {
    const bar = '█'.repeat(Math.round(fraction * WIDTH)).padEnd(WIDTH, '░');
    const left = estimate(phase, fraction);
    draw(
      `${phase.padEnd(12)}${bar} ${Math.round(100 * fraction)}%${left === null ? '' : `  ${Math.ceil(left)} s left`}`,
    );
  };
}
