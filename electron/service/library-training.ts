import type { Recipe, TermRule } from '../learn/recipe';
import { findCounts, packCounts, putCounts, ruleKey, viewsOf } from '../store/counts';
import { trainingDocuments, withTexts, type Stored, type TrainingDocument } from '../store/documents';
import type { Library } from '../store/library';
import { addModel } from '../store/models';
import { CountPile } from './count-pile';
import { nameOf, type Counted } from './labelled';
import type { Progress } from './progress';
import { inBatches } from './reading';
import type { TextPool } from './text-pool';
import { trainCounted } from './training';

/** A document with its counts, or else with its text. */
type Pending = Stored & { content: { text: string }; data?: Uint8Array };

/**
 * The terms of some of the library's documents, in their order. Only a text that was never counted under this rule
 * is read, and its counts are kept.
 */
export async function countStored(
  library: Library,
  text: TextPool,
  documents: TrainingDocument[],
  rule: TermRule,
  progress: Progress,
): Promise<Counted> {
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
    const { counts } = await text.count(uncounted, [rule], progress.signal);
    progress.signal.throwIfAborted();
    library.transaction(() =>
      uncounted.forEach((entry, d) => {
        entry.data = packCounts(counts[0]!, d);
        putCounts(library, entry.contentId, entry.content.text, key, entry.data);
      }),
    );
  };
  const pile = new CountPile();
  for await (const [batch] of inBatches(text, entries, 'reading', progress, fill))
    for (const { data } of batch) pile.add(viewsOf(data!));
  return {
    batches: [pile.finish()],
    labels: documents.map(({ label }) => label),
    names: documents.map(nameOf),
    unreadable: [],
  };
}

/** Trains on the library's labelled documents, and puts the model in use. */
export async function trainLibrary(
  library: Library,
  text: TextPool,
  recipe: Recipe,
  progress: Progress,
): Promise<void> {
  const startedAt = performance.now();
  const documents = trainingDocuments(library);
  const counted = await countStored(library, text, documents, recipe.terms, progress);
  const { model, heldOutPositions } = await trainCounted(counted, recipe, text.threads, progress);
  progress.report('saving', 0);
  const heldOutIds = Array.from(heldOutPositions, (position) => documents[position]!.id);
  await addModel(library, model, { heldOutIds, seconds: (performance.now() - startedAt) / 1000 });
}
