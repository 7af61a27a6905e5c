import type { Metrics } from '../../shared/metrics';
import { computeMetrics } from './metrics';
import type { Recipe } from './recipe';
import type { Hyperplanes } from './svm';

/** What is learned from one set of training rows. */
export interface Fitted {
  keys: Uint32Array;
  termWeights: Float32Array;
  machine: Hyperplanes;
}

/** How each held-out training document fared, under a model and class weights fitted without it. */
export interface HeldOut {
  fingerprints: Float64Array;
  actual: Uint16Array;
  predicted: Uint16Array;
  confidences: Float32Array;
}

/** Plain data, never changed after training. */
export interface Model extends Fitted {
  recipe: Recipe;
  classes: string[];
  /** Training documents in each class. */
  classSizes: number[];
  /** WRCut's aₖ. */
  classWeights: Float32Array;
  /** Turns scores into probabilities. */
  sharpness: number;
  heldOut: HeldOut;
}

export function heldOutMetrics({ classes, heldOut }: Model): Metrics {
  return computeMetrics(classes, heldOut.actual, heldOut.predicted);
}
