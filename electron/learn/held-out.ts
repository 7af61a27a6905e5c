import type { Results } from './validation/metrics';

/** How each held-out training document fared, under a model and class weights fitted without it. */
export interface HeldOut extends Results {
  fingerprints: Float64Array;
  confidences: Float32Array;
  /** 1 or 0. */
  familiar: Uint16Array;
  /** See `Decision.restConfidence`. Absent if the model has no passages. */
  restConfidences?: Float32Array;
  /** See `Decision.branchConfidences`; [result][depth]. Absent if no class is nested. */
  branchConfidences?: Float32Array;
}

/** Among `restConfidences`, for a document that holds no passage. */
export const NO_PASSAGE = -1;
