import type { Metrics } from '../../shared/evaluate/metrics';
import type { ModelDetails } from '../../shared/train/training';
import type { Calibration } from './decision/calibration';
import type { LabelSetRule } from './decision/label-sets';
import type { NoveltyMeasures } from './decision/novelty';
import type { HeldOut } from './held-out';
import { optionsInForce, type Estimator } from './learners/estimator';
import type { NameModel } from './names/name-model';
import { metricsOf } from './validation/metrics';
import type { Passages } from './features/corpus';
import type { Guessed } from './pile/pile-scores';
import type { Recipe } from './recipe';
import type { Vocabulary } from './features/weighting';

export type { HeldOut };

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
  /** Only if the examples' file names told their classes apart. */
  names?: NameModel;
  heldOut: HeldOut;
  /** The fingerprints of the training documents that were not held out. A model may lack them. */
  otherFingerprints?: Float64Array;
}

/** A document with several labels is in several of the class sizes. */
export function exampleCount({ labelSetRule, heldOut, otherFingerprints, classSizes }: Model): number {
  return labelSetRule
    ? heldOut.fingerprints.length + (otherFingerprints?.length ?? 0)
    : classSizes.reduce((sum, size) => sum + size);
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
  names,
}: Model): ModelDetails {
  return {
    options: optionsInForce(recipe, estimator),
    unsorted: guessed?.known.length,
    usesNames: Boolean(names),
    classWeights:
      recipe.wrcut &&
      classes.map((label, k) => ({
        label,
        documents: classSizes[k]!,
        weight: Math.round(10 * classWeights[k]!) / 10,
      })),
  };
}
