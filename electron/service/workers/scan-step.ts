import { Refusal } from '../../readers/content';
import type { ReaderPool } from './reader-pool';
import type { readScans, ScanStep } from './scan-task';

export type { ScanStep };

/** Runs a step of OCR. A process that runs out of time or memory gives a reason, as any bad file does. */
export function scanStep(
  pool: ReaderPool,
  args: Parameters<typeof readScans>,
  signal: AbortSignal,
): Promise<ScanStep> {
  return pool.run('readScans', args, signal).catch((error: unknown) => {
    if (error instanceof Refusal)
      return { content: { reason: error.reason }, pages: new Map(), pagesRead: 0, isDone: true };
    throw error;
  });
}
