/** The share of "sure" documents that should be right, unless the user asks for another. */
export const DEFAULT_PRECISION = 0.95;
/** The precisions that the window offers, in per cent. */
export const PRECISION_RANGE = { least: 70, most: 99, isWhole: true } as const;

export const OBSTACLES = ['too-few-examples', 'out-of-reach'] as const;

/** What can be promised of a batch at one precision. */
export interface Threshold {
  precision: number;
  /** The least trust that is sure. Null where nothing can be promised, for the reason in `obstacle`. */
  threshold: number | null;
  obstacle: (typeof OBSTACLES)[number] | null;
  /** The share of documents that this leaves unsure. */
  reviewShare: number;
}

/** Why a document is unsure. `corrected`: a person found its class wrong. `stale`: the model is stale in its class. */
export const UNSURE_CAUSES = ['unfamiliar', 'low-confidence', ...OBSTACLES, 'corrected', 'stale'] as const;
export type UnsureCause = (typeof UNSURE_CAUSES)[number];

/** How a prediction stands in its batch. */
export interface Assessment {
  /** The estimated chance that the label is right, given the batch. */
  trust: number;
  /** False if it resembles no class, or is probably a stray in this batch. */
  familiar: boolean;
}

export const isSure = (trust: number, { threshold }: Threshold): boolean =>
  threshold !== null && trust >= threshold;

/** For a document that is known to be unsure. */
export const unsureCause = (familiar: boolean, { obstacle }: Threshold): UnsureCause =>
  familiar ? (obstacle ?? 'low-confidence') : 'unfamiliar';

/** Undefined for a sure document. */
export function whyUnsure({ trust, familiar }: Assessment, threshold: Threshold): UnsureCause | undefined {
  return isSure(trust, threshold) ? undefined : unsureCause(familiar, threshold);
}
