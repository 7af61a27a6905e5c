// The steps of training. They are pure and independent, so the service runs them on as many threads as it has.
import { fitSharpness, probabilities } from './calibration';
import type { Corpus } from './corpus';
import { assignFolds, splitAt, type Split } from './folds';
import { argmax, range, rowOf, type Matrix } from './matrix';
import type { Fitted, Model } from './model';
import type { Recipe } from './recipe';
import { createSvmScorer, trainSvm } from './svm';
import { createWeigher, fitTermWeights, weighCorpus } from './weighting';
import { applyClassWeights, fitClassWeights, type Scored } from './wrcut';

const FOLDS = 4;
/** From this many documents, one held-out quarter says enough. */
const LARGE_CORPUS = 20_000;

type OnProgress = (fraction: number) => void;

/** The splits that give held-out scores. */
export function planSplits(corpus: Corpus, recipe: Recipe): Split[] {
  const rows = range(corpus.labels.length);
  const folds = assignFolds(corpus, rows, FOLDS, recipe.seed);
  return Array.from({ length: rows.length < LARGE_CORPUS ? FOLDS : 1 }, (_, fold) =>
    splitAt(rows, folds, fold),
  ).filter((split) => split.test.length);
}

function fitRows(
  corpus: Corpus,
  rows: Uint32Array,
  recipe: Recipe,
  onProgress: OnProgress,
): [Fitted, Matrix] {
  const { keys, labels, classCount } = corpus;
  const examples = { rows, labels, classCount };
  const termWeights = fitTermWeights(corpus, examples);
  const matrix = weighCorpus(corpus, createWeigher(recipe, keys, termWeights));
  return [
    { keys, termWeights, machine: trainSvm(matrix, examples, recipe.learner, recipe.seed, onProgress) },
    matrix,
  ];
}

export function fitAll(corpus: Corpus, recipe: Recipe, onProgress: OnProgress): Fitted {
  return fitRows(corpus, range(corpus.labels.length), recipe, onProgress)[0];
}

/** The scores of a split's test rows, [row][class]. */
export interface SplitScores {
  rows: Uint32Array;
  scores: Float32Array;
}

export function scoreSplit(
  corpus: Corpus,
  split: Split,
  recipe: Recipe,
  onProgress: OnProgress,
): SplitScores {
  const [{ machine }, matrix] = fitRows(corpus, split.train, recipe, onProgress);
  const score = createSvmScorer(machine);
  const scores = new Float32Array(split.test.length * corpus.classCount);
  split.test.forEach((row, i) => scores.set(score(rowOf(matrix, row)), i * corpus.classCount));
  return { rows: split.test, scores };
}

export interface Judged extends Pick<Model, 'classWeights' | 'sharpness' | 'heldOut'> {
  /** For each held-out result, where its document stood among those given. */
  origins: Uint32Array;
}

/** Learns the class weights and the calibration from held-out scores, and says how the documents fared. */
export function judge(corpus: Corpus, parts: SplitScores[]): Judged {
  const { classCount, labels, fingerprints } = corpus;
  const rows = Uint32Array.from(parts.flatMap((part) => [...part.rows]));
  const documents = parts.flatMap((part) =>
    Array.from(part.rows, (row, i): Scored => ({
      label: labels[row]!,
      scores: part.scores.subarray(i * classCount, (i + 1) * classCount),
    })),
  );

  // Class weights flatter the documents that they were fitted on, so each quarter is judged under weights
  // fitted on the other three.
  const quarterOf = (i: number): number => fingerprints[rows[i]!]! % FOLDS;
  const weightsWithout = Array.from({ length: FOLDS }, (_, quarter) =>
    fitClassWeights(
      documents.filter((_, i) => quarterOf(i) !== quarter),
      classCount,
    ),
  );
  const judged = documents.map(({ label, scores }, i) => ({
    label,
    scores: applyClassWeights(scores, weightsWithout[quarterOf(i)]!),
  }));
  const sharpness = fitSharpness(judged);
  const predicted = Uint16Array.from(judged, ({ scores }) => argmax(scores));
  return {
    classWeights: fitClassWeights(documents, classCount),
    sharpness,
    heldOut: {
      fingerprints: Float64Array.from(rows, (row) => fingerprints[row]!),
      actual: Uint16Array.from(judged, ({ label }) => label),
      predicted,
      confidences: Float32Array.from(
        judged,
        ({ scores }, i) => probabilities(scores, sharpness)[predicted[i]!]!,
      ),
    },
    origins: rows.map((row) => corpus.origins[row]!),
  };
}
