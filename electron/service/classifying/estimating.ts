import { MIN_ESTIMATED, type Estimate } from '../../../shared/estimate';
import { estimateBatch } from '../../learn/decision/estimate';
import { currentNames } from '../../store/documents/classes';
import { sourceWithId } from '../../store/documents/sources';
import { counting } from '../../store/queries/kept';
import { tallyShown } from '../../store/queries/shown';
import { storedTrustCounts } from '../../store/results/batch-thresholds';
import { storedDraws } from '../../store/results/draws';
import { inSteps } from '../jobs/pacing';
import { loadClassifier, type Context } from '../library/context';

/** Null until a model has classified the batch, and for a very small one. */
export async function estimateSource(context: Context, batchId: number): Promise<Estimate | null> {
  const { library } = context;
  const { modelId } = sourceWithId(library, batchId);
  const counts = storedTrustCounts(library, batchId);
  if (!modelId || !counts) return null;
  const { model } = await loadClassifier(context, modelId);
  const shown = await inSteps(counting(library, () => tallyShown(library, batchId)));
  const { answers } = storedDraws(library, batchId);
  const estimate = estimateBatch(model, shown, answers, counts.outlierShare, currentNames(library));
  return estimate.documents < MIN_ESTIMATED ? null : estimate;
}
