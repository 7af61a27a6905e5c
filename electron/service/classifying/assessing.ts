import type { Assessor } from '../../learn/decision/batch';
import { histogramOf, type TrustCounts } from '../../learn/decision/threshold';
import type { Library } from '../../store/database/library';
import {
  storedDecisions,
  latestAssessedIds,
  openTrusts,
  putAssessment,
  unassessedIds,
  type Predicted,
  type StoredDecision,
} from '../../store/results/assessments';
import { putTrustCounts, storedTrustCounts } from '../../store/results/batch-thresholds';
import { chunksOf, createPacer, nextTurn } from '../jobs/pacing';

/** A few arrivals say little about their batch, so they are assessed among the latest documents, up to this many in all. */
const COMPANY = 200;
const DOCUMENTS_A_STEP = 2000;

/**
 * Gives a trust to each of a batch's predictions that has none, and returns the counts for its threshold. Until then
 * those documents are unsure. A trust is given once, so that arrivals in a large inbox cost no more than in a small one.
 */
export async function assessPredictions(
  library: Library,
  predicted: Predicted,
  assess: Assessor,
  freshIds = unassessedIds(library, predicted),
): Promise<TrustCounts> {
  const { modelId } = predicted;
  const pace = createPacer();
  const read = (ids: number[]): StoredDecision[] => storedDecisions(library, modelId, ids);
  const fresh: StoredDecision[] = [];
  for (const ids of chunksOf(freshIds, DOCUMENTS_A_STEP)) {
    await pace();
    fresh.push(...read(ids));
  }
  await nextTurn();
  const batch = fresh.concat(read(latestAssessedIds(library, predicted, COMPANY - fresh.length)));
  await pace();
  const { assessments, counts } = assess(batch);
  let next = 0;
  for (const chunk of chunksOf(fresh, DOCUMENTS_A_STEP)) {
    await pace();
    library.transaction(() =>
      chunk.forEach(({ id }) => putAssessment(library, modelId, id, assessments[next++]!)),
    );
  }
  await pace();
  return { ...counts, batch: histogramOf(openTrusts(library, predicted)) };
}

/** The same for the model that a batch shows, whose counts are stored. */
export async function assessSource(
  library: Library,
  batchId: number,
  modelId: number,
  assess: Assessor,
): Promise<void> {
  const freshIds = unassessedIds(library, { batchId, modelId });
  if (!freshIds.length && storedTrustCounts(library, batchId)) return;
  putTrustCounts(
    library,
    batchId,
    modelId,
    await assessPredictions(library, { batchId, modelId }, assess, freshIds),
  );
}
