// What the benchmark calls directly. `loadEngine` bundles this file.
export { buildCorpus } from '../../../electron/learn/features/build-corpus';
export { fitFeaturiser } from '../../../electron/learn/features/featuriser';
export { createLinearScorer } from '../../../electron/learn/learners/linear';
export { range, rowOf } from '../../../electron/learn/math/matrix';
export { makeRecipe } from '../../../electron/learn/recipe';
export * as tuning from '../../../electron/learn/tuning';
export { Classifier } from '../../../electron/learn/classifier';
export { createAssessor } from '../../../electron/learn/decision/batch';
export { thresholdOf } from '../../../electron/learn/decision/threshold';
export { buildCorpora } from '../../../electron/service/workers/build-corpora';
export { runHere, train } from '../../../electron/learn/train';
export { createCounter } from '../../../electron/text/count';
export { trainSvm } from '../../../electron/learn/learners/svm';
export { defaultThreads } from '../../../electron/service/workers/capacity';
export { countAll, numberLabels } from '../../../electron/service/documents/counting';
export { entrySet } from '../../../electron/service/documents/document-set';
export { groupDocuments } from '../../../electron/service/grouping/grouping';
export { DocumentPool } from '../../../electron/service/workers/document-pool';
