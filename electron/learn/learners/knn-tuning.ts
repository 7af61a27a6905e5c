// The KNN paper leaves λ to experiment, and can be read two ways; so whatever the user has not fixed is chosen by
// macro-F1 on documents held out of the training rows.
import { DEFAULTS } from '../../../shared/train/methods';
import type { Corpus } from '../features/corpus';
import { fitFeaturiser } from '../features/featuriser';
import { heldOutSplits } from '../validation/folds';
import { buildIndex, createMeasurer, findNeighbours } from './inverted-index';
import { vote, type PruningRule } from './knn';
import { createLinearScorer } from './linear';
import { argmax, examplesOf, rowOf, rowsByClass } from '../math/matrix';
import { F1Counts } from '../validation/metrics';
import type { OnProgress } from '../progress';
import type { PrunedKnnOptions, Recipe } from '../recipe';
import { chooseCandidates, chooseRepresentatives, fitRegions, NEAREST_CENTRES } from './rocchio';
import { BRIEF } from './scratch';

// Of equal scores the first wins, so the plainest settings lead.
const KS = [DEFAULTS.k, 10, 5, 25, 40];
const LAMBDAS = { near: [1.5, 1.25, 1.1, 1, 0.9], printed: [2, 1.5, 1.25, 1, 0.9], all: [1] };

function rulesToTry({ rule, lambda, nearest }: PrunedKnnOptions): PruningRule[] {
  const rules = rule
    ? [rule]
    : lambda
      ? (['near', 'printed'] as const)
      : (['all', 'near', 'printed'] as const);
  return (nearest === undefined ? [0, NEAREST_CENTRES] : [nearest]).flatMap((nearest) =>
    rules.flatMap((rule) => (lambda ? [lambda] : LAMBDAS[rule]).map((lambda) => ({ rule, lambda, nearest }))),
  );
}

export function tunePrunedKnn(
  corpus: Corpus,
  rows: Uint32Array,
  { weighting, seed }: Recipe,
  fixed: PrunedKnnOptions,
  onProgress: OnProgress,
): PruningRule & { k: number } {
  const { labels, classCount } = corpus;
  const rules = rulesToTry(fixed);
  const nearests = [...new Set(rules.map(({ nearest }) => nearest))];
  const ks = fixed.k ? [fixed.k] : KS;
  const trials = rules.flatMap((rule) =>
    ks.map((k) => ({ setting: { ...rule, k }, counts: new F1Counts(classCount) })),
  );

  const splits = trials.length > 1 ? heldOutSplits(corpus, rows, seed) : [];
  splits.forEach(({ train, test }, fold) => {
    const examples = examplesOf(corpus, train);
    const matrix = fitFeaturiser(corpus, examples, weighting).transform(rows);
    const regions = fitRegions(matrix, examples);
    const scoreCentres = createLinearScorer(regions.centres, BRIEF.planes);
    // One index of all members serves every rule: each only masks some of them.
    const members = rowsByClass(examples);
    const index = buildIndex(matrix, members);
    const masks = rules.map(({ rule, lambda }) => {
      const kept = new Set(chooseRepresentatives(regions, rule, lambda).flat());
      return Uint8Array.from(members.flat(), (row) => Number(kept.has(row)));
    });
    const measure = createMeasurer(index, BRIEF.index);
    test.forEach((row, done) => {
      const x = rowOf(matrix, row);
      const toCentres = scoreCentres(x);
      const candidateLists = new Map(
        nearests.map((n) => [n, chooseCandidates(toCentres, regions.thresholds, n)]),
      );
      const union = [...new Set([...candidateLists.values()].flat())].sort((a, b) => a - b);
      const similarities = measure(x, union);
      rules.forEach(({ nearest }, r) => {
        const neighbours = findNeighbours(
          index,
          similarities,
          candidateLists.get(nearest)!,
          Math.max(...ks),
          masks[r],
        );
        ks.forEach((k, n) => {
          const predicted = argmax(vote(neighbours.slice(0, k), classCount, toCentres));
          trials[r * ks.length + n]!.counts.add(labels[row]!, predicted);
        });
      });
      onProgress((fold + done / test.length) / splits.length);
    });
  });
  return trials[argmax(trials.map(({ counts }) => counts.macroF1))]!.setting;
}
