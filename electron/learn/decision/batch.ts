// From a model's decisions, each made alone, to how far each can be trusted in the batch that it came in. The window, the
// command line and scripts all assess a batch here, and take its threshold from `thresholdOf`.
import type { Assessment, Threshold } from '../../../shared/threshold';
import { NO_BOILERPLATE, type HeldOut } from '../held-out';
import { argmax } from '../math/matrix';
import type { Model } from '../model';
import { fitOutOfDistribution } from './out-of-distribution';
import { histogramOf, thresholdOf, type HeldOutCounts, type TrustCounts } from './threshold';

/** The part of a `Decision` that counts here. */
export interface Decided {
  label: string;
  confidence: number;
  familiar: boolean;
  restConfidence?: number | null;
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
  outlierChances: ReturnType<typeof fitOutOfDistribution>;
}

function calibrationSetOf(heldOut: HeldOut, typicalShare?: number): CalibrationSet {
  const { actual, predicted, confidences, familiar, restConfidences } = heldOut;
  const trusts = Array.from(confidences, (confidence, i) => (familiar[i] ? confidence : 0));
  const mistakes = trusts.filter((_, i) => actual[i] !== predicted[i]);
  return {
    counts: { heldOut: histogramOf(trusts), mistakes: histogramOf(mistakes), typicalShare },
    outlierChances: fitOutOfDistribution(
      Array.from(confidences, (confidence, i) => ({
        predicted: predicted[i]!,
        confidence,
        restConfidence: restConfidences?.[i] === NO_BOILERPLATE ? null : restConfidences?.[i],
      })),
    ),
  };
}

export type Assessor = (batch: Decided[]) => AssessedBatch;

export function createAssessor({ classes, heldOut, sources, typicalShare }: Model): Assessor {
  const classNumbers = new Map(classes.map((label, k) => [label, k]));
  /** By `lastSource`. Examples with telling names, say, were easier than documents whose names say nothing. */
  const sets = [...sources.map(({ heldOutBefore }) => heldOutBefore), heldOut].map((results) =>
    calibrationSetOf(results, typicalShare),
  );
  return (batch) => {
    const assessments = new Array<Assessment>(batch.length);
    const sizes = sets.map(() => 0);
    for (const [n, { outlierChances }] of sets.entries()) {
      for (const isLearned of [false, true]) {
        const members = [...batch.keys()].filter(
          (i) => batch[i]!.lastSource === n && batch[i]!.isLearned === isLearned,
        );
        const chances = outlierChances(
          members.map((i) => {
            const { label, confidence, restConfidence } = batch[i]!;
            return { predicted: classNumbers.get(label)!, confidence, restConfidence };
          }),
        );
        members.forEach((i, m) => {
          const { confidence, familiar } = batch[i]!;
          assessments[i] = {
            trust: familiar ? confidence * (1 - chances[m]!) : 0,
            familiar: familiar && chances[m]! < 0.5,
          };
        });
        // Learned documents choose the calibration set only if there are no others, as when all files hold one text.
        sizes[n]! += isLearned ? members.length / (batch.length + 1) : members.length;
      }
    }
    const trusts = assessments.filter((_, i) => !batch[i]!.isLearned).map(({ trust }) => trust);
    return { assessments, counts: { ...sets[argmax(sizes)]!.counts, batch: histogramOf(trusts) } };
  };
}

/** Returns the function from a precision to the threshold for a batch just like the held-out documents. */
export function createForecast({ heldOut, typicalShare }: Model): (precision: number) => Threshold {
  const { counts } = calibrationSetOf(heldOut, typicalShare);
  return (precision) => thresholdOf({ ...counts, batch: counts.heldOut }, precision);
}
