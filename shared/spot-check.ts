import * as z from 'zod';

/** The documents drawn at a time, and the fewest answers that can speak for a batch. */
export const SPOT_CHECK_SIZE = 30;
/** From this many sure documents, a filing is large enough to deserve a spot check first. */
export const LARGE_FILING = 100;

const score = z.object({ checked: z.int(), right: z.int() });

/** Random documents of a batch that a person reviews, and how the batch's model did on them. */
export const spotCheck = z.object({
  size: z.int(),
  /** Still to be answered. */
  left: z.int(),
  /** Of all that were answered, and of those of them that reach the batch's threshold. */
  all: score,
  sure: score,
  /** Whether enough were answered, with none passed over, to lower the threshold as well as raise it. */
  isFair: z.boolean(),
  /** Documents that came after the draw and are still open. The check cannot lower their threshold. */
  arrivals: z.int(),
});

export type SpotCheckSummary = z.infer<typeof spotCheck>;
