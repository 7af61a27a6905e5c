// A batch's threshold is not stored. It is worked out from the stored counts of trust, the library's precision and any spot
// check, so it can never be out of date.
import { storedPrecision } from '../database/preferences';
import { branchNow, knownNames } from '../documents/class-tree';
import { sureBranch } from '../../learn/decision/branches';
import type { Batch } from '../../../shared/library';
import { isSure, type Threshold } from '../../../shared/threshold';
import { thresholdOf, type TrustCounts } from '../../learn/decision/threshold';
import type { Library, Value } from '../database/library';
import { BATCH_STATUS } from '../queries/scopes';
import { WITH_PREDICTIONS_OF } from './predictions';
import { staleClasses } from './stale';
import { countArrivals, storedCheck, type StoredCheck } from './spot-checks';

export function putTrustCounts(
  library: Library,
  sourceId: number,
  modelId: number,
  counts: TrustCounts,
): void {
  library.run(
    'INSERT OR REPLACE INTO batch_evidence SELECT id, model_id, ? FROM sources WHERE id = ? AND model_id = ?',
    ...[JSON.stringify(counts), sourceId, modelId],
  );
}

export function storedTrustCounts(library: Library, sourceId: number): TrustCounts | undefined {
  const row = library.get<{ evidence: string }>(
    `SELECT evidence FROM batch_evidence AS e JOIN sources AS s ON s.id = source_id AND s.model_id = e.model_id
     WHERE s.id = ?`,
    sourceId,
  );
  return row && (JSON.parse(row.evidence) as TrustCounts);
}

interface Thresholds {
  threshold: Threshold;
  /** For the documents that came after the spot check was drawn. */
  forArrivals: Threshold;
  check?: StoredCheck;
}

function fitWithCheck(library: Library, sourceId: number, modelId: number, counts: TrustCounts): Thresholds {
  const [precision, check] = [storedPrecision(library), storedCheck(library, sourceId, modelId)];
  const threshold = thresholdOf(counts, precision, check);
  const forArrivals = check?.isFair ? thresholdOf(counts, precision, { ...check, isFair: false }) : threshold;
  return { threshold, forArrivals, check };
}

const shownModelId = (library: Library, sourceId: number): number | null =>
  library.get<{ id: number | null }>('SELECT model_id AS id FROM sources WHERE id = ?', sourceId)?.id ?? null;

function thresholdsOf(library: Library, sourceId: number): Thresholds {
  const stored = storedTrustCounts(library, sourceId);
  if (!stored) {
    // It is being classified, or was classified by a release that knew only the model's own threshold.
    const forecast = library.get<Omit<Threshold, 'precision'>>(
      `SELECT threshold, obstacle, review_share AS reviewShare FROM assurances JOIN sources AS s USING (model_id)
       WHERE s.id = ? AND percent = (SELECT percent FROM preferences)`,
      sourceId,
    );
    const threshold = {
      precision: storedPrecision(library),
      threshold: null,
      obstacle: null,
      reviewShare: 1,
      ...forecast,
    };
    return { threshold, forArrivals: threshold };
  }
  return fitWithCheck(library, sourceId, shownModelId(library, sourceId)!, stored);
}

/** SQL for what `sureBranchFinder` needs of a prediction `p`, as JSON. Null unless its class is nested and it has been assessed. */
export const BRANCHES = `iif(p.branch_confidences IS NULL OR p.trust IS NULL, NULL,
  '' || json_array(p.label, json(p.branch_confidences), p.familiar))`;

/** Returns the function from a prediction's `BRANCHES` to the present name of the lowest that is sure. */
export function sureBranchFinder(
  library: Library,
  sourceId: number,
): (branches: string) => string | undefined {
  const [{ threshold }, known] = [thresholdsOf(library, sourceId), knownNames(library)];
  const names = new Map<string, string | undefined>();
  return (branches) => {
    const [label, branchConfidences, familiar] = JSON.parse(branches) as [string, number[], number];
    const branch = sureBranch({ label, branchConfidences }, Boolean(familiar), threshold);
    if (branch && !names.has(branch.label)) names.set(branch.label, branchNow(known, branch.label));
    return branch && names.get(branch.label);
  };
}

const valuesOf = ({ threshold, forArrivals, check }: Thresholds, stale: string[]): Value[] => [
  check?.lastId ?? 0,
  threshold.threshold,
  forArrivals.threshold,
  JSON.stringify(stale),
  JSON.stringify(stale),
];

/** The values for the parameters of `BATCH_STATUS`. */
export const thresholdValues = (library: Library, sourceId: number): Value[] =>
  valuesOf(thresholdsOf(library, sourceId), staleClasses(library, shownModelId(library, sourceId)));

/** How many of a batch would be sure if it showed another model, whose predictions are stored beside those on show. */
export function countSureUnder(
  library: Library,
  batchId: number,
  modelId: number,
  counts: TrustCounts,
): number {
  return library.number(
    `SELECT count(*) FROM ${WITH_PREDICTIONS_OF} WHERE s.id = ? AND ${BATCH_STATUS} = 'sure'`,
    ...[modelId, batchId],
    ...valuesOf(fitWithCheck(library, batchId, modelId, counts), staleClasses(library, modelId)),
  );
}

export function describeThreshold(library: Library, batchId: number): Pick<Batch, 'threshold' | 'spotCheck'> {
  const { threshold, check } = thresholdsOf(library, batchId);
  if (!check) return { threshold, spotCheck: null };
  const { answers, size, left, isFair, lastId } = check;
  const scoreOf = (some: typeof answers): { checked: number; right: number } => ({
    checked: some.length,
    right: some.filter(({ isRight }) => isRight).length,
  });
  const sure = scoreOf(answers.filter(({ trust }) => isSure(trust, threshold)));
  const arrivals = countArrivals(library, batchId, lastId);
  return { threshold, spotCheck: { size, left, all: scoreOf(answers), sure, isFair, arrivals } };
}
