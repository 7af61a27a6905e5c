import * as z from 'zod';
import type { Failure } from './errors';

const scanState = z.object({
  /** Documents with pages that OCR is still to read, and how many it has finished since it was last idle. */
  waiting: z.int(),
  done: z.int(),
  isPaused: z.boolean(),
  /** Why it has stopped, if it has. Resuming tries again. */
  failure: z.custom<Failure>().nullable(),
});
export type ScanState = z.infer<typeof scanState>;

export const SCAN_CALLS = {
  'scans.state': { input: z.void(), output: scanState },
  /** Holds for every library, and after a restart. */
  'scans.pause': { input: z.object({ isPaused: z.boolean() }), output: z.void() },
} as const;
