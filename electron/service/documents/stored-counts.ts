import type { TermRule } from '../../learn/recipe';
import type { TermCounts } from '../../learn/features/terms';
import { findCounts, packCounts, putCounts, ruleKey, viewsOf } from '../../store/documents/counts';
import { withTexts, type Stored, type TrainingDocument } from '../../store/documents/documents';
import type { Library } from '../../store/database/library';
import { CountBuffer } from './count-buffer';
import { nameOf, type Counted } from './labelled';
import type { Progress } from '../jobs/progress';
import { inChunks } from '../workers/chunks';
import type { DocumentPool } from '../workers/document-pool';

/** A document with its counts, or else with its text. */
type Pending = Stored & { content: { text: string }; data?: Uint8Array };

/**
 * The terms of some of the library's documents, in their order, each as a batch of one. Only a text that was never
 * counted under this rule is read, and its counts are kept.
 */
export async function* storedCounts(
  library: Library,
  workers: DocumentPool,
  documents: Stored[],
  rule: TermRule,
  progress: Progress,
): AsyncGenerator<TermCounts[]> {
  const key = ruleKey(rule);
  const entries = {
    length: documents.length,
    *[Symbol.iterator](): Generator<Pending> {
      for (const document of documents) {
        const data = findCounts(library, document.contentId, key);
        yield data
          ? { ...document, data, content: { text: '' } }
          : ([...withTexts(library, [document])][0] as Pending);
      }
    },
  };
  const fill = async (batch: Pending[]): Promise<void> => {
    const uncounted = batch.filter(({ data }) => !data);
    if (!uncounted.length) return;
    const { counts } = await workers.count(uncounted, [rule], progress.signal);
    progress.signal.throwIfAborted();
    library.transaction(() =>
      uncounted.forEach((entry, d) => {
        entry.data = packCounts(counts[0]!, d);
        putCounts(library, entry.contentId, entry.content.text, key, entry.data);
      }),
    );
  };
  for await (const [batch] of inChunks(workers, entries, 'reading', progress, fill))
    yield batch.map(({ data }) => viewsOf(data!));
}

/** The same in one pile, to be learned from. */
export async function countStored(
  library: Library,
  workers: DocumentPool,
  documents: TrainingDocument[],
  rule: TermRule,
  progress: Progress,
): Promise<Counted> {
  const pile = new CountBuffer();
  for await (const batches of storedCounts(library, workers, documents, rule, progress))
    for (const batch of batches) pile.add(batch);
  return {
    batches: [pile.finish()],
    labels: documents.map(({ label }) => label),
    names: documents.map(nameOf),
    unreadable: [],
  };
}
