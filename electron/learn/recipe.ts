import { DEFAULTS, type Choice, type ComparedMethod, type MethodOptions } from '../../shared/methods';
import { STOP_WORDS } from './stop-words';
import type { SvmOptions } from './svm';

/** How a text becomes terms. */
export type TermRule =
  | {
      kind: 'ngrams';
      /** The first characters, whose n-grams are counted again as a block of their own. */
      leadLength: number;
      /** The first characters, which are segmented into words; nodejieba is too slow for whole documents. */
      wordsLength: number;
    }
  | { kind: Choice<'words'>; stopWords: string[] };

export type Weighting =
  | { kind: 'entropy'; blockFactors: number[] }
  | { kind: 'tfidf'; tf: Choice<'tf'>; selection: Choice<'selection'>; features: number };

/** What is absent is chosen on held-out documents. */
export type PrunedKnnOptions = Pick<MethodOptions, 'k' | 'rule' | 'lambda' | 'nearest'>;

export type Learner =
  | ({ kind: 'svm' } & SvmOptions)
  | { kind: 'rocchio' }
  | { kind: 'knn'; k: number }
  | ({ kind: 'rocchio-knn' } & PrunedKnnOptions);

/** Everything that decides a model besides its documents. It is stored in the model. */
export interface Recipe {
  method: ComparedMethod;
  terms: TermRule;
  weighting: Weighting;
  learner: Learner;
  /** Null where the highest score simply wins. */
  wrcut: Choice<'wrcut'> | null;
  seed: number;
}

export const BLOCKS = { singles: 0, pairs: 1, lead: 2, words: 3 } as const;

export function makeRecipe(method: ComparedMethod, options: MethodOptions = {}): Recipe {
  const seed = options.seed ?? DEFAULTS.seed;
  if (method === 'auto') {
    return {
      method,
      terms: { kind: 'ngrams', leadLength: 100, wordsLength: 200 },
      weighting: { kind: 'entropy', blockFactors: [1, 1, 0.7, 0.7] },
      learner: {
        kind: 'svm',
        loss: 'squared-hinge',
        cost: 1,
        balanced: true,
        biasFeature: 0.3,
        tolerance: 0.1,
      },
      wrcut: 'non-negative',
      seed,
    };
  }
  const {
    words = 'jieba',
    tf = 'raw',
    selection = 'chi2',
    features = DEFAULTS.features,
    wrcut = 'non-negative',
  } = options;
  return {
    method,
    terms: { kind: words, stopWords: STOP_WORDS },
    weighting: { kind: 'tfidf', tf, selection, features },
    learner: paperLearner(method, options),
    wrcut: method === 'ova-wwt' ? wrcut : method === 'ova-wwt-printed' ? 'printed' : null,
    seed,
  };
}

function paperLearner(
  method: ComparedMethod,
  { k, rule, lambda, nearest, cost = DEFAULTS.cost }: MethodOptions,
): Learner {
  if (method === 'rocchio') return { kind: method };
  if (method === 'knn') return { kind: method, k: k ?? DEFAULTS.k };
  if (method === 'rocchio-knn') return { kind: method, k, rule, lambda, nearest };
  return { kind: 'svm', loss: 'hinge', cost, balanced: false, biasFeature: 1, tolerance: 0.1 };
}
