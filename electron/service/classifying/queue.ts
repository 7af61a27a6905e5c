// Which unsure documents to offer first. The least confident alone would be a run of near copies and oddities. An answer
// teaches about the doubtful documents that resemble it, so the queue is those that together cover the most doubt.
// Every other question is a random document, whose answer also measures the batch.
import { MIN_MISFITS } from '../../../shared/groups';
import type { Classifier } from '../../learn/classifier';
import { chooseCover } from '../../learn/grouping/cover';
import { denseRow, zeros } from '../../learn/math/dense';
import type { Predicted } from '../../store/results/assessments';
import { drawUsual, storedDraws } from '../../store/results/draws';
import { mostDoubtful, putQueue } from '../../store/results/predictions';
import { librarySet } from '../documents/library-set';
import { createPacer } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import type { Context } from '../library/context';
import { indexDocuments } from './examples';

const CANDIDATES = 400;
const QUEUED = 100;
const NEIGHBOURS = 30;
/** A document's heaviest terms are enough to tell what it is like. */
const TERMS = 200;

export async function queueForReview(
  context: Context,
  predicted: Predicted,
  classifier: Classifier,
  progress: Progress,
): Promise<void> {
  const [{ library }, { batchId, modelId }] = [context, predicted];
  const chosen = await chooseTeaching(context, predicted, classifier, progress);
  drawUsual(library, batchId, modelId);
  const drawn = storedDraws(library, batchId).waiting;
  // The random ones keep their order, since only those up to the first few that are passed over count.
  const teaching = chosen.filter((id) => !drawn.includes(id));
  const queue = Array.from({ length: Math.max(drawn.length, teaching.length) }, (_, i) => [
    drawn[i],
    teaching[i],
  ]);
  putQueue(
    library,
    modelId,
    queue.flat().filter((id) => id !== undefined),
  );
}

async function chooseTeaching(
  context: Context,
  { batchId, modelId }: Predicted,
  classifier: Classifier,
  { signal }: Progress,
): Promise<number[]> {
  const doubtful = mostDoubtful(context.library, batchId, modelId, CANDIDATES);
  // A few documents that fit no class are oddities, which teach nothing. Many may be a class that is missing.
  const familiar = doubtful.filter((document) => document.familiar);
  const candidates = doubtful.length - familiar.length < MIN_MISFITS ? familiar : doubtful;
  if (!candidates.length) return [];
  const set = librarySet(context, candidates);
  const { vectors, find } = await indexDocuments(set, classifier, { signal, report() {} }, TERMS);
  const pace = createPacer();
  const similarities = zeros(vectors.length, vectors.length);
  for (const [i, vector] of vectors.entries()) {
    // Vectors that were cut short are less than 1 from themselves.
    const neighbours = find(vector).slice(0, NEIGHBOURS);
    for (const { document, similarity } of neighbours)
      denseRow(similarities, i)[document] = similarity / neighbours[0]!.similarity;
    await pace();
  }
  signal.throwIfAborted();
  const doubts = candidates.map(({ confidence }) => 1 - confidence);
  return chooseCover(similarities, QUEUED, doubts).map((i) => candidates[i]!.id);
}
