import { DEFAULTS, type Choice, type ComparedMethod, type MethodOptions } from '../../shared/train/methods';
import type { WordLists } from '../../shared/train/word-lists';
import type { TermRule } from './features/blocks';
import type { Weighting } from './features/schemes';
import { STOP_WORDS } from './features/stop-words';
import type { SvmOptions } from './learners/svm';
import { CLASS_WEIGHTS, SVM, TERMS } from './tuning';

export type { TermRule };

/** An option that is absent is chosen on held-out documents. */
export type PrunedKnnOptions = Pick<MethodOptions, 'k' | 'rule' | 'lambda' | 'nearest'>;

export type Learner =
  | ({ kind: 'svm' } & SvmOptions)
  | { kind: 'rocchio' }
  | { kind: 'naive-bayes' }
  | { kind: 'knn'; k: number }
  | ({ kind: 'rocchio-knn' } & PrunedKnnOptions);

/** How a method learns, as its model stores it. The default method's values, and its other constants, are in tuning.ts. */
export interface Recipe {
  method: ComparedMethod;
  terms: TermRule;
  weighting: Weighting;
  learner: Learner;
  /** Null where the highest score simply wins. */
  wrcut: Choice<'wrcut'> | null;
  weightSearch: {
    /** How far above 1 small classes' weights start. */
    sizeBoost: number;
    /** A move must add this much to the sum of the classes' F1; smaller gains are mostly chance. */
    minGain: number;
  };
  seed: number;
  /** Only terms that several different documents hold are learned from (`sharing/`). */
  forSharing?: boolean;
  /** A person has said that every document belongs to one of the classes. */
  isComplete?: boolean;
}

export function makeRecipe(
  method: ComparedMethod,
  options: MethodOptions = {},
  { userWords, stopWords }: WordLists = { userWords: [], stopWords: [] },
): Recipe {
  const seed = options.seed ?? DEFAULTS.seed;
  if (method === 'auto') {
    return {
      method,
      terms: { kind: 'ngrams', userWords, stopWords },
      weighting: { kind: 'entropy', blockFactors: TERMS.blockFactors },
      learner: { kind: 'svm', ...SVM },
      wrcut: 'non-negative',
      weightSearch: CLASS_WEIGHTS,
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
  const form = method === 'ova-wwt' ? wrcut : method === 'ova-wwt-printed' ? 'printed' : null;
  return {
    method,
    terms: { kind: words, userWords, stopWords: [...STOP_WORDS, ...stopWords] },
    weighting:
      method === 'naive-bayes'
        ? { kind: 'counts', selection, features }
        : { kind: 'tfidf', tf, selection, features },
    learner: paperLearner(method, options),
    wrcut: form,
    // The slides start from unstated empirical values. As printed, a higher start would push a small class down.
    weightSearch: { sizeBoost: form === 'non-negative' ? 0.15 : 0, minGain: 0.03 },
    seed,
  };
}

function paperLearner(
  method: ComparedMethod,
  { k, rule, lambda, nearest, cost = DEFAULTS.cost }: MethodOptions,
): Learner {
  if (method === 'rocchio' || method === 'naive-bayes') return { kind: method };
  if (method === 'knn') return { kind: method, k: k ?? DEFAULTS.k };
  if (method === 'rocchio-knn') return { kind: method, k, rule, lambda, nearest };
  return { kind: 'svm', loss: 'hinge', cost, balanced: false, biasFeature: 1, tolerance: 0.1 };
}

/** For documents with several labels, the default recipe fits a threshold for each class in place of WRCut's weights. */
export function recipeFor(recipe: Recipe, hasSeveralLabels: boolean): Recipe {
  return hasSeveralLabels && recipe.method === 'auto' ? { ...recipe, wrcut: null } : recipe;
}
