// How far a score can be trusted, beyond the score itself.
import type { Evaluation } from '../../../shared/evaluate/evaluation';
import { lowerBound, TWO_SIDED_95 as Z, wilsonInterval } from '../../../shared/evaluate/intervals';
import type { Metrics } from '../../../shared/evaluate/metrics';
import { classesIn, f1Score, metricsOf, type Answers } from './metrics';
import { ratio } from '../math/ratio';
import type { HeldOut } from '../model';

const CURVE_POINTS = 100;
const BINS = 10;

type Results = Omit<HeldOut, 'fingerprints'>;

/**
 * The delta method (Takahashi, Yamamoto, Kuchiba and Koyama, 2022). With nₖ right, tₖ true and gₖ guessed documents in
 * class k, F1ₖ = 2·nₖ / (tₖ + gₖ). One more document like document i moves macro-F1 by dᵢ, and its variance is Σ dᵢ².
 */
function macroF1Error(classes: string[], results: Results): number {
  const { actual, predicted } = results.sets ?? results;
  const [rights, mentions] = [new Uint32Array(classes.length), new Uint32Array(classes.length)];
  const documents = Array.from(actual as Answers, (answer, i) => {
    const [own, given] = [classesIn(answer), classesIn(predicted[i]!)];
    return { right: own.filter((k) => given.includes(k)), mentioned: [...own, ...given] };
  });
  for (const { right, mentioned } of documents) {
    for (const k of right) rights[k]!++;
    for (const k of mentioned) mentions[k]!++;
  }
  let variance = 0;
  for (const { right, mentioned } of documents) {
    const gain = right.reduce((sum, k) => sum + 2 / mentions[k]!, 0);
    variance += mentioned.reduce((move, k) => move - (2 * rights[k]!) / mentions[k]! ** 2, gain) ** 2;
  }
  // A class that is never right has no slope, and would add no doubt. Its share J = n / (t + g − n) gets the variance
  // of Agresti and Coull (two more right, two more wrong), which is carried through F1 = 2·J / (1 + J).
  const present = new Set(Array.from(actual as Answers, classesIn).flat());
  mentions.forEach((count, k) => {
    if (!present.has(k) || rights[k]) return;
    const share = 2 / (count + 4);
    variance += ((share * (1 - share)) / (count + 4)) * (2 / (1 + share) ** 2) ** 2;
  });
  return ratio(Math.sqrt(variance), mentions.filter(Boolean).length);
}

function intervalsOf(metrics: Metrics, macroF1Error: number): Evaluation['intervals'] {
  const { documents, macroF1 } = metrics;
  const right = Math.round(metrics.accuracy * documents);
  const reach = Z * macroF1Error;
  // With no mistakes the delta method gives an interval of no width, so it is widened to that of a perfect accuracy.
  const leastReach = 1 - lowerBound(documents, documents, Z);
  return {
    accuracy: wilsonInterval(right, documents),
    macroF1: [Math.max(0, macroF1 - Math.max(reach, leastReach)), Math.min(1, macroF1 + reach)],
  };
}

function baselineOf(
  { perClass, documents }: Metrics,
  classes: string[],
  { sets }: Results,
): Evaluation['baseline'] {
  const present = perClass.filter(({ support }) => support);
  const { label, support } = present.toSorted((a, b) => b.support - a.support)[0] ?? {
    label: '',
    support: 0,
  };
  const alone = sets?.actual.filter(([k, another]) => classes[k!] === label && another === undefined).length;
  return {
    label,
    accuracy: ratio(alone ?? support, documents),
    macroF1: ratio(f1Score(support, support, documents), present.length),
  };
}

/** A document that resembles no class is never sorted, so the curve ends before all are. */
function coverageOf({ actual, predicted, confidences, familiar }: Results): Evaluation['coverage'] {
  const ranked = [...confidences.keys()]
    .filter((i) => familiar[i])
    .sort((a, b) => confidences[b]! - confidences[a]!);
  const points: Evaluation['coverage'] = [];
  let [right, next] = [0, actual.length / CURVE_POINTS];
  ranked.forEach((i, n) => {
    if (actual[i] === predicted[i]) right++;
    // A threshold cannot part equal confidences.
    if (confidences[ranked[n + 1]!] === confidences[i] || (n + 1 < next && n + 1 < ranked.length)) return;
    points.push({ share: (n + 1) / actual.length, precision: right / (n + 1) });
    next = n + 1 + actual.length / CURVE_POINTS;
  });
  return points;
}

function calibrationOf({ actual, predicted, confidences }: Results): Evaluation['calibration'] {
  const bins = Array.from({ length: BINS }, () => ({ confidence: 0, accuracy: 0, documents: 0 }));
  confidences.forEach((confidence, i) => {
    const bin = bins[Math.min(BINS - 1, Math.floor(confidence * BINS))]!;
    bin.confidence += confidence;
    bin.accuracy += Number(actual[i] === predicted[i]);
    bin.documents++;
  });
  return bins.flatMap(({ confidence, accuracy, documents }) =>
    documents ? { confidence: confidence / documents, accuracy: accuracy / documents, documents } : [],
  );
}

export function evaluatePredictions(classes: string[], results: Results): Evaluation {
  const metrics = metricsOf(classes, results);
  return {
    ...metrics,
    intervals: intervalsOf(metrics, macroF1Error(classes, results)),
    baseline: baselineOf(metrics, classes, results),
    coverage: coverageOf(results),
    calibration: calibrationOf(results),
    unknownClasses: [],
    seenDocuments: 0,
    unreadableDocuments: 0,
  };
}
