import type { MethodOptions } from '../../../shared/methods';
import type { Corpus } from '../features/corpus';
import { fitFeatures, type Features } from '../features/featuriser';
import { createSearcher, fitKnn, type Knn, type Search } from './knn';
import { tunePrunedKnn } from './knn-tuning';
import { createLinearScorer, type Hyperplanes } from './linear';
import { argmax, type Vector } from '../math/matrix';
import { ratio } from '../validation/metrics';
import type { Recipe } from '../recipe';
import { fitCentres } from './rocchio';
import { trainSvm } from './svm';

/** What turns a document's vector into a score for each class. */
export type Estimator = ({ kind: 'linear' } & Hyperplanes) | ({ kind: 'knn' } & Knn);

export type OnProgress = (fraction: number) => void;

/** Fits the recipe's features and learner to the given rows, and to nothing else in the corpus. */
export function fitEstimator(
  corpus: Corpus,
  rows: Uint32Array,
  recipe: Recipe,
  onProgress: OnProgress,
): Features & { machine: Estimator } {
  const { labels, classCount, fingerprints } = corpus;
  const { learner } = recipe;
  const examples = { rows, labels, classCount };
  const features = fitFeatures(corpus, examples, recipe.weighting);
  const matrix = features.vectorise(rows);
  const fit = (): Estimator => {
    switch (learner.kind) {
      case 'svm':
        return { kind: 'linear', ...trainSvm(matrix, examples, learner, recipe.seed, onProgress) };
      case 'rocchio':
        return { kind: 'linear', ...fitCentres(matrix, examples) };
      case 'knn':
        return { kind: 'knn', ...fitKnn(matrix, examples, fingerprints, learner.k) };
      case 'rocchio-knn': {
        const { k, ...rule } = tunePrunedKnn(corpus, rows, recipe, learner, onProgress);
        return { kind: 'knn', ...fitKnn(matrix, examples, fingerprints, k, rule) };
      }
    }
  };
  return { ...features, machine: fit() };
}

export type Scorer = (x: Vector) => { scores: Float32Array; search?: Search };

export function createScorer(machine: Estimator): Scorer {
  if (machine.kind === 'linear') {
    const score = createLinearScorer(machine);
    return (x) => ({ scores: score(x) });
  }
  const searchFor = createSearcher(machine);
  return (x) => {
    const search = searchFor(x);
    // Shares of the vote mean the same for near and far neighbourhoods, which calibration needs.
    const total = search.votes.reduce((sum, votes) => sum + votes, 0);
    return { scores: search.votes.map((votes) => ratio(votes, total)), search };
  };
}

/** How well a document fits the class that it fits best. */
export function affinityOf(scores: Float32Array, search?: Search): number {
  return search ? (search.neighbours[0]?.similarity ?? 0) : scores[argmax(scores)]!;
}

/** The options that would train this machine again, with nothing left to choose. */
export function optionsInForce(
  { method, terms, weighting, learner, wrcut, seed }: Recipe,
  machine: Estimator,
): MethodOptions {
  if (terms.kind === 'ngrams' || weighting.kind === 'entropy') return { seed };
  const pruning = machine.kind === 'knn' && machine.pruning;
  return {
    words: terms.kind,
    selection: weighting.selection,
    features: weighting.features,
    tf: weighting.tf,
    ...(learner.kind === 'svm' && { cost: learner.cost }),
    ...(method === 'ova-wwt' && wrcut && { wrcut }),
    ...(machine.kind === 'knn' && { k: machine.k }),
    ...(pruning && { rule: pruning.rule, nearest: pruning.nearest }),
    ...(pruning && pruning.rule !== 'all' && { lambda: pruning.lambda }),
    seed,
  };
}
