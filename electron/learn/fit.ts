// The steps of training. They are pure and independent, so the service runs them on as many threads as it has.
import { fitCalibration, probabilities } from './decision/calibration';
import { withClassNames } from './features/class-names';
import type { Corpus } from './features/corpus';
import { groupCopies } from './validation/copies';
import {
  countKnown,
  fitNoveltyLimits,
  isFamiliar,
  measureNovelty,
  type NoveltyMeasures,
} from './decision/novelty';
import { fitFeaturiser } from './features/featuriser';
import { createPassageRemover } from './features/passages';
import type { Vocabulary } from './features/weighting';
import { FOLDS, type Split } from './validation/folds';
import { affinityOf, createScorer, fitEstimator } from './learners/estimator';
import { argmax, classSizesOf, examplesOf, range, rowOf, type Vector } from './math/matrix';
import { NO_PASSAGE } from './held-out';
import type { Model } from './model';
import type { OnProgress } from './progress';
import { calibrateSets } from './validation/held-out-sets';
import { recipeFor, type Recipe } from './recipe';
import { scoreBySvm } from './learners/svm';
import { applyClassWeights, fitClassWeights, type Scored } from './decision/wrcut';
import { BRIEF } from './learners/scratch';

export function fitRows(
  corpus: Corpus,
  rows: Uint32Array,
  recipe: Recipe,
  onProgress: OnProgress,
): Pick<Model, 'vocabulary' | 'estimator' | 'passages'> {
  const { vocabulary, estimator } = fitEstimator(corpus, rows, recipe, onProgress);
  return { vocabulary, estimator, passages: corpus.passages };
}

/** The scores of a split's test rows, [row][class]. */
export interface SplitScores {
  rows: Uint32Array;
  scores: Float32Array;
  novelty: NoveltyMeasures[];
  /** For the rows that hold a passage, their scores without it. */
  restScores: (Float32Array | undefined)[];
}

export function scoreSplit(
  corpus: Corpus,
  split: Split,
  recipe: Recipe,
  onProgress: OnProgress,
): SplitScores {
  const { classCount, sizes } = corpus;
  const { train, test } = split;
  const { learner } = recipe;
  const restsOf = ({ keys }: Vocabulary, vectors: Vector[]): (Vector | undefined)[] => {
    const removePassages = createPassageRemover(keys, corpus.passages);
    return vectors.map((x, i) => removePassages(x, sizes[test[i]!]!));
  };
  if (learner.kind === 'svm') {
    const examples = withClassNames(corpus, examplesOf(corpus, train));
    const { vocabulary, transform } = fitFeaturiser(corpus, examples, recipe.weighting);
    const matrix = transform(examples.rows, test);
    const vectors = Array.from(test, (row) => rowOf(matrix, row));
    const rests = restsOf(vocabulary, vectors);
    const all = [...vectors, ...rests.filter((rest) => rest !== undefined)];
    const scores = scoreBySvm(matrix, examples, all, learner, recipe.seed, onProgress);
    const scoresAt = (i: number): Float32Array => scores.subarray(i * classCount, (i + 1) * classCount);
    let nextRest = test.length;
    return {
      rows: test,
      scores: scores.slice(0, test.length * classCount),
      novelty: vectors.map((x, i) =>
        measureNovelty(countKnown(x), sizes[test[i]!]!, affinityOf(scoresAt(i))),
      ),
      restScores: rests.map((rest) => rest && scoresAt(nextRest++).slice()),
    };
  }
  const { vocabulary, estimator, transform } = fitEstimator(corpus, train, recipe, onProgress);
  const matrix = transform(test);
  const vectors = Array.from(test, (row) => rowOf(matrix, row));
  const score = createScorer(estimator, BRIEF);
  const scores = new Float32Array(test.length * classCount);
  const novelty = vectors.map((x, i) => {
    const found = score(x);
    scores.set(found.scores, i * classCount);
    return measureNovelty(countKnown(x), sizes[test[i]!]!, affinityOf(found.scores, found.search));
  });
  const restScores = restsOf(vocabulary, vectors).map((rest) => rest && score(rest).scores);
  return { rows: test, scores, novelty, restScores };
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
  'classWeights' | 'calibration' | 'labelSetRule' | 'noveltyLimits' | 'heldOut'
> {
  /** For each held-out result, where its document stood among those given. */
  origins: Uint32Array;
  /** And its probability for every class, [result][class]. */
  chances: Float32Array;
}

/** Learns the class weights and the calibration from held-out scores, and says how the documents fared. */
export function calibrate(corpus: Corpus, parts: SplitScores[], asked: Recipe): Calibrated {
  const { fingerprints, labels, labelSets } = corpus;
  const recipe = recipeFor(asked, Boolean(labelSets));
  const classSizes = classSizesOf(examplesOf(corpus, range(labels.length)));
  const rows = Uint32Array.from(parts.flatMap((part) => [...part.rows]));
  const documents = scoredDocuments(corpus, parts);

  // Class weights give too good a score on the documents that they were fitted on, so each quarter is scored under weights
  // fitted on the other three.
  let groups: Float64Array | undefined;
  const quarterOf = (i: number): number => (groups ??= groupCopies(corpus, rows))[rows[i]!]! % FOLDS;
  const classWeights = fitClassWeights(documents, classSizes, recipe);
  // Weights that are still where they started owe nothing to these documents.
  const start = fitClassWeights([], classSizes, recipe);
  const haveMoved = classWeights.some((weight, k) => weight !== start[k]);
  const weightsWithout =
    haveMoved &&
    Array.from({ length: FOLDS }, (_, quarter) =>
      fitClassWeights(
        documents.filter((_, i) => quarterOf(i) !== quarter),
        classSizes,
        recipe,
      ),
    );
  const weigh = (scores: Float32Array, i: number): Float32Array =>
    applyClassWeights(scores, weightsWithout ? weightsWithout[quarterOf(i)]! : start, recipe.wrcut);
  const weighted = documents.map(({ label, scores }, i) => ({
    label,
    scores: weigh(scores, i),
  }));
  const novelty = parts.flatMap((part) => part.novelty);
  const noveltyLimits = fitNoveltyLimits(novelty);
  const calibration = fitCalibration(weighted);
  const predicted = Uint16Array.from(weighted, ({ scores }) => argmax(scores));
  const chances = new Float32Array(weighted.length * corpus.classCount);
  weighted.forEach(({ scores }, i) => chances.set(probabilities(scores, calibration), i * corpus.classCount));
  const restScores = parts.flatMap((part) => part.restScores).map((scores, i) => scores && weigh(scores, i));
  const restConfidenceOf = (scores: Float32Array | undefined, i: number): number =>
    scores ? probabilities(scores, calibration)[predicted[i]!]! : NO_PASSAGE;
  const several =
    labelSets &&
    calibrateSets(
      corpus,
      weighted.map(({ scores }, i) => ({
        row: rows[i]!,
        part: quarterOf(i),
        scores,
        restScores: restScores[i],
      })),
      recipe,
    );
  return {
    classWeights,
    calibration,
    labelSetRule: several?.labelSetRule,
    noveltyLimits,
    heldOut: {
      familiar: Uint16Array.from(novelty, (found) => Number(isFamiliar(found, noveltyLimits))),
      fingerprints: Float64Array.from(rows, (row) => fingerprints[row]!),
      actual: Uint16Array.from(weighted, ({ label }) => label),
      predicted,
      confidences: Float32Array.from(predicted, (k, i) => chances[i * corpus.classCount + k]!),
      restConfidences: restScores.some(Boolean) ? Float32Array.from(restScores, restConfidenceOf) : undefined,
      ...several?.heldOut,
    },
    chances,
    origins: rows.map((row) => corpus.origins[row]!),
  };
}
