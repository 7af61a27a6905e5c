import type { MethodOptions } from '../../../shared/train/methods';
import { termOptions } from '../features/blocks';
import { withClassNames } from '../features/class-names';
import type { Corpus } from '../features/corpus';
import { fitFeaturiser, type Featuriser } from '../features/featuriser';
import { documentFrequencies } from '../features/frequencies';
import { schemeOf } from '../features/schemes';
import { createSearcher, fitKnn, type Knn, type Search } from './knn';
import { tunePrunedKnn } from './knn-tuning';
import { createLinearScorer, type Hyperplanes } from './linear';
import { roundToHalves } from '../math/half';
import { argmax, examplesOf, type Vector } from '../math/matrix';
import { ratio } from '../math/ratio';
import type { OnProgress } from '../progress';
import type { Recipe } from '../recipe';
import { fitNaiveBayes } from './naive-bayes';
import { createPackedScorer, MAX_UNPACKED, pack, type PackedHyperplanes } from './packed';
import { fitCentres } from './rocchio';
import { trainSvm } from './svm';
import type { ScorerScratch } from './scratch';

/** What turns a document's vector into a score for each class. */
export type Estimator =
  ({ kind: 'linear' } & Hyperplanes) | ({ kind: 'packed' } & PackedHyperplanes) | ({ kind: 'knn' } & Knn);

/** Fits the recipe's features and learner to the given rows, and to nothing else in the corpus. */
export function fitEstimator(
  corpus: Corpus,
  rows: Uint32Array,
  recipe: Recipe,
  onProgress: OnProgress,
): Featuriser & { estimator: Estimator } {
  const { fingerprints } = corpus;
  const { learner } = recipe;
  const examples = withClassNames(corpus, examplesOf(corpus, rows));
  const featuriser = fitFeaturiser(corpus, examples, recipe.weighting);
  const matrix = featuriser.transform(examples.rows);
  const fit = (): Estimator => {
    switch (learner.kind) {
      case 'svm':
        return { kind: 'linear', ...trainSvm(matrix, examples, learner, recipe.seed, onProgress) };
      case 'rocchio':
        return { kind: 'linear', ...fitCentres(matrix, examples) };
      case 'naive-bayes':
        return { kind: 'linear', ...fitNaiveBayes(matrix, examples) };
      case 'knn':
        return { kind: 'knn', ...fitKnn(matrix, examples, fingerprints, learner.k) };
      case 'rocchio-knn': {
        const { k, ...rule } = tunePrunedKnn(corpus, rows, recipe, learner, onProgress);
        return { kind: 'knn', ...fitKnn(matrix, examples, fingerprints, k, rule) };
      }
    }
  };
  const estimator = fit();
  // The papers' methods keep their weights as they were fitted.
  if (recipe.method !== 'auto' || estimator.kind !== 'linear') return { ...featuriser, estimator };
  const frequencies = (): Uint32Array => documentFrequencies(corpus, examples.rows);
  return { ...featuriser, estimator: packIfLarge(estimator, featuriser.vocabulary.termWeights, frequencies) };
}

/** Packing rounds the term weights too, in place. Doing it here, not on saving, makes a new model and its file score alike. */
export function packIfLarge(
  planes: Hyperplanes,
  termWeights: Float32Array,
  countDocuments: () => Uint32Array,
): Estimator {
  if (planes.weights.length <= MAX_UNPACKED) return { ...planes, kind: 'linear' };
  roundToHalves(termWeights);
  // Dropping a weight adds (weight · term weight)² to the squared error of each document that holds the term.
  const frequencies = countDocuments();
  const influences = termWeights.map((weight, term) => weight * Math.sqrt(frequencies[term]!));
  return { kind: 'packed', ...pack(planes, influences) };
}

export type Scorer = (x: Vector) => { scores: Float32Array; search?: Search };

export function createScorer(estimator: Estimator, scratch: ScorerScratch = {}): Scorer {
  if (estimator.kind !== 'knn') {
    const score =
      estimator.kind === 'packed'
        ? createPackedScorer(estimator, scratch.planes)
        : createLinearScorer(estimator, scratch.planes);
    return (x) => ({ scores: score(x) });
  }
  const searchFor = createSearcher(estimator, scratch);
  return (x) => {
    const search = searchFor(x);
    // Votes become shares, so that scores are comparable whether the neighbours are near or far. Calibration needs that.
    const total = search.votes.reduce((sum, votes) => sum + votes, 0);
    return { scores: search.votes.map((votes) => ratio(votes, total)), search };
  };
}

/** How well a document fits the class that it fits best. */
export function affinityOf(scores: Float32Array, search?: Search): number {
  return search ? (search.neighbours[0]?.similarity ?? 0) : scores[argmax(scores)]!;
}

/** The options that would train this estimator again, with nothing left to choose. */
export function optionsInForce(
  { method, terms, weighting, learner, wrcut, seed }: Recipe,
  estimator: Estimator,
): MethodOptions {
  if (method === 'auto') return { seed };
  const pruning = estimator.kind === 'knn' && estimator.pruning;
  return {
    ...termOptions(terms),
    ...schemeOf(weighting).options,
    ...(learner.kind === 'svm' && { cost: learner.cost }),
    ...(method === 'ova-wwt' && wrcut && { wrcut }),
    ...(estimator.kind === 'knn' && { k: estimator.k }),
    ...(pruning && { rule: pruning.rule, nearest: pruning.nearest }),
    ...(pruning && pruning.rule !== 'all' && { lambda: pruning.lambda }),
    seed,
  };
}
