import type { Metrics } from '../../shared/metrics';
import type { ModelDetails } from '../../shared/training';
import type { Calibration } from './decision/calibration';
import type { LabelSetRule } from './decision/label-sets';
import type { NoveltyMeasures } from './decision/novelty';
import { optionsInForce, type Estimator } from './learners/estimator';
import { metricsOf, type Results } from './validation/metrics';
import type { Passages } from './features/passages';
import type { Guessed } from './pile/guessed';
import type { Recipe } from './recipe';
import type { Vocabulary } from './features/weighting';

/** How each held-out training document fared, under a model and class weights fitted without it. */
export interface HeldOut extends Results {
  fingerprints: Float64Array;
  confidences: Float32Array;
  /** 1 or 0. */
  familiar: Uint16Array;
  /** See `Decision.restConfidence`. Absent if the model has no passages. */
  restConfidences?: Float32Array;
}

/** Among `restConfidences`, for a document that holds no passage. */
export const NO_PASSAGE = -1;

/** A file's name, without its folder, and the row if it is a table. */
export interface DocumentName {
  name: string;
  row: number | null;
}

/** Plain data, never changed after training. */
export interface Model {
  recipe: Recipe;
  classes: string[];
  /** Training documents in each class. */
  classSizes: number[];
  vocabulary: Vocabulary;
  estimator: Estimator;
  /** Of the documents that a KNN estimator holds; empty otherwise. */
  documentNames: DocumentName[];
  /** WRCut's aₖ. */
  classWeights: Float32Array;
  calibration: Calibration;
  /** Only if it learned from documents with several labels. It then decides in place of `calibration`. */
  labelSetRule?: LabelSetRule;
  /** Below any of these, a document resembles no class. */
  noveltyLimits: NoveltyMeasures;
  /** Text that many examples share word for word, if there is any. */
  passages?: Passages;
  /** Only if it learned from unsorted documents. Its estimator is then a ridge regression, whatever the recipe's learner. */
  guessed?: Guessed;
  heldOut: HeldOut;
  /** The fingerprints of the training documents that were not held out. A model may lack them. */
  otherFingerprints?: Float64Array;
}

export function heldOutMetrics({ classes, heldOut }: Model): Metrics {
  return metricsOf(classes, heldOut);
}

export function modelDetails({
  recipe,
  estimator,
  classes,
  classSizes,
  classWeights,
  guessed,
}: Model): ModelDetails {
  return {
    options: optionsInForce(recipe, estimator),
    unsorted: guessed?.known.length,
    classWeights:
      recipe.wrcut &&
      classes.map((label, k) => ({
        label,
        documents: classSizes[k]!,
        weight: Math.round(10 * classWeights[k]!) / 10,
      })),
  };
}
