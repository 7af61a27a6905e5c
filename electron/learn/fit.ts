// The steps of training. They are pure and independent, so the service runs them on as many threads as it has.
import { fitCalibration, probabilities } from './decision/calibration';
import type { Corpus } from './features/corpus';
import { groupCopies } from './validation/copies';
import { fitNoveltyLimits, isFamiliar, measureNovelty, type NoveltyMeasures } from './decision/novelty';
import { fitFeaturiser } from './features/featuriser';
import { FOLDS, type Split } from './validation/folds';
import { affinityOf, createScorer, fitEstimator } from './learners/estimator';
import { argmax, classSizesOf, range, rowOf } from './math/matrix';
import type { Model } from './model';
import type { OnProgress } from './progress';
import type { Recipe } from './recipe';
import { scoreBySvm } from './learners/svm';
import { applyClassWeights, fitClassWeights, type Scored } from './decision/wrcut';

export function fitAll(
  corpus: Corpus,
  recipe: Recipe,
  onProgress: OnProgress,
): Pick<Model, 'vocabulary' | 'estimator'> {
  const { vocabulary, estimator } = fitEstimator(corpus, range(corpus.labels.length), recipe, onProgress);
  return { vocabulary, estimator };
}

/** The scores of a split's test rows, [row][class]. */
export interface SplitScores {
  rows: Uint32Array;
  scores: Float32Array;
  novelty: NoveltyMeasures[];
}

export function scoreSplit(
  corpus: Corpus,
  split: Split,
  recipe: Recipe,
  onProgress: OnProgress,
): SplitScores {
  const { labels, classCount, sizes } = corpus;
  const { train, test } = split;
  const { learner } = recipe;
  if (learner.kind === 'svm') {
    const examples = { rows: train, labels, classCount };
    const matrix = fitFeaturiser(corpus, examples, recipe.weighting).transform(train, test);
    const scores = scoreBySvm(matrix, examples, test, learner, recipe.seed, onProgress);
    const novelty = Array.from(test, (row, i) =>
      measureNovelty(
        rowOf(matrix, row),
        sizes[row]!,
        affinityOf(scores.subarray(i * classCount, (i + 1) * classCount)),
      ),
    );
    return { rows: test, scores, novelty };
  }
  const { estimator, transform } = fitEstimator(corpus, train, recipe, onProgress);
  const matrix = transform(test);
  const score = createScorer(estimator);
  const scores = new Float32Array(test.length * classCount);
  const novelty = Array.from(test, (row, i) => {
    const x = rowOf(matrix, row);
    const found = score(x);
    scores.set(found.scores, i * classCount);
    return measureNovelty(x, sizes[row]!, affinityOf(found.scores, found.search));
  });
  return { rows: test, scores, novelty };
}

export function scoredDocuments({ labels, classCount }: Corpus, parts: SplitScores[]): Scored[] {
  return parts.flatMap(({ rows, scores }) =>
    Array.from(rows, (row, i) => ({
      label: labels[row]!,
      scores: scores.subarray(i * classCount, (i + 1) * classCount),
    })),
  );
}

export interface Calibrated extends Pick<
  Model,
  'classWeights' | 'calibration' | 'noveltyLimits' | 'heldOut'
> {
  /** For each held-out result, where its document stood among those given. */
  origins: Uint32Array;
}

/** Learns the class weights and the calibration from held-out scores, and says how the documents fared. */
export function calibrate(corpus: Corpus, parts: SplitScores[], recipe: Recipe): Calibrated {
  const { fingerprints, labels, classCount } = corpus;
  const classSizes = classSizesOf({ rows: range(labels.length), labels, classCount });
  const rows = Uint32Array.from(parts.flatMap((part) => [...part.rows]));
  const documents = scoredDocuments(corpus, parts);

  // Class weights give too good a score on the documents that they were fitted on, so each quarter is scored under weights
  // fitted on the other three.
  const groups = groupCopies(corpus, rows);
  const quarterOf = (i: number): number => groups[rows[i]!]! % FOLDS;
  const weightsWithout = Array.from({ length: FOLDS }, (_, quarter) =>
    fitClassWeights(
      documents.filter((_, i) => quarterOf(i) !== quarter),
      classSizes,
      recipe,
    ),
  );
  const weighted = documents.map(({ label, scores }, i) => ({
    label,
    scores: applyClassWeights(scores, weightsWithout[quarterOf(i)]!, recipe.wrcut),
  }));
  const novelty = parts.flatMap((part) => part.novelty);
  const noveltyLimits = fitNoveltyLimits(novelty);
  const calibration = fitCalibration(weighted);
  const predicted = Uint16Array.from(weighted, ({ scores }) => argmax(scores));
  return {
    classWeights: fitClassWeights(documents, classSizes, recipe),
    calibration,
    noveltyLimits,
    heldOut: {
      familiar: Uint16Array.from(novelty, (found) => Number(isFamiliar(found, noveltyLimits))),
      fingerprints: Float64Array.from(rows, (row) => fingerprints[row]!),
      actual: Uint16Array.from(weighted, ({ label }) => label),
      predicted,
      confidences: Float32Array.from(
        weighted,
        ({ scores }, i) => probabilities(scores, calibration)[predicted[i]!]!,
      ),
    },
    origins: rows.map((row) => corpus.origins[row]!),
  };
}
