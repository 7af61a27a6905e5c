import type { Choice } from '../../../shared/train/methods';
import {
  buildIndex,
  createMeasurer,
  findNeighbours,
  type InvertedIndex,
  type Neighbour,
} from './inverted-index';
import { createLinearScorer, type Hyperplanes } from './linear';
import { rowsByClass, type Examples, type Matrix, type Vector } from '../math/matrix';
import { chooseCandidates, chooseRepresentatives, fitRegions } from './rocchio';
import type { ScorerScratch } from './scratch';

export interface PruningRule {
  rule: Choice<'rule'>;
  lambda: number;
  nearest: number;
}

export interface Knn {
  k: number;
  index: InvertedIndex;
  /** Of the documents in the index. */
  fingerprints: Float64Array;
  /** Null for plain KNN. */
  pruning: (PruningRule & { centres: Hyperplanes; thresholds: Float32Array }) | null;
}

/** How one document was decided. */
export interface Search {
  candidates: number[];
  /** Sⱼ, where there are centres. */
  centreSimilarities?: Float32Array;
  neighbours: Neighbour[];
  votes: Float32Array;
  /** Training documents that it was compared with. */
  comparisons: number;
}

export function fitKnn(
  matrix: Matrix,
  examples: Examples,
  fingerprints: Float64Array,
  k: number,
  rule?: PruningRule,
): Knn {
  const keep = (members: number[][], pruning: Knn['pruning']): Knn => ({
    k,
    index: buildIndex(matrix, members),
    fingerprints: Float64Array.from(members.flat(), (row) => fingerprints[row]!),
    pruning,
  });
  if (!rule) return keep(rowsByClass(examples), null);
  const regions = fitRegions(matrix, examples);
  const { centres, thresholds } = regions;
  return keep(chooseRepresentatives(regions, rule.rule, rule.lambda), { ...rule, centres, thresholds });
}

/** Class j scores the sum of its neighbours' similarities, times Sⱼ where there are centres. */
export function vote(
  neighbours: Neighbour[],
  classCount: number,
  centreSimilarities?: Float32Array,
): Float32Array {
  if (!neighbours.length && centreSimilarities) return centreSimilarities;
  const votes = new Float32Array(classCount);
  for (const { label, similarity } of neighbours)
    votes[label]! += similarity * (centreSimilarities?.[label] ?? 1);
  return votes;
}

export function createSearcher(
  { k, index, pruning }: Knn,
  scratch: ScorerScratch = {},
): (x: Vector) => Search {
  const { classStarts } = index;
  const classes = [...classStarts.keys()].slice(0, -1);
  const scoreCentres = pruning && createLinearScorer(pruning.centres, scratch.planes);
  const measure = createMeasurer(index, scratch.index);
  return (x) => {
    const centreSimilarities = scoreCentres?.(x);
    const candidates = pruning
      ? chooseCandidates(centreSimilarities!, pruning.thresholds, pruning.nearest)
      : classes;
    const neighbours = findNeighbours(index, measure(x, candidates), candidates, k);
    return {
      candidates,
      centreSimilarities,
      neighbours,
      votes: vote(neighbours, classes.length, centreSimilarities),
      comparisons: candidates.reduce((sum, label) => sum + classStarts[label + 1]! - classStarts[label]!, 0),
    };
  };
}
