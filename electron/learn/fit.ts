// Fitting a model, and scoring a fold. They are pure and independent, so the service runs them on as many threads as it has.
import { countKnown, measureNovelty, type NoveltyMeasures } from './decision/novelty';
import type { Scored } from './decision/wrcut';
import { withClassNames } from './features/class-names';
import type { Corpus } from './features/corpus';
import { fitFeaturiser } from './features/featuriser';
import { createBoilerplateRemover } from './features/rest';
import { affinityOf, createScorer, fitEstimator } from './learners/estimator';
import { BRIEF } from './learners/scratch';
import { scoreBySvm } from './learners/svm';
import { examplesOf, rowOf, type LazyMatrix, type Matrix, type Vector } from './math/matrix';
import type { Model } from './model';
import type { OnProgress } from './progress';
import type { Recipe } from './recipe';
import type { Split } from './validation/folds';

export function fitRows(
  corpus: Corpus,
  rows: Uint32Array,
  recipe: Recipe,
  onProgress: OnProgress = () => {},
): Pick<Model, 'vocabulary' | 'estimator' | 'boilerplate'> {
  const { vocabulary, estimator } = fitEstimator(corpus, rows, recipe, onProgress);
  return { vocabulary, estimator, boilerplate: corpus.boilerplate };
}

/** The scores of a split's test rows, [row][class]. */
export interface SplitScores {
  rows: Uint32Array;
  scores: Float32Array;
  novelty: NoveltyMeasures[];
  /** For the rows that hold boilerplate, their scores without it. */
  restScores: (Float32Array | undefined)[];
}

export function scoreSplit(
  corpus: Corpus,
  split: Split,
  recipe: Recipe,
  onProgress: OnProgress = () => {},
): SplitScores {
  const { classCount, sizes } = corpus;
  const { train, test } = split;
  const { learner } = recipe;
  if (learner.kind === 'svm') {
    const examples = withClassNames(corpus, examplesOf(corpus, train));
    const { vocabulary, transformLazily } = fitFeaturiser(corpus, examples, recipe.weighting);
    const matrix = transformLazily(examples.rows, test);
    return scoreHeldOut(corpus, vocabulary.keys, matrix, test, (rests) =>
      scoreBySvm(matrix, examples, [...test, ...rests], learner, recipe.seed, onProgress),
    );
  }
  const { vocabulary, estimator, transform } = fitEstimator(corpus, train, recipe, onProgress);
  const matrix = transform(test);
  const { known, rests } = inspect(corpus, vocabulary.keys, matrix, test);
  const score = createScorer(estimator, BRIEF);
  const scores = new Float32Array(test.length * classCount);
  const novelty = Array.from(test, (row, i) => {
    const found = score(rowOf(matrix, row));
    scores.set(found.scores, i * classCount);
    return measureNovelty(known[i]!, sizes[row]!, affinityOf(found.scores, found.search));
  });
  return { rows: test, scores, novelty, restScores: rests.map((rest) => rest && score(rest).scores) };
}

/**
 * For a learner that fits and scores in one go. `score` gives the scores, [vector][class], of the test rows and then of the
 * `rests`, which are those that hold boilerplate, without it. `keys` is the matrix's vocabulary.
 */
export function scoreHeldOut(
  corpus: Corpus,
  keys: Uint32Array,
  matrix: Matrix | LazyMatrix,
  test: Uint32Array,
  score: (rests: Vector[]) => Float32Array,
): SplitScores {
  const { classCount, sizes } = corpus;
  const { known, rests } = inspect(corpus, keys, matrix, test);
  const scores = score(rests.filter((rest) => rest !== undefined));
  const scoresAt = (i: number): Float32Array => scores.subarray(i * classCount, (i + 1) * classCount);
  let nextRest = test.length;
  return {
    rows: test,
    scores: scores.slice(0, test.length * classCount),
    novelty: known.map((count, i) => measureNovelty(count, sizes[test[i]!]!, affinityOf(scoresAt(i)))),
    restScores: rests.map((rest) => rest && scoresAt(nextRest++).slice()),
  };
}

/** For each row: how many of its terms are known and, if it holds boilerplate, its vector without that. */
function inspect(
  { boilerplate }: Corpus,
  keys: Uint32Array,
  matrix: Matrix | LazyMatrix,
  rows: Uint32Array,
): { known: number[]; rests: (Vector | undefined)[] } {
  const removeBoilerplate = createBoilerplateRemover(keys, boilerplate);
  const known: number[] = [];
  const rests = Array.from(rows, (row) => {
    const x = rowOf(matrix, row);
    known.push(countKnown(x));
    return removeBoilerplate(x).rest;
  });
  return { known, rests };
}

export function scoredDocuments({ labels, classCount }: Corpus, parts: SplitScores[]): Scored[] {
  return parts.flatMap(({ rows, scores }) =>
    Array.from(rows, (row, i) => ({
      label: labels[row]!,
      scores: scores.subarray(i * classCount, (i + 1) * classCount),
    })),
  );
}
