import type { MethodOptions } from '../../../shared/methods';
import { adaptRecipe } from '../adapt';
import type { Corpus } from '../features/corpus';
import { fitScut, pcut } from '../decision/cuts';
import { scoredDocuments, scoreSplit, type SplitScores } from '../fit';
import { heldOutSplits, type Split } from './folds';
import { createScorer, fitEstimator, optionsInForce } from '../learners/estimator';
import { argmax, classSizesOf, rowOf } from '../math/matrix';
import type { OnProgress } from '../progress';
import type { Recipe } from '../recipe';
import { applyClassWeights, fitClassWeights } from '../decision/wrcut';

/** One method on one split. */
export interface Trial {
  predicted: Uint16Array;
  trainSeconds: number;
  classifySeconds: number;
  /** For KNN, summed over the test documents. */
  candidates: number;
  comparisons: number;
  options: MethodOptions;
}

/** Trains as `guilei train` does, without the calibration that no label depends on. */
export function runTrial(
  corpus: Corpus,
  { train, test }: Split,
  asked: Recipe,
  onProgress: OnProgress,
): Trial {
  const startedAt = performance.now();
  const recipe = adaptRecipe(corpus, train, asked);
  const splits =
    recipe.wrcut || recipe.method === 'ova-scut' ? heldOutSplits(corpus, train, recipe.seed) : [];
  const step =
    (n: number): OnProgress =>
    (fraction) =>
      onProgress((n + fraction) / (splits.length + 1));
  const decide = fitDecision(
    corpus,
    train,
    recipe,
    splits.map((split, n) => scoreSplit(corpus, split, recipe, step(n))),
  );
  const { estimator, transform } = fitEstimator(corpus, train, recipe, step(splits.length));
  const score = createScorer(estimator);

  const trainedAt = performance.now();
  const matrix = transform(test);
  let [candidates, comparisons] = [0, 0];
  const predicted = decide(
    Array.from(test, (row) => {
      const { scores, search } = score(rowOf(matrix, row));
      candidates += search?.candidates.length ?? 0;
      comparisons += search?.comparisons ?? 0;
      return scores;
    }),
  );
  return {
    predicted,
    trainSeconds: (trainedAt - startedAt) / 1000,
    classifySeconds: (performance.now() - trainedAt) / 1000,
    candidates,
    comparisons,
    options: optionsInForce(recipe, estimator),
  };
}

/** The method's threshold strategy: from a batch's scores to its labels. */
function fitDecision(
  corpus: Corpus,
  rows: Uint32Array,
  recipe: Recipe,
  parts: SplitScores[],
): (batch: Float32Array[]) => Uint16Array {
  const { labels, classCount } = corpus;
  const { method, wrcut } = recipe;
  const sizes = classSizesOf({ rows, labels, classCount });
  const heldOut = scoredDocuments(corpus, parts);
  if (method === 'ova-pcut') return (batch) => pcut(batch, sizes);
  if (method === 'ova-scut') {
    const thresholds = fitScut(heldOut, classCount);
    return (batch) =>
      Uint16Array.from(batch, (scores) => argmax(scores.map((score, k) => score - thresholds[k]!)));
  }
  const weights = fitClassWeights(heldOut, sizes, recipe);
  return (batch) => Uint16Array.from(batch, (scores) => argmax(applyClassWeights(scores, weights, wrcut)));
}
