// A batch's threshold is not stored. It is worked out from the stored counts of trust, the library's precision and the answers
// on random documents, so it can never be out of date.
import { isComplete, storedPrecision } from '../database/preferences';
import { branchNow, knownNames } from '../documents/class-tree';
import { sureBranch } from '../../learn/decision/branches';
import type { Batch } from '../../../shared/library';
import type { Threshold } from '../../../shared/threshold';
import { needsAnswers, thresholdOf, type TrustCounts } from '../../learn/decision/threshold';
import type { Library, Value } from '../database/library';
import { BATCH_STATUS, IS_FILED } from '../queries/scopes';
import { WITH_PREDICTIONS_OF } from './predictions';
import { staleClasses } from './stale';
import { countArrivals, scoreDraws, storedDraws, type Draws } from './draws';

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
  scoreDraws(library, sourceId);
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
  /** For the documents that came after the first draw. The answers can only raise it. */
  forArrivals: Threshold;
  draws: Draws;
  counts?: TrustCounts;
}

function withAnswers(library: Library, sourceId: number, counts: TrustCounts): Thresholds {
  const [precision, draws] = [storedPrecision(library), storedDraws(library, sourceId)];
  const threshold = thresholdOf(counts, precision, draws.answers);
  const unanswered = draws.answers.length ? thresholdOf(counts, precision) : threshold;
  const forArrivals = (unanswered.threshold ?? 1) > (threshold.threshold ?? 1) ? unanswered : threshold;
  return { threshold, forArrivals, draws, counts };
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
    return { threshold, forArrivals: threshold, draws: storedDraws(library, sourceId) };
  }
  return withAnswers(library, sourceId, stored);
}

/** SQL for what `sureBranchFinder` needs of a prediction `p`, as JSON. Null unless its class is nested and it has been assessed. */
export const BRANCHES = `iif(p.branch_confidences IS NULL OR p.trust IS NULL, NULL,
  '' || json_array(p.label, p.confidence, json(p.branch_confidences), p.trust, p.familiar))`;

/** Returns the function from a prediction's `BRANCHES` to the present name of the lowest that is sure. */
export function sureBranchFinder(
  library: Library,
  sourceId: number,
): (branches: string) => string | undefined {
  const [{ threshold }, known] = [thresholdsOf(library, sourceId), knownNames(library)];
  const names = new Map<string, string | undefined>();
  return (branches) => {
    const [label, confidence, branchConfidences, trust, familiar] = JSON.parse(branches) as [
      string,
      number,
      number[],
      number,
      number,
    ];
    const branch = sureBranch(
      { label, confidence, branchConfidences },
      { trust, familiar: Boolean(familiar) },
      threshold,
    );
    if (branch && !names.has(branch.label)) names.set(branch.label, branchNow(known, branch.label));
    return branch && names.get(branch.label);
  };
}

const valuesOf = ({ threshold, forArrivals, draws }: Thresholds, stale: string[]): Value[] => [
  draws.lastId,
  ...[threshold, forArrivals].flatMap((one) => [one.forForms ?? one.threshold, one.threshold]),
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
    ...valuesOf(withAnswers(library, batchId, counts), staleClasses(library, modelId)),
  );
}

/** The share of a batch that must look like outliers, and the answers that all fit a class, before a class is or is not said to be missing. */
const MISSING_CLASS = { share: 0.15, answers: 12 };
/** An answer that takes away less of the sure documents needs no word. */
const LEAST_SETBACK = 0.05;

const countDeclined = (library: Library, batchId: number): number =>
  library.number(
    `SELECT count(*) FROM documents AS d INDEXED BY declined_documents
     WHERE source_id = ? AND class_id IS NULL AND state = 'present' AND reason IS NULL AND decided AND NOT ${IS_FILED}`,
    batchId,
  );

/** The latest answer, if it was wrong and has taken away many sure documents. */
function setbackOf({ threshold, draws: { answers }, counts }: Thresholds): Batch['review']['setback'] {
  const latest = answers.at(-1);
  if (!counts || !latest || latest.isRight) return undefined;
  const [before, now] = [thresholdOf(counts, threshold.precision, answers.slice(0, -1)), threshold];
  const lost = now.reviewShare - before.reviewShare;
  return lost > LEAST_SETBACK * (1 - before.reviewShare)
    ? { said: latest.predicted, trust: latest.trust }
    : undefined;
}

export function describeThreshold(library: Library, batchId: number): Pick<Batch, 'threshold' | 'review'> {
  const thresholds = thresholdsOf(library, batchId);
  const { threshold, draws, counts } = thresholds;
  const { answers, waiting, heldBack, lastId } = draws;
  const waitingSure =
    waiting.length &&
    library.number(
      `SELECT count(*) FROM json_each(?) AS drawn CROSS JOIN documents AS d ON d.id = drawn.value
       CROSS JOIN sources AS s ON s.id = d.source_id CROSS JOIN predictions AS p ON p.document_id = d.id AND p.model_id = s.model_id
       WHERE ${BATCH_STATUS} = 'sure'`,
      JSON.stringify(waiting),
      ...valuesOf(thresholds, staleClasses(library, shownModelId(library, batchId))),
    );
  const allFit = answers.length >= MISSING_CLASS.answers && answers.every(({ actual }) => actual.length);
  const review = {
    answers: answers.length,
    waiting: waiting.length,
    waitingSure,
    heldBack,
    declined: countDeclined(library, batchId),
    arrivals: answers.length && countArrivals(library, batchId, lastId),
    needsAnswers: Boolean(counts && needsAnswers(counts, answers.length)),
    mayLackClass: (counts?.outlierShare ?? 0) >= MISSING_CLASS.share && !allFit && !isComplete(library),
    setback: setbackOf(thresholds),
  };
  return { threshold, review };
}
