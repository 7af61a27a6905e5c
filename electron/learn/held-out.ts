import type { Results } from './validation/metrics';

/** How each held-out training document fared, under a model and class weights fitted without it. */
export interface HeldOut extends Results {
  fingerprints: Float64Array;
  confidences: Float32Array;
  /** 1 or 0. */
  familiar: Uint16Array;
  /** See `Decision.restConfidence`. Absent if the model has no boilerplate. */
  restConfidences?: Float32Array;
}

/** Among `restConfidences`, for a document that holds no boilerplate. */
export const NO_BOILERPLATE = -1;
