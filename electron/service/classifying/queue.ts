// Which unsure documents to offer first. The least confident alone would be a run of near copies and oddities. An answer
// teaches about the doubtful documents that resemble it, so the queue is those that together cover the most doubt.
import { MIN_MISFITS } from '../../../shared/groups';
import type { Classifier } from '../../learn/classifier';
import { SimilarIndexBuilder } from '../../learn/explain/similar';
import { chooseCover } from '../../learn/grouping/cover';
import { denseRow, zeros } from '../../learn/math/dense';
import type { Vector } from '../../learn/math/matrix';
import { mostDoubtful, putQueue } from '../../store/results/predictions';
import { librarySet } from '../documents/library-set';
import { createPacer } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import type { Context } from '../library/context';

const CANDIDATES = 400;
const QUEUED = 100;
const NEIGHBOURS = 30;
/** A document's heaviest terms are enough to tell what it is like. */
const TERMS = 200;

export async function queueForReview(
  context: Context,
  { batchId, modelId }: { batchId: number; modelId: number },
  classifier: Classifier,
  { signal }: Progress,
): Promise<void> {
  const { recipe, vocabulary } = classifier.model;
  const doubtful = mostDoubtful(context.library, batchId, modelId, CANDIDATES);
  // A few documents that fit no class are oddities, which teach nothing. Many may be a class that is missing.
  const familiar = doubtful.filter((document) => document.familiar);
  const candidates = doubtful.length - familiar.length < MIN_MISFITS ? familiar : doubtful;
  if (!candidates.length) return;
  const builder = new SimilarIndexBuilder(candidates.length, vocabulary.keys.length, TERMS);
  const vectors: Vector[] = [];
  const chunks = librarySet(context, candidates).count({ rules: [recipe.terms] }, { signal, report() {} });
  for await (const [chunk, { counts }] of chunks)
    for (const d of chunk.keys()) vectors.push(builder.add(classifier.transform(counts[0]!, d)));

  const [findSimilar, pace] = [builder.finish(), createPacer()];
  const similarities = zeros(vectors.length, vectors.length);
  for (const [i, vector] of vectors.entries()) {
    // Vectors that were cut short are less than 1 from themselves.
    const neighbours = findSimilar(vector, NEIGHBOURS);
    for (const { document, similarity } of neighbours)
      denseRow(similarities, i)[document] = similarity / neighbours[0]!.similarity;
    await pace();
  }
  signal.throwIfAborted();
  const doubts = candidates.map(({ confidence }) => 1 - confidence);
  const queue = chooseCover(similarities, QUEUED, doubts).map((i) => candidates[i]!.id);
  putQueue(context.library, modelId, queue);
}
