import * as z from 'zod';
import type { Failure } from './errors';
import { job } from './jobs';

const packState = z.object({
  /** Why the pack cannot run on this system. It then counts as not installed. */
  fault: z.custom<Failure>().optional(),
  /** Of the encoder, and of OCR, which an older pack lacks. */
  isInstalled: z.boolean(),
  hasOcr: z.boolean(),
  /** The size of the download, and how much of it an earlier attempt left. */
  bytes: z.int(),
  fetchedBytes: z.int(),
  /** Whether the person has turned the offer down. */
  isDeclined: z.boolean(),
});
export type PackState = z.infer<typeof packState>;

export const PACK_CALLS = {
  'pack.state': { input: z.void(), output: packState },
  /** From the hub, or from a folder. The job runs beside the library's, and there is only one at a time. */
  'pack.install': { input: z.object({ from: z.string().min(1).optional() }), output: job },
  'pack.decline': { input: z.void(), output: z.void() },
} as const;
