import type { BatchAssessor } from '../../learn/decision/batch';
import { histogramOf } from '../../learn/decision/threshold';
import type { Library } from '../../store/database/library';
import {
  latestAssessed,
  openTrusts,
  putAssessment,
  putEvidence,
  storedEvidence,
  unassessed,
} from '../../store/results/batch-thresholds';
import { chunksOf, createPacer } from '../jobs/pacing';

/** A few arrivals say little about their batch, so they are assessed among the latest documents, up to this many in all. */
const COMPANY = 200;
const WRITTEN_AT_ONCE = 2000;

/**
 * Gives a trust to each of a source's predictions that has none, and stores the evidence for its threshold. Until then
 * those documents are unsure. A trust is given once, so that arrivals in a large inbox cost no more than in a small one.
 */
export async function assessSource(
  library: Library,
  sourceId: number,
  modelId: number,
  assessor: BatchAssessor,
): Promise<void> {
  const fresh = unassessed(library, sourceId);
  if (!fresh.length && storedEvidence(library, sourceId)) return;
  const company = latestAssessed(library, sourceId, Math.max(0, COMPANY - fresh.length));
  const assessments = assessor.assess([...fresh, ...company]);
  const branches = assessor.assessBranches([...fresh, ...company]);
  const pace = createPacer();
  let next = 0;
  for (const chunk of chunksOf(fresh, WRITTEN_AT_ONCE)) {
    await pace();
    library.transaction(() =>
      chunk.forEach(({ id }) => putAssessment(library, modelId, id, assessments[next]!, branches[next++])),
    );
  }
  putEvidence(library, sourceId, modelId, {
    ...assessor.evidenceFor([...fresh, ...company]),
    batch: histogramOf(openTrusts(library, sourceId)),
  });
}
