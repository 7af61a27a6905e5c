import type { MethodOptions } from '../../../shared/train/methods';
import { fitScut, pcut, pcutSets, rcutCount, scutSet } from '../decision/cuts';
import { Decider } from '../decision/decider';
import type { Corpus } from '../features/corpus';
import { featuriserFor } from '../features/featuriser';
import { scoredDocuments } from '../fit';
import { createScorer, optionsInForce } from '../learners/estimator';
import { BRIEF } from '../learners/scratch';
import { fitSoftmaxRegression } from '../learners/softmax-regression';
import { denseRow, pickRows, type Dense } from '../math/dense';
import { argmax, rowOf } from '../math/matrix';
import type { OnProgress } from '../progress';
import type { Recipe } from '../recipe';
import { runHere, train, type Trained, type TrainingData } from '../train';
import type { Split } from './folds';
import type { Answer } from './metrics';
import { sum } from '../math/statistics';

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

/** Trains on one side of the split and classifies the other, on this thread alone so that the times can be compared. */
export async function runTrial(
  data: TrainingData,
  split: Split,
  recipe: Recipe,
  onProgress: OnProgress,
): Promise<Trial> {
  const startedAt = performance.now();
  // What the test documents are like must not change how a method is trained.
  const hasSeveral = split.train.some((row) => (data.corpus.labelSets?.[row]!.length ?? 1) > 1);
  const corpus = hasSeveral ? data.corpus : { ...data.corpus, labelSets: undefined };
  // The labels of the other methods owe nothing to held-out scores.
  const needsFolds = recipe.wrcut ?? recipe.method === 'ova-scut';
  const trained = await train({ ...data, corpus }, recipe, runHere(onProgress), {
    rows: split.train,
    splits: needsFolds ? undefined : [],
  });
  const { model } = trained;
  const [score, decider] = [createScorer(model.estimator, BRIEF), new Decider(model)];
  const cut = fitCut(corpus, split.train.length, trained);

  const trainedAt = performance.now();
  // Only the corpus with the pile has all the terms that a model can learn from it.
  const counted = model.pile ? data.withPile!.corpus : corpus;
  const rowAt = new Map(Array.from(counted.origins, (origin, row) => [origin, row]));
  const test = split.test.map((row) => rowAt.get(corpus.origins[row]!)!);
  const matrix = featuriserFor(counted, model.vocabulary, model.recipe.weighting).transform(test);
  const found = Array.from(test, (row) => score(rowOf(matrix, row)));
  const predicted =
    cut?.(found.map(({ scores }) => scores)) ??
    Array.from(test, (row, i) => {
      const terms = { scores: found[i]!.scores, size: counted.sizes[row]!, familiar: true };
      const { decision, ranking } = decider.decide(terms, data.evidence?.inputs ?? {}, counted.origins[row]!);
      return hasSeveral ? ranking.slice(0, decision.labels.length) : ranking[0]!;
    });
  return {
    predicted,
    trainSeconds: (trainedAt - startedAt) / 1000,
    classifySeconds: (performance.now() - trainedAt) / 1000,
    candidates: sum(found.map(({ search }) => search?.candidates.length ?? 0)),
    // KNN's index holds a document once for each of its classes.
    comparisons:
      sum(found.map(({ search }) => search?.comparisons ?? 0)) * (split.train.length / sum(model.classSizes)),
    options: optionsInForce(model.recipe, model.estimator),
  };
}

/** The usual C for an encoder's unit vectors, which lie close together. */
const ENCODER_COST = 100;

/** The encoder alone. `vectors` are by the corpus's `origins`. A document with several labels is an example of each. */
export function runEncoderTrial(
  { labels, labelSets, origins, classCount }: Corpus,
  vectors: Dense,
  { train, test }: Split,
): Trial {
  const startedAt = performance.now();
  const vectorsOf = (rows: number[]): Dense =>
    pickRows(
      vectors,
      rows.map((row) => origins[row]!),
    );
  const sets = Array.from(train, (row) => labelSets?.[row] ?? [labels[row]!]);
  const examples = sets.flatMap((own, i) => own.map(() => train[i]!));
  const score = fitSoftmaxRegression(vectorsOf(examples), sets.flat(), classCount, ENCODER_COST);

  const trainedAt = performance.now();
  const [scores, count] = [score(vectorsOf([...test])), rcutCount(sets)];
  const predicted = Array.from(test, (_, i): Answer => {
    const own = denseRow(scores, i);
    return examples.length > train.length
      ? [...own.keys()].sort((a, b) => own[b]! - own[a]!).slice(0, count)
      : argmax(own);
  });
  return {
    predicted,
    trainSeconds: (trainedAt - startedAt) / 1000,
    classifySeconds: (performance.now() - trainedAt) / 1000,
    candidates: 0,
    comparisons: 0,
    options: {},
  };
}

const LEAST_SCUT_F1 = 0.3;

/** PCut and SCut are only ever compared, so no model decides by them. Returns the function from a batch's scores to its labels. */
function fitCut(
  corpus: Corpus,
  examples: number,
  { model, parts }: Trained,
): ((batch: Float32Array[]) => Answer[]) | undefined {
  const { recipe, classSizes } = model;
  const { labelSets, classCount } = corpus;
  if (recipe.method === 'ova-pcut')
    return (batch) => (labelSets ? pcutSets(batch, classSizes, examples) : [...pcut(batch, classSizes)]);
  if (recipe.method !== 'ova-scut') return undefined;
  const rows = parts.flatMap((part) => [...part.rows]);
  const heldOut = scoredDocuments(corpus, parts).map(({ label, scores }, i) => ({
    label: labelSets?.[rows[i]!] ?? label,
    scores,
  }));
  const thresholds = fitScut(heldOut, classCount, labelSets && LEAST_SCUT_F1);
  return (batch) =>
    batch.map((scores) =>
      labelSets ? scutSet(scores, thresholds) : argmax(scores.map((score, k) => score - thresholds[k]!)),
    );
}
