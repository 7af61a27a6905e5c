// The steps of training. They are pure and independent, so the service runs them on as many threads as it has.
import { fitCalibration, probabilities } from './decision/calibration';
import type { Corpus } from './features/corpus';
import { groupCopies } from './validation/copies';
import { fitNoveltyLimits, isFamiliar, measureNovelty, type NoveltyMeasures } from './decision/novelty';
import { fitFeatures } from './features/featuriser';
import { FOLDS, type Split } from './validation/folds';
import { affinityOf, createScorer, fitEstimator, type OnProgress } from './learners/estimator';
import { argmax, classSizesOf, range, rowOf } from './math/matrix';
import type { Model } from './model';
import type { Recipe } from './recipe';
import { scoreBySvm } from './learners/svm';
import { applyClassWeights, fitClassWeights, type Scored } from './decision/wrcut';

export function fitAll(
  corpus: Corpus,
  recipe: Recipe,
  onProgress: OnProgress,
): Pick<Model, 'vocabulary' | 'machine'> {
  const { vocabulary, machine } = fitEstimator(corpus, range(corpus.labels.length), recipe, onProgress);
  return { vocabulary, machine };
}

/** The scores of a split's test rows, [row][class]. */
export interface SplitScores {
  rows: Uint32Array;
  scores: Float32Array;
  signs: NoveltyMeasures[];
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
    const matrix = fitFeatures(corpus, examples, recipe.weighting).vectorise(train, test);
    const scores = scoreBySvm(matrix, examples, test, learner, recipe.seed, onProgress);
    const signs = Array.from(test, (row, i) =>
      measureNovelty(
        rowOf(matrix, row),
        sizes[row]!,
        affinityOf(scores.subarray(i * classCount, (i + 1) * classCount)),
      ),
    );
    return { rows: test, scores, signs };
  }
  const { machine, vectorise } = fitEstimator(corpus, train, recipe, onProgress);
  const matrix = vectorise(test);
  const score = createScorer(machine);
  const scores = new Float32Array(test.length * classCount);
  const signs = Array.from(test, (row, i) => {
    const x = rowOf(matrix, row);
    const found = score(x);
    scores.set(found.scores, i * classCount);
    return measureNovelty(x, sizes[row]!, affinityOf(found.scores, found.search));
  });
  return { rows: test, scores, signs };
}

export function scoredDocuments({ labels, classCount }: Corpus, parts: SplitScores[]): Scored[] {
  return parts.flatMap(({ rows, scores }) =>
    Array.from(rows, (row, i) => ({
      label: labels[row]!,
      scores: scores.subarray(i * classCount, (i + 1) * classCount),
    })),
  );
}

export interface Calibrated extends Pick<Model, 'classWeights' | 'calibration' | 'floors' | 'heldOut'> {
  /** For each held-out result, where its document stood among those given. */
  origins: Uint32Array;
}

/** Learns the class weights and the calibration from held-out scores, and says how the documents fared. */
export function calibrate(corpus: Corpus, parts: SplitScores[], recipe: Recipe): Calibrated {
  const { fingerprints, labels, classCount } = corpus;
  const classSizes = classSizesOf({ rows: range(labels.length), labels, classCount });
  const rows = Uint32Array.from(parts.flatMap((part) => [...part.rows]));
  const documents = scoredDocuments(corpus, parts);

  // Class weights flatter the documents that they were fitted on, so each quarter is judged under weights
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
  const judged = documents.map(({ label, scores }, i) => ({
    label,
    scores: applyClassWeights(scores, weightsWithout[quarterOf(i)]!, recipe.wrcut),
  }));
  const signs = parts.flatMap((part) => part.signs);
  const floors = fitNoveltyLimits(signs);
  const calibration = fitCalibration(judged);
  const predicted = Uint16Array.from(judged, ({ scores }) => argmax(scores));
  return {
    classWeights: fitClassWeights(documents, classSizes, recipe),
    calibration,
    floors,
    heldOut: {
      familiar: Uint16Array.from(signs, (found) => Number(isFamiliar(found, floors))),
      fingerprints: Float64Array.from(rows, (row) => fingerprints[row]!),
      actual: Uint16Array.from(judged, ({ label }) => label),
      predicted,
      confidences: Float32Array.from(
        judged,
        ({ scores }, i) => probabilities(scores, calibration)[predicted[i]!]!,
      ),
    },
    origins: rows.map((row) => corpus.origins[row]!),
  };
}
