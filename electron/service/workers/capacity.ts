// What the machine can hold. Only the number of threads and the point of refusal depend on it, never a model.
import { availableParallelism, totalmem } from 'node:os';
import type { TermCounts } from '../../learn/features/terms';

const MAX_THREADS = 8;
/** A thread holds a dictionary, or a weighted copy of an ordinary corpus. */
const BYTES_PER_THREAD = 1.5 * 2 ** 30;
/** An entry is one distinct term of one document. It takes this much when counted, and again in the corpus. */
const ENTRY_BYTES = 6;
/** Its value, and its share of the weights, in each fit under way. */
const FIT_BYTES = 6;
/** Their term numbers then fill half of the 4 GB that one array may have. */
const MAX_ENTRIES = 500_000_000;

/** A container's limit, if there is one. */
function machineBytes(): number {
  return Math.min(totalmem(), process.constrainedMemory() || Infinity);
}

/** The rest is left to the system, the window and the segmenter. */
const usable = (bytes: number): number => 0.6 * bytes;

export function defaultThreads(): number {
  const allowed = Number(process.env.GUILEI_THREADS) || MAX_THREADS;
  const most = Math.min(availableParallelism(), MAX_THREADS, allowed, machineBytes() / BYTES_PER_THREAD);
  return Math.max(1, Math.floor(most));
}

/** The most entries that can be learned from. */
export function maxEntries(bytes = machineBytes()): number {
  return Math.min(MAX_ENTRIES, Math.floor(usable(bytes) / (2 * ENTRY_BYTES)));
}

export const entriesIn = (batches: TermCounts[]): number =>
  batches.reduce((sum, { keys }) => sum + keys.length, 0);

/** How many of the threads may fit models to these batches at once. */
export function fittingThreads(threads: number, batches: TermCounts[], bytes = machineBytes()): number {
  return Math.max(
    1,
    Math.min(threads, Math.floor((usable(bytes) / entriesIn(batches) - ENTRY_BYTES) / FIT_BYTES)),
  );
}
