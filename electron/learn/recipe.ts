import type { SvmOptions } from './svm';

/** How a text becomes terms. */
export interface TermRule {
  /** The first characters, whose n-grams are counted again as a block of their own. */
  leadLength: number;
  /** The first characters, which are segmented into words; nodejieba is too slow for whole documents. */
  wordsLength: number;
}

/** Everything that decides a model besides its documents. It is stored in the model. */
export interface Recipe {
  method: 'auto';
  terms: TermRule;
  weighting: { blockFactors: number[] };
  learner: SvmOptions;
  seed: number;
}

export const BLOCKS = { singles: 0, pairs: 1, lead: 2, words: 3 } as const;

export function defaultRecipe(seed = 0): Recipe {
  return {
    method: 'auto',
    terms: { leadLength: 100, wordsLength: 200 },
    weighting: { blockFactors: [1, 1, 0.7, 0.7] },
    learner: { loss: 'squared-hinge', cost: 1, balanced: true, biasFeature: 0.3, tolerance: 0.1 },
    seed,
  };
}
