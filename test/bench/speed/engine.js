// What the benchmark calls directly. `loadEngine` bundles this file.
export { buildCorpus } from '../../../electron/learn/features/build-corpus';
export { fitFeaturiser } from '../../../electron/learn/features/featuriser';
export { createLinearScorer } from '../../../electron/learn/learners/linear';
export { range, rowOf } from '../../../electron/learn/math/matrix';
export { makeRecipe } from '../../../electron/learn/recipe';
export { trainSvm } from '../../../electron/learn/learners/svm';
export { defaultThreads } from '../../../electron/service/workers/capacity';
export { countAll, numberLabels } from '../../../electron/service/documents/counting';
export { entrySet } from '../../../electron/service/documents/document-set';
export { groupDocuments } from '../../../electron/service/grouping/grouping';
export { DocumentPool } from '../../../electron/service/workers/document-pool';
