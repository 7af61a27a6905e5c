// A batch's threshold is not stored. It is worked out from the stored evidence, the library's precision and any spot
// check, so it can never be out of date.
import { storedPrecision } from '../database/preferences';
import { branchNow, knownNames } from '../documents/class-tree';
import { typicalShare } from '../documents/groups';
import { sureBranch, type Branch } from '../../learn/decision/branches';
import type { Batch } from '../../../shared/library';
import { isSure, type Assessment, type Threshold } from '../../../shared/threshold';
import type { Decided } from '../../learn/decision/batch';
import { fitThresholds, type Evidence } from '../../learn/decision/threshold';
import type { Library, Value } from '../database/library';
import { BATCH_STATUS, IS_OPEN, WITH_PREDICTIONS } from '../queries/scopes';
import { WITH_PREDICTIONS_OF } from './predictions';
import { countArrivals, storedCheck, type StoredCheck } from './spot-checks';

export type StoredDecision = Decided & { id: number };

/** A labelled document, or a copy of one. A model is too confident of those for them to say anything of a batch. */
const IS_LEARNED =
  'd.content_id IN (SELECT content_id FROM documents WHERE class_id IS NOT NULL AND content_id IS NOT NULL)';

function decisionsOf(library: Library, sourceId: number, condition: string, limit: number): StoredDecision[] {
  const rows = library.objects<Omit<StoredDecision, 'branchConfidences'> & { list: string | null }>(
    {
      id: 'id',
      label: 'label',
      confidence: 'confidence',
      familiar: 'familiar',
      restConfidence: 'rest_confidence',
      byName: 'by_name',
      isLearned: 'is_learned',
      list: 'branch_confidences',
    },
    `(SELECT d.id, ${IS_LEARNED} AS is_learned, p.* FROM ${WITH_PREDICTIONS} WHERE s.id = ? AND ${condition} ORDER BY d.id DESC LIMIT ?)`,
    ...[sourceId, limit],
  );
  return rows.map(({ list, ...row }) => ({
    ...row,
    familiar: Boolean(row.familiar),
    branchConfidences: list ? (JSON.parse(list) as number[]) : undefined,
  }));
}

export const unassessed = (library: Library, sourceId: number): StoredDecision[] =>
  decisionsOf(library, sourceId, 'p.label IS NOT NULL AND p.trust IS NULL', -1);

export const latestAssessed = (library: Library, sourceId: number, count: number): StoredDecision[] =>
  decisionsOf(library, sourceId, 'p.trust IS NOT NULL', count);

export function putAssessment(
  library: Library,
  modelId: number,
  documentId: number,
  { trust, familiar }: Assessment,
  branches: Branch[] = [],
): void {
  library.run(
    'UPDATE predictions SET trust = ?, familiar = ?, branches = ? WHERE document_id = ? AND model_id = ?',
    ...[trust, Number(familiar), branches.length ? JSON.stringify(branches) : null, documentId, modelId],
  );
}

/** Of the documents that nobody has settled or filed: the precision is promised of those. */
export function openTrusts(library: Library, sourceId: number): number[] {
  const rows = library.objects<{ trust: number }>(
    { trust: 'p.trust' },
    `${WITH_PREDICTIONS} WHERE s.id = ? AND ${IS_OPEN} AND p.trust IS NOT NULL AND NOT ${IS_LEARNED}`,
    sourceId,
  );
  return rows.map(({ trust }) => trust);
}

export function putEvidence(library: Library, sourceId: number, modelId: number, evidence: Evidence): void {
  library.run(
    'INSERT OR REPLACE INTO batch_evidence SELECT id, model_id, ? FROM sources WHERE id = ? AND model_id = ?',
    ...[JSON.stringify(evidence), sourceId, modelId],
  );
}

export function storedEvidence(library: Library, sourceId: number): Evidence | undefined {
  const row = library.get<{ evidence: string }>(
    `SELECT evidence FROM batch_evidence AS e JOIN sources AS s ON s.id = source_id AND s.model_id = e.model_id
     WHERE s.id = ?`,
    sourceId,
  );
  return row && (JSON.parse(row.evidence) as Evidence);
}

interface Thresholds {
  threshold: Threshold;
  /** For the documents that came after the spot check was drawn. */
  forArrivals: Threshold;
  check?: StoredCheck;
}

function fitWithCheck(library: Library, sourceId: number, modelId: number, stored: Evidence): Thresholds {
  const precision = storedPrecision(library);
  const evidence = { ...stored, typicalShare: typicalShare(library, modelId) };
  const check = storedCheck(library, sourceId, modelId);
  const threshold = fitThresholds(evidence, check)(evidence.batch, precision);
  const forArrivals = check?.isFair
    ? fitThresholds(evidence, { ...check, isFair: false })(evidence.batch, precision)
    : threshold;
  return { threshold, forArrivals, check };
}

function thresholdsOf(library: Library, sourceId: number): Thresholds {
  const stored = storedEvidence(library, sourceId);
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
  return fitWithCheck(
    library,
    sourceId,
    library.number('SELECT model_id FROM sources WHERE id = ?', sourceId),
    stored,
  );
}

/** Returns the function from a prediction's stored branches to the present name of the lowest that is sure. */
export function sureBranchFinder(
  library: Library,
  sourceId: number,
): (branches: string) => string | undefined {
  const [precision, known] = [storedPrecision(library), knownNames(library)];
  const answers = storedCheck(library, sourceId)?.answers;
  return (branches) => {
    const branch = sureBranch(JSON.parse(branches) as Branch[], precision, answers);
    return branch && branchNow(known, branch.label);
  };
}

const valuesOf = ({ threshold, forArrivals, check }: Thresholds): Value[] => [
  check?.lastId ?? 0,
  threshold.threshold,
  forArrivals.threshold,
];

/** The values for the three parameters of `BATCH_STATUS`. */
export const thresholdValues = (library: Library, sourceId: number): Value[] =>
  valuesOf(thresholdsOf(library, sourceId));

/** How many of a batch would be sure if it showed another model, whose predictions are stored beside those on show. */
export function countSureUnder(
  library: Library,
  batchId: number,
  modelId: number,
  evidence: Evidence,
): number {
  return library.number(
    `SELECT count(*) FROM ${WITH_PREDICTIONS_OF} WHERE s.id = ? AND ${BATCH_STATUS} = 'sure'`,
    ...[modelId, batchId, ...valuesOf(fitWithCheck(library, batchId, modelId, evidence))],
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
