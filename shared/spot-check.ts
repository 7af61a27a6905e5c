import type { Batch } from './library';

/** The documents drawn at a time, and the fewest answers that can speak for a batch. */
export const SPOT_CHECK_SIZE = 30;
/** From this many sure documents, a filing is large enough to deserve a spot check first. */
export const LARGE_FILING = 100;

export type SpotCheckSummary = NonNullable<Batch['spotCheck']>;
