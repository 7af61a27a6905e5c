// The last step of training: from held-out scores to all that turns a score into a decision.
import { fitCalibration } from './decision/calibration';
import { rcutCount } from './decision/cuts';
import { calibrateLabelSets, type LabelSetRule } from './decision/label-sets';
import { fitNoveltyLimits, isFamiliar } from './decision/novelty';
import { areStockPhrases, correctRest, fitRestCalibration } from './decision/rest-calibration';
import { calibrated, verdictOf, type Opinion, type Verdict } from './decision/verdict';
import { applyClassWeights, fitClassWeights, type Scored } from './decision/wrcut';
import { beliefOf, fitPowers, fuse, isNeedless, type FusedSource } from './evidence/fusion';
import type { TestedSource } from './evidence/learn-source';
import { SOURCES } from './evidence/sources';
import type { Corpus } from './features/corpus';
import { scoredDocuments, type SplitScores } from './fit';
import { NO_BOILERPLATE, type HeldOut } from './held-out';
import { classSizesOf, examplesOf } from './math/matrix';
import type { Model } from './model';
import type { Recipe } from './recipe';
import { FOLDS } from './tuning';
import { groupCopies } from './validation/copies';
import { resultsOfSets } from './validation/metrics';

export interface Calibrated extends Pick<
  Model,
  | 'classWeights'
  | 'calibration'
  | 'labelSetRule'
  | 'restCalibration'
  | 'noveltyLimits'
  | 'sources'
  | 'heldOut'
> {
  /** For each held-out result, where its document stood among those given. */
  origins: Uint32Array;
  /** What the examples share word for word is no boilerplate. */
  hasStockPhrases: boolean;
}

/** A held-out document, and how it fares by the evidence so far. */
interface Tested {
  row: number;
  opinion: Opinion;
  verdict?: Verdict;
}

/**
 * Class weights give too good a score on the documents that they were fitted on. So `weigh` gives a held-out document's
 * scores under weights that were fitted on the other three quarters.
 */
function crossFitWeights(
  documents: Scored[],
  quarterOf: (document: number) => number,
  classSizes: number[],
  recipe: Recipe,
): { classWeights: Float32Array; weigh: (scores: Float32Array, document: number) => Float32Array } {
  const fitOn = (some: Scored[]): Float32Array => fitClassWeights(some, classSizes, recipe);
  const [start, classWeights] = [fitOn([]), fitOn(documents)];
  // Weights that are still where they started owe nothing to these documents.
  if (classWeights.every((weight, k) => weight === start[k]))
    return { classWeights, weigh: (scores) => applyClassWeights(scores, start, recipe.wrcut) };
  const without = Array.from({ length: FOLDS.count }, (_, quarter) =>
    fitOn(documents.filter((_, i) => quarterOf(i) !== quarter)),
  );
  return {
    classWeights,
    weigh: (scores, i) => applyClassWeights(scores, without[quarterOf(i)]!, recipe.wrcut),
  };
}

function heldOutOf({ labels, labelSets, fingerprints }: Corpus, tested: Tested[]): HeldOut {
  const verdicts = tested.map(({ verdict }) => verdict!);
  return {
    ...(labelSets
      ? resultsOfSets(
          tested.map(({ row }) => labelSets[row]!),
          verdicts.map((verdict) => verdict.labels),
        )
      : {
          actual: Uint16Array.from(tested, ({ row }) => labels[row]!),
          predicted: Uint16Array.from(verdicts, (verdict) => verdict.labels[0]!),
        }),
    fingerprints: Float64Array.from(tested, ({ row }) => fingerprints[row]!),
    familiar: Uint16Array.from(tested, ({ opinion }) => Number(opinion.familiar)),
    confidences: Float32Array.from(verdicts, ({ confidence }) => confidence),
    restConfidences: tested.some(({ opinion }) => opinion.rest)
      ? Float32Array.from(verdicts, ({ restConfidence }) => restConfidence ?? NO_BOILERPLATE)
      : undefined,
  };
}

/** `rows` are all that are learned from, and `parts` the scores of those that were held out. */
export function calibrate(
  corpus: Corpus,
  rows: Uint32Array,
  parts: SplitScores[],
  testedSources: TestedSource[],
  recipe: Recipe,
  isRidge: boolean,
): Calibrated {
  const { classCount, labels, labelSets, origins, sizes } = corpus;
  const heldOutRows = Uint32Array.from(parts.flatMap((part) => [...part.rows]));
  let groups: Float64Array | undefined;
  const quarterOf = (row: number): number =>
    (groups ??= groupCopies(corpus, heldOutRows))[row]! % FOLDS.count;

  /** Gives the documents their verdicts. For several labels, that takes a rule, which is fitted to them and returned. */
  function decide(some: Tested[]): LabelSetRule | undefined {
    // The default recipe fits a threshold for each class. The papers' methods have none, and use RCut.
    const several =
      labelSets &&
      calibrateLabelSets(
        some.map(({ row, opinion }) => ({
          scores: opinion.whole.scores,
          size: opinion.size,
          labels: labelSets[row]!,
        })),
        (i) => quarterOf(some[i]!.row),
        classCount,
        recipe.method === 'auto' ? null : rcutCount(Array.from(rows, (row) => labelSets[row]!)),
      );
    some.forEach((one, i) => (one.verdict = verdictOf(one.opinion, several?.ruleWithout(i))));
    return several?.rule;
  }

  const documents = scoredDocuments(corpus, parts);
  const classSizes = classSizesOf(examplesOf(corpus, rows));
  const { classWeights, weigh } = crossFitWeights(
    documents,
    (i) => quarterOf(heldOutRows[i]!),
    classSizes,
    recipe,
  );
  const weighted = documents.map(({ label, scores }, i) => ({ label, scores: weigh(scores, i) }));
  const calibration = fitCalibration(weighted, isRidge);
  const [novelty, restScores] = [
    parts.flatMap((part) => part.novelty),
    parts.flatMap((part) => part.restScores),
  ];
  const noveltyLimits = fitNoveltyLimits(novelty);
  let tested = Array.from(heldOutRows, (row, i): Tested => ({
    row,
    opinion: {
      size: sizes[row]!,
      whole: calibrated(weighted[i]!.scores, calibration),
      rest: restScores[i] && calibrated(weigh(restScores[i], i), calibration),
      familiar: isFamiliar(novelty[i]!, noveltyLimits),
    },
  }));
  const labelled = tested.map(({ row, opinion }) => ({ label: labels[row]!, opinion }));
  const restCalibration = fitRestCalibration(labelled, classCount);
  for (const { opinion } of tested) opinion.rest &&= correctRest(opinion.rest, restCalibration);
  const hasStockPhrases = areStockPhrases(labelled);
  if (hasStockPhrases) for (const { opinion } of tested) opinion.rest = undefined;
  const labelSetRule = decide(tested);

  const sources = testedSources.flatMap(({ source, documents, scores }): FusedSource | [] => {
    const { isPretrained } = SOURCES[source.kind];
    const heldOutBefore = heldOutOf(corpus, tested);
    // If no text could be held out, as when all files hold the same, every document is tested by this source alone.
    const isAlone = !tested.length && !isPretrained;
    if (isAlone) {
      const whole = calibrated(new Float32Array(classCount), calibration);
      tested = Array.from(rows, (row) => ({ row, opinion: { size: sizes[row]!, whole, familiar: true } }));
      decide(tested);
    }
    const width = classCount + source.otherClasses.length;
    const scoresOf = new Map(
      Array.from(documents, (d, i) => [d, scores.subarray(i * width, (i + 1) * width)]),
    );
    const counted = tested.filter(({ row }) => scoresOf.has(origins[row]!));
    const pairs = counted.map(({ row, opinion }) => ({
      before: opinion.whole,
      own: beliefOf(scoresOf.get(origins[row]!)!, source.calibration),
      labels: labelSets?.[row] ?? [labels[row]!],
    }));
    const powers = fitPowers(pairs, { isPretrained, isAlone });
    if (isPretrained && isNeedless(pairs, powers)) return [];
    if (!powers.own) return { ...source, powers, heldOutBefore };
    counted.forEach(
      (one, i) => (one.opinion = fuse(one.opinion, pairs[i]!.own, { ...source, powers }, Boolean(labelSets))),
    );
    return { ...source, powers, labelSetRule: decide(counted), heldOutBefore };
  });
  return {
    classWeights,
    calibration,
    labelSetRule,
    restCalibration,
    hasStockPhrases,
    noveltyLimits,
    sources,
    heldOut: heldOutOf(corpus, tested),
    origins: Uint32Array.from(tested, ({ row }) => origins[row]!),
  };
}
