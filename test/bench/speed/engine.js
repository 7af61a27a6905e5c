// What the benchmark calls directly. `loadEngine` bundles this file.
export { buildCorpus } from '../../../electron/learn/corpus';
export { fitFeatures } from '../../../electron/learn/features';
export { createLinearScorer } from '../../../electron/learn/linear';
export { range, rowOf } from '../../../electron/learn/matrix';
export { makeRecipe } from '../../../electron/learn/recipe';
export { trainSvm } from '../../../electron/learn/svm';
export { defaultThreads } from '../../../electron/service/capacity';
export { countLabelled, numberLabels } from '../../../electron/service/labelled';
export { TextPool } from '../../../electron/service/text-pool';
