// Classifies documents whose text has changed outside any job, without disturbing a person who is reviewing: a batch keeps
// its model and the order of its queue.
import { toGuileiError } from '../../../shared/errors';
import { listBatches } from '../../store/documents/batches';
import { preparedLesson } from '../../store/results/lessons';
import { modelInUse } from '../../store/results/models';
import { putPredictions, showModel, unclassified } from '../../store/results/predictions';
import { librarySet } from '../documents/library-set';
import type { Progress } from '../jobs/progress';
import { loadClassifier, type Context } from '../library/context';
import { assessPredictions, assessSource } from './assessing';
import { predictDocuments } from './classifying';

/** Runs `change`, which adds the sources that it touches to `sourceIds`, and then classifies what is new in those. */
export async function classifyQuietly(
  context: Context,
  sourceIds: Set<number>,
  progress: Progress,
  change: () => void,
): Promise<void> {
  const { library } = context;
  // A model that waits to be shown would be given up if it had not seen every document.
  const prepared = preparedLesson(library);
  change();

  async function classify(batchId: number, modelId: number, isOnShow: boolean): Promise<void> {
    const documents = unclassified(library, batchId, modelId);
    const classifier = await loadClassifier(context, modelId);
    for await (const results of predictDocuments(librarySet(context, documents), classifier, {}, progress))
      putPredictions(library, modelId, results);
    if (isOnShow) await assessSource(library, batchId, modelId, classifier.assess);
    else await assessPredictions(library, { batchId, modelId }, classifier.assess);
  }

  try {
    for (const batch of listBatches(library).filter(({ id }) => sourceIds.has(id))) {
      if (prepared?.batchId === batch.id) await classify(batch.id, prepared.modelId, false);
      const modelId = batch.modelId ?? modelInUse(library)?.id;
      if (!modelId) continue;
      if (!batch.modelId) showModel(library, batch.id, modelId);
      await classify(batch.id, modelId, true);
    }
  } catch (error) {
    // The batch's own screen gives the cure for this.
    if (toGuileiError(error).failure.code !== 'model-needs-pack') throw error;
  }
}
