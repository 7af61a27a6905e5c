import { setImmediate } from 'node:timers/promises';
import { formatByName } from '../../../shared/formats';
import type { Phase } from '../../../shared/jobs';
import type { Entry } from '../../readers/entry';
import { untilCancelled } from '../jobs/cancelling';
import { TURN_MILLISECONDS } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import type { DocumentPool } from './document-pool';

/** Documents that may be produced one at a time, so that a library's texts are never all in memory. */
export type Entries<E extends Entry = Entry> = Iterable<E> & { length: number };

/** Batches are small, so that progress is smooth and a cancelled job leaves the threads little to finish. */
const CHUNK_CHARACTERS = 200_000;
const CHARACTERS_PER_FILE = 3000;
const CHARACTERS_PER_ROW = 400;

/** The work of reading an entry, in characters of plain text. A file that may need OCR fills a chunk by itself. */
function workOf({ path, content, ocr }: Entry): number {
  if (content) return CHARACTERS_PER_ROW + ('text' in content ? content.text.length : 0);
  const format = formatByName(path);
  if (!format || format.isPlain) return CHARACTERS_PER_FILE;
  return ocr ? CHUNK_CHARACTERS : 8 * CHARACTERS_PER_FILE;
}

function* chunksOfWork<E extends Entry>(entries: Entries<E>): Generator<E[]> {
  let batch: E[] = [];
  let size = 0;
  for (const entry of entries) {
    batch.push(entry);
    size += workOf(entry);
    if (size < CHUNK_CHARACTERS) continue;
    yield batch;
    [batch, size] = [[], 0];
  }
  if (batch.length) yield batch;
}

/** Runs `work` on batches of entries, a few ahead on each thread, and yields the results in order. */
export async function* inChunks<E extends Entry, Result>(
  pool: DocumentPool,
  entries: Entries<E>,
  phase: Phase,
  progress: Progress,
  work: (batch: E[]) => Promise<Result>,
): AsyncGenerator<[batch: E[], result: Result]> {
  const batches = chunksOfWork(entries);
  const pending: [E[], Promise<Result>][] = [];
  for (let done = 0; ;) {
    progress.signal.throwIfAborted();
    progress.report(phase, done / (entries.length || 1));
    const since = performance.now();
    while (pending.length < 3 * pool.threads) {
      // A library's documents are fetched on this thread, which must not keep the window's calls waiting.
      if (pending.length && performance.now() - since > TURN_MILLISECONDS) break;
      const next = batches.next();
      if (next.done) break;
      const result = work(next.value);
      // A failure surfaces when its turn comes, or not at all if an earlier one ends the run.
      result.catch(() => {});
      pending.push([next.value, result]);
    }
    const first = pending.shift();
    if (!first) return;
    yield [first[0], await untilCancelled(first[1], progress.signal)];
    done += first[0].length;
    // When results are always ready, nothing else would let the window's calls in.
    await setImmediate();
  }
}
