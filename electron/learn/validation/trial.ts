import type { MethodOptions } from '../../../shared/train/methods';
import { adaptRecipe } from '../adapt';
import type { Corpus } from '../features/corpus';
import { fitScut, pcut, pcutSets, rcutCount, scutSet } from '../decision/cuts';
import { fitLabelRule, predictLabelSet, type ScoredDocument } from '../decision/label-sets';
import type { Answer } from './metrics';
import { scoredDocuments, scoreSplit, type SplitScores } from '../fit';
import { heldOutSplits, type Split } from './folds';
import { createScorer, fitEstimator, optionsInForce } from '../learners/estimator';
import { argmax, bestOf, classSizesOf, examplesOf, rowOf } from '../math/matrix';
import type { OnProgress } from '../progress';
import { recipeFor, type Recipe } from '../recipe';
import { applyClassWeights, fitClassWeights } from '../decision/wrcut';
import { BRIEF } from '../learners/scratch';

/** One method on one split. */
export interface Trial {
  predicted: Answer[];
  trainSeconds: number;
  classifySeconds: number;
  /** For KNN, summed over the test documents. */
  candidates: number;
  comparisons: number;
  options: MethodOptions;
}

/** Trains as `guilei train` does, without the calibration that no label depends on. */
export function runTrial(
  whole: Corpus,
  { train, test }: Split,
  asked: Recipe,
  onProgress: OnProgress,
): Trial {
  const startedAt = performance.now();
  // What the test documents are like must not change how a method is trained.
  const hasSeveral = train.some((row) => (whole.labelSets?.[row]!.length ?? 1) > 1);
  const corpus = hasSeveral ? whole : { ...whole, labelSets: undefined };
  const recipe = recipeFor(adaptRecipe(corpus, train, asked), hasSeveral);
  const splits = asked.wrcut || recipe.method === 'ova-scut' ? heldOutSplits(corpus, train, recipe.seed) : [];
  const step =
    (n: number): OnProgress =>
    (fraction) =>
      onProgress((n + fraction) / (splits.length + 1));
  const decide = (hasSeveral ? fitSetDecision : fitDecision)(
    corpus,
    train,
    recipe,
    splits.map((split, n) => scoreSplit(corpus, split, recipe, step(n))),
  );
  const { estimator, transform } = fitEstimator(corpus, train, recipe, step(splits.length));
  const score = createScorer(estimator, BRIEF);

  const trainedAt = performance.now();
  const matrix = transform(test);
  let [candidates, comparisons] = [0, 0];
  const predicted = decide(
    Array.from(test, (row) => {
      const { scores, search } = score(rowOf(matrix, row));
      candidates += search?.candidates.length ?? 0;
      comparisons += search?.comparisons ?? 0;
      return { scores, size: corpus.sizes[row]! };
    }),
  );
  return {
    predicted,
    trainSeconds: (trainedAt - startedAt) / 1000,
    classifySeconds: (performance.now() - trainedAt) / 1000,
    candidates,
    // KNN's index holds a document once for each of its classes.
    comparisons:
      comparisons *
      (train.length / classSizesOf(examplesOf(corpus, train)).reduce((sum, size) => sum + size)),
    options: optionsInForce(recipe, estimator),
  };
}

/** A method's threshold strategy: from a batch's scores to its labels. */
type Decide = (batch: ScoredDocument[]) => Answer[];

const scoresOf = (batch: ScoredDocument[]): Float32Array[] => batch.map(({ scores }) => scores);

function fitDecision(corpus: Corpus, rows: Uint32Array, recipe: Recipe, parts: SplitScores[]): Decide {
  const { method, wrcut } = recipe;
  const sizes = classSizesOf(examplesOf(corpus, rows));
  const heldOut = scoredDocuments(corpus, parts);
  if (method === 'ova-pcut') return (batch) => [...pcut(scoresOf(batch), sizes)];
  if (method === 'ova-scut') {
    const thresholds = fitScut(heldOut, corpus.classCount);
    return (batch) => batch.map(({ scores }) => argmax(scores.map((score, k) => score - thresholds[k]!)));
  }
  const weights = fitClassWeights(heldOut, sizes, recipe);
  return (batch) => batch.map(({ scores }) => argmax(applyClassWeights(scores, weights, wrcut)));
}

const LEAST_SCUT_F1 = 0.3;

/** The same for documents with several labels. A method that has no thresholds of its own uses RCut. */
function fitSetDecision(corpus: Corpus, rows: Uint32Array, recipe: Recipe, parts: SplitScores[]): Decide {
  const { classCount, labelSets = [] } = corpus;
  const { method, wrcut } = recipe;
  const sizes = classSizesOf(examplesOf(corpus, rows));
  const scored = scoredDocuments(corpus, parts);
  const heldOut = parts
    .flatMap((part) => [...part.rows])
    .map((row, i) => ({ scores: scored[i]!.scores, size: corpus.sizes[row]!, labels: labelSets[row]! }));
  if (method === 'auto') {
    const rule = fitLabelRule(heldOut, classCount, null);
    return (batch) => batch.map((document) => predictLabelSet(document, rule).labels);
  }
  if (method === 'ova-pcut') return (batch) => pcutSets(scoresOf(batch), sizes, rows.length);
  if (method === 'ova-scut') {
    const answers = heldOut.map(({ labels, scores }) => ({ label: labels, scores }));
    const thresholds = fitScut(answers, classCount, LEAST_SCUT_F1);
    return (batch) => batch.map(({ scores }) => scutSet(scores, thresholds));
  }
  const count = rcutCount(Array.from(rows, (row) => labelSets[row]!));
  const weights = fitClassWeights(scored, sizes, recipe);
  return (batch) => batch.map(({ scores }) => bestOf(applyClassWeights(scores, weights, wrcut), count));
}
