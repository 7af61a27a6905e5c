// Fitting a model, and scoring a fold. They are pure and independent, so the service runs them on as many threads as it has.
import { countKnown, measureNovelty, type NoveltyMeasures } from './decision/novelty';
import type { Scored } from './decision/wrcut';
import { withClassNames } from './features/class-names';
import type { Corpus } from './features/corpus';
import { fitFeaturiser } from './features/featuriser';
import { createPassageRemover } from './features/passages';
import type { Vocabulary } from './features/weighting';
import { affinityOf, createScorer, fitEstimator } from './learners/estimator';
import { BRIEF } from './learners/scratch';
import { scoreBySvm } from './learners/svm';
import { examplesOf, rowOf, type Vector } from './math/matrix';
import type { Model } from './model';
import type { OnProgress } from './progress';
import type { Recipe } from './recipe';
import type { Split } from './validation/folds';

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
    const { vocabulary, transform, transformLazily } = fitFeaturiser(corpus, examples, recipe.weighting);
    const tested = transform(test);
    const vectors = Array.from(test, (row) => rowOf(tested, row));
    const rests = restsOf(vocabulary, vectors);
    const all = [...vectors, ...rests.filter((rest) => rest !== undefined)];
    const scores = scoreBySvm(
      transformLazily(examples.rows),
      examples,
      all,
      learner,
      recipe.seed,
      onProgress,
    );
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
