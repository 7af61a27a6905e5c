/** The share of "sure" documents that should be right, unless the user asks for another. */
export const DEFAULT_PRECISION = 0.95;
/** The precisions that the window offers, in per cent. */
export const PRECISION_RANGE = { least: 70, most: 99, isWhole: true } as const;

export const OBSTACLES = ['too-few-examples', 'unlike-examples', 'out-of-reach'] as const;

/** What can be promised of a batch at one precision. */
export interface Threshold {
  precision: number;
  /** The least trust that is sure. Null where nothing can be promised, for the reason in `obstacle`. */
  threshold: number | null;
  /** The same for a filled-in form, where it is lower: no doubt about the rest of the batch applies to that. */
  forForms?: number;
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
  /** False if it resembles no class, or is probably an outlier in this batch. */
  familiar: boolean;
}

export const isSure = (trust: number, { threshold, forForms }: Threshold, isOnForm = false): boolean =>
  trust >= ((isOnForm ? forForms : undefined) ?? threshold ?? Infinity);

/** For a document that is known to be unsure. */
export const unsureCause = (familiar: boolean, { obstacle }: Threshold): UnsureCause =>
  familiar ? (obstacle ?? 'low-confidence') : 'unfamiliar';

/** Undefined for a sure document. */
export function whyUnsure(
  { trust, familiar }: Assessment,
  threshold: Threshold,
  isOnForm?: boolean,
): UnsureCause | undefined {
  return isSure(trust, threshold, isOnForm) ? undefined : unsureCause(familiar, threshold);
}
