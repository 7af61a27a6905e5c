// Meaning as evidence: a ridge regression on the encoder's vectors, from the examples, each class's name and description, and
// any pseudo-labels. Terms know codes, names and forms; meaning knows other words for the same thing, in either language.
import { createLinearScorer, type Hyperplanes } from '../../learners/linear';
import { boostSmallClasses, RidgeSolver, type RidgeProblem } from '../../learners/ridge';
import { asMatrix, denseRow, zeros, type Dense } from '../../math/dense';
import { range } from '../../math/matrix';
import { mean } from '../../math/statistics';
import { MEANING, TEACHER } from '../../tuning';
import type { EvidenceSource } from '../source';
import { centredVectors, centreInto, centresOf, hasVector, type Meanings } from './vectors';

export interface MeaningModel {
  encoder: string;
  /** [script][dimension] */
  centres: Float32Array;
  hyperplanes: Hyperplanes;
}

/** It is decided before anything is encoded, from the examples' lengths in characters. */
export function isMeaningWorthTrying(lengths: number[], classCount: number): boolean {
  const { maxMeanClass, maxExamples, shortText, maxShortExamples } = MEANING;
  const most =
    mean(lengths) <= shortText ? maxShortExamples : Math.min(maxExamples, maxMeanClass * classCount);
  return lengths.length <= most;
}

export const MEANING_SOURCE: EvidenceSource<Meanings, MeaningModel> = {
  isPretrained: true,

  learn(meanings, { labelSets, splits, pseudoLabels, corpus: { classCount }, recipe: { seed } }) {
    const examples = range(labelSets.length).filter((d) => labelSets[d]!.length && hasVector(meanings, d));
    const documents = Uint32Array.from([...examples, ...(pseudoLabels?.documents ?? [])]);
    const centres = centresOf(meanings, documents);
    const vectors = centredVectors(meanings, documents, centres);
    const solver = new RidgeSolver(asMatrix(vectors), classCount);
    const rowOf = new Map(Array.from(examples, (d, row) => [d, row]));
    const rowsOf = (some: Uint32Array): number[] => [...some].flatMap((d) => rowOf.get(d) ?? []);

    function problemOf(train: number[], pileTargets?: Dense): RidgeProblem {
      const targets = zeros(vectors.rows, classCount);
      const sizes = new Array<number>(classCount).fill(0);
      for (const row of train)
        for (const k of labelSets[examples[row]!]!) sizes[k]! += denseRow(targets, row)[k] = 1;
      for (let k = 0; k < classCount; k++) denseRow(targets, documents.length + k)[k] = 1;
      boostSmallClasses(targets, sizes, TEACHER.sizeBoosts.targets);
      if (pileTargets) targets.values.set(pileTargets.values, examples.length * classCount);
      const { penalties, biasFeature, epochs } = MEANING;
      const isInPile = (row: number): boolean => row >= examples.length && row < documents.length;
      return {
        rows: Uint32Array.from([...train, ...range(vectors.rows).subarray(examples.length)]),
        targets,
        penaltyOf: (row) => (isInPile(row) ? penalties.pile : penalties.example),
        biasFeature,
        epochs,
        seed,
      };
    }

    const heldOut = new Map<number, Float32Array>();
    splits.forEach(({ train, test }, fold) => {
      const tested = rowsOf(test);
      const scores = solver.predict(problemOf(rowsOf(train), pseudoLabels?.bySplit[fold]), tested);
      tested.forEach((row, i) => heldOut.set(examples[row]!, denseRow(scores, i)));
    });
    function fit(): MeaningModel {
      const alphas = zeros(vectors.rows, classCount);
      solver.predict(problemOf(rowsOf(examples), pseudoLabels?.whole), [], { into: alphas, share: 1 });
      return {
        encoder: meanings.encoder,
        centres,
        hyperplanes: solver.hyperplanesOf(alphas, MEANING.biasFeature),
      };
    }
    return { heldOut, fit };
  },

  createScorer({ centres, hyperplanes }) {
    const score = createLinearScorer(hyperplanes);
    const x = { indices: range(centres.length / 2), values: new Float32Array(centres.length / 2) };
    return (meanings, d) => {
      if (!hasVector(meanings, d)) return undefined;
      centreInto(x.values, meanings, d, centres);
      return score(x);
    };
  },
};
