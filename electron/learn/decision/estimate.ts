// How many of a batch's classes are right, and how many documents each class truly has, each with a 95% interval.
//
// The model gives a first estimate: a document is of its class by its trust, and otherwise of the classes that the held-out
// mistakes were of. Random answers then correct it by their mean residual, as in prediction-powered inference (Angelopoulos
// et al., 2023). A few answers are noisier than the model is biased, so the correction is shrunk by the ratio of the two:
//
//   estimate = first + w · residual,   w = τ² / (τ² + v/n),   variance = (1 − w) · τ² + v/N,
//
// where τ is the bias that the model may have, v the variance of one answer, n the answers and N the documents.
import { isSameSet } from '../../../shared/classes/label-sets';
import type { Estimate } from '../../../shared/estimate';
import { TWO_SIDED_95 } from '../../../shared/evaluate/intervals';
import { groupBy } from '../../../shared/group-by';
import { mean, sum, varianceOf } from '../math/statistics';
import type { Model } from '../model';
import { ESTIMATE } from '../tuning';

/** Documents that are shown with the same classes. Those that a person or a rule has settled have a trust of 1. */
export interface Shown {
  labels: string[];
  documents: number;
  /** The sums over them. */
  trust: number;
  confidence: number;
  isSettled: boolean;
}

/** An answer on a random document, and what was said of it before a model learned the answer. */
export interface Scored {
  trust: number;
  predicted: string[];
  actual: string[];
}

export const isRight = ({ predicted, actual }: Scored): boolean => isSameSet(predicted, actual);

/** All as shares of the `size` documents that the model decides. */
function correct(
  first: number,
  bias: number,
  variance: number,
  residuals: number[],
  size: number,
): [share: number, margin: number] {
  if (!variance) return [first, 0];
  const [residual, noise] = [
    mean(residuals),
    Math.max(variance + bias ** 2, varianceOf(residuals)) / residuals.length,
  ];
  // Answers that plainly contradict the model show that its bias is greater than was thought.
  const squaredBias = Math.max(bias ** 2, residual ** 2 - ESTIMATE.contradiction * noise);
  const weight = squaredBias / (squaredBias + noise);
  return [first + weight * residual, TWO_SIDED_95 * Math.sqrt((1 - weight) * squaredBias + variance / size)];
}

/** `nameOf` gives a class of the model its name among the documents. */
export function estimateBatch(
  { classes: learned, heldOut }: Pick<Model, 'classes' | 'heldOut'>,
  all: Shown[],
  answers: Scored[],
  outlierShare = 0,
  nameOf = (label: string): string => label,
): Estimate {
  const shown = all.filter(({ labels }) => labels.length);
  const open = shown.filter(({ isSettled }) => !isSettled);
  const total = (some: Shown[], part: 'documents' | 'trust' | 'confidence'): number =>
    sum(some.map((group) => group[part]));
  const size = total(open, 'documents') || 1;
  const names = learned.map(nameOf);
  const classes = [
    ...new Set([
      ...names,
      ...[...shown.map(({ labels }) => labels), ...answers.map(({ actual }) => actual)].flat(),
    ]),
  ];
  const numbers = new Map(classes.map((name, k) => [name, k]));

  // By class: its documents, those of them that are open, and the wrong ones expected among those.
  const [counts, opens, wrongs] = [0, 1, 2].map(() => new Float64Array(classes.length)) as [
    Float64Array,
    Float64Array,
    Float64Array,
  ];
  for (const { labels, documents, trust, isSettled } of shown)
    for (const k of labels.map((label) => numbers.get(label)!)) {
      counts[k]! += documents;
      if (!isSettled)
        [opens[k], wrongs[k]] = [opens[k]! + documents, wrongs[k]! + (documents - trust) / labels.length];
    }

  // A class that only rules give, such as that of programs, has just the documents that they match.
  const mayBeMissed = classes.map(
    (name) => names.includes(name) || answers.some(({ actual }) => actual.includes(name)),
  );
  const mistakes = groupBy(heldOut.predicted.keys(), (i) => names[heldOut.predicted[i]!]!);
  /** For a document that was wrongly given class j, the chance of each other class. */
  const instead = classes.map((name, j) => {
    const weights = opens.map(
      (count, k) =>
        (Number(mayBeMissed[k]) * (ESTIMATE.spreadMistakes * (count / size + 1 / classes.length))) / 2,
    );
    for (const i of mistakes.get(name) ?? []) weights[numbers.get(names[heldOut.actual[i]!]!)!]!++;
    weights[j] = 0;
    const whole = sum(weights) || 1;
    return weights.map((weight) => weight / whole);
  });
  const missed = classes.map((_, k) => sum(wrongs.map((wrong, j) => wrong * instead[j]![k]!)));

  // The bias is greater with few held-out documents, and in a batch with outliers.
  const discount = (total(open, 'confidence') - total(open, 'trust')) / size;
  const ignorance = Math.hypot(
    ESTIMATE.anyBatch,
    ESTIMATE.fewExamples * Math.sqrt(learned.length / (heldOut.actual.length + learned.length)),
    ESTIMATE.outliers * Math.max(outlierShare, 2 * discount),
  );

  const firstAccuracy = total(open, 'trust') / size;
  const error = Math.min(0.5, 1 - firstAccuracy + ESTIMATE.leastError);
  const [accuracy, margin] = correct(
    firstAccuracy,
    ESTIMATE.accuracyBias * ignorance * Math.sqrt(error * (1 - error)),
    error * (1 - error),
    answers.map((answer) => Number(isRight(answer)) - answer.trust),
    size,
  );
  const documents = total(shown, 'documents');
  const settled = shown.filter(({ isSettled }) => isSettled);
  const ofAll = (share: number): number =>
    (total(settled, 'trust') + total(open, 'documents') * Math.max(0, Math.min(1, share))) / (documents || 1);

  const flows = classes.map(
    (_, k) => (wrongs[k]! + missed[k]!) / size + (2 * ESTIMATE.leastError) / classes.length,
  );
  const meanFlow = mean(flows);
  const estimates = classes.map((label, k) => {
    const flow = mayBeMissed[k] ? (flows[k]! + meanFlow) / 2 : 0;
    const residuals = answers.map(({ trust, predicted, actual }) => {
      const own = 1 - (1 - trust) / predicted.length;
      const said = predicted.includes(label)
        ? own
        : (1 - trust) * (instead[numbers.get(predicted[0]!) ?? -1]?.[k] ?? 0);
      return Number(actual.includes(label)) - said;
    });
    const first = (opens[k]! - wrongs[k]! + missed[k]!) / size;
    const [share, reach] = correct(first, ESTIMATE.countBias * ignorance * flow, flow, residuals, size);
    const countAt = (at: number): number =>
      Math.round(counts[k]! - opens[k]! + total(open, 'documents') * Math.max(0, Math.min(1, at)));
    return {
      label,
      shown: counts[k]!,
      estimate: countAt(share),
      low: countAt(share - reach),
      high: countAt(share + reach),
    };
  });

  return {
    documents,
    classless: total(all, 'documents') - documents,
    answers: answers.length,
    right: answers.filter(isRight).length,
    accuracy: { estimate: ofAll(accuracy), low: ofAll(accuracy - margin), high: ofAll(accuracy + margin) },
    classes: estimates
      .filter(({ shown, estimate }) => shown || estimate)
      .sort((a, b) => b.estimate - a.estimate),
  };
}
