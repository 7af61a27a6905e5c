// From a model's decisions, each made alone, to how far each can be trusted in the batch that it came in. The window, the
// command line and scripts all assess a batch here, and take its threshold from `thresholdOf`.
import { groupBy } from '../../../shared/group-by';
import type { Assessment, Threshold } from '../../../shared/threshold';
import { NO_BOILERPLATE, type HeldOut } from '../held-out';
import { argmax } from '../math/matrix';
import { perplexityOf } from '../math/statistics';
import type { Model } from '../model';
import { fitOutOfDistribution } from './out-of-distribution';
import { histogramOf, thresholdOf, type HeldOutCounts, type TrustCounts } from './threshold';

/** The part of a `Decision` that counts here. */
export interface Decided {
  label: string;
  confidence: number;
  familiar: boolean;
  restConfidence?: number | null;
  isOnForm?: boolean;
  lastSource: number;
  /** It was among the model's examples, so its confidence says nothing of the rest of the batch. */
  isLearned: boolean;
}

export interface AssessedBatch {
  assessments: Assessment[];
  counts: TrustCounts;
}

/** Held-out results, by which documents that were decided on the same evidence are judged. */
interface CalibrationSet {
  counts: HeldOutCounts;
  findOutliers: ReturnType<typeof fitOutOfDistribution>;
}

/** Boilerplate never decides alone: a document that holds some is no surer than the rest of its text makes it. */
const ownConfidence = (confidence: number, restConfidence?: number | null): number =>
  Math.min(confidence, restConfidence ?? 1);

function calibrationSetOf(heldOut: HeldOut, { classes, typicalShare }: Model): CalibrationSet {
  const { actual, predicted, confidences, familiar, restConfidences } = heldOut;
  const trusts = Array.from(confidences, (confidence, i) => {
    const rest = restConfidences?.[i] === NO_BOILERPLATE ? null : restConfidences?.[i];
    return familiar[i] ? ownConfidence(confidence, rest) : 0;
  });
  const mistakes = trusts.filter((_, i) => actual[i] !== predicted[i]);
  return {
    counts: { heldOut: histogramOf(trusts), mistakes: histogramOf(mistakes), typicalShare },
    findOutliers: fitOutOfDistribution(
      Array.from(confidences, (confidence, i) => ({ predicted: predicted[i]!, confidence })),
      classes.length,
    ),
  };
}

export type Assessor = (batch: Decided[]) => AssessedBatch;

export function createAssessor(model: Model): Assessor {
  const { classes, heldOut, sources, recipe } = model;
  const classNumbers = new Map(classes.map((label, k) => [label, k]));
  /** By `lastSource`. Examples with telling names, say, were easier than documents whose names say nothing. */
  const sets = [...sources.map(({ heldOutBefore }) => heldOutBefore), heldOut].map((results) =>
    calibrationSetOf(results, model),
  );
  return (batch) => {
    const assessments = new Array<Assessment>(batch.length);
    const sizes = sets.map(() => 0);
    const fresh = batch.filter(({ isLearned }) => !isLearned).length;
    let [outlierShare, doubt] = [0, 0];
    for (const [n, { findOutliers }] of sets.entries()) {
      for (const isLearned of [false, true]) {
        const members = [...batch.keys()].filter(
          (i) => batch[i]!.lastSource === n && batch[i]!.isLearned === isLearned,
        );
        const found = findOutliers(
          members.map((i) => ({
            predicted: classNumbers.get(batch[i]!.label)!,
            confidence: batch[i]!.confidence,
          })),
        );
        members.forEach((i, m) => {
          const { confidence, restConfidence, familiar, isOnForm } = batch[i]!;
          // A document on one of the examples' forms is of no other topic.
          const { chance, isWeak } = isOnForm ? { chance: 0, isWeak: false } : found.documents[m]!;
          assessments[i] = {
            trust: familiar ? ownConfidence(confidence, restConfidence) * (1 - chance) : 0,
            familiar: familiar && (Boolean(recipe.isComplete) || !isWeak || chance < 0.5),
          };
        });
        // Learned documents choose the calibration set only if there are no others, as when all files hold one text.
        sizes[n]! += isLearned ? members.length / (batch.length + 1) : members.length;
        if (isLearned || !members.length) continue;
        outlierShare += (found.share * members.length) / fresh;
        doubt += (found.doubt * members.length) / fresh;
      }
    }
    const trusts = assessments.filter((_, i) => !batch[i]!.isLearned).map(({ trust }) => trust);
    const byClass = groupBy(batch, ({ label, isLearned }) => !isLearned && label);
    const classSpread = perplexityOf([...byClass.values()].map(({ length }) => length));
    return {
      assessments,
      counts: {
        ...sets[argmax(sizes)]!.counts,
        batch: histogramOf(trusts),
        outlierShare,
        doubt,
        classSpread,
      },
    };
  };
}

/** Returns the function from a precision to the threshold for a batch just like the held-out documents. */
export function createForecast(model: Model): (precision: number) => Threshold {
  const { counts } = calibrationSetOf(model.heldOut, model);
  return (precision) => thresholdOf({ ...counts, batch: counts.heldOut }, precision);
}
