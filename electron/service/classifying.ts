import { DEFAULT_PRECISION, type UnreadableReason } from '../../shared/documents';
import { createClassifier, type Classifier, type Decision } from '../learn/classifier';
import type { Model } from '../learn/model';
import type { Entry } from '../readers/entry';
import type { Progress } from './progress';
import { inBatches, type Entries, type TextPool } from './reading';
import type { CountedBatch } from './text-worker';

export type Outcome =
  Decision | { status: 'unreadable'; label: null; confidence: null; reason: UnreadableReason };

/** Yields batches of results in the order of the entries. */
export async function* classifyEntries<E extends Entry>(
  text: TextPool,
  model: Model,
  entries: Entries<E>,
  { precision = DEFAULT_PRECISION, explain = false },
  progress: Progress,
): AsyncGenerator<[entry: E, outcome: Outcome][]> {
  let classify: Classifier | undefined;
  const count = (batch: E[]): Promise<CountedBatch> => text.run('count', [batch, [model.recipe.terms]]);
  for await (const [batch, { counts, reasons }] of inBatches(text, entries, 'classifying', progress, count)) {
    yield batch.map((entry, d) => {
      const reason = reasons[d];
      if (reason) return [entry, { status: 'unreadable', label: null, confidence: null, reason }];
      classify ??= createClassifier(model, precision);
      return [entry, classify(counts[0]!, d, explain)];
    });
  }
}
