/** The share of "sure" documents that should be right, unless the user asks for another. */
export const DEFAULT_PRECISION = 0.95;
/** The precisions that the window offers, in per cent. */
export const PRECISION_RANGE = { least: 70, most: 99, isWhole: true } as const;

export const OBSTACLES = ['too-few-examples', 'out-of-reach'] as const;

/** What a model's held-out documents say about one precision. */
export interface Threshold {
  precision: number;
  /** The least confidence that is sure. Null where nothing can be promised, for the reason in `obstacle`. */
  threshold: number | null;
  obstacle: (typeof OBSTACLES)[number] | null;
  /** The share of documents that this leaves unsure. */
  reviewShare: number;
}

/** Why a document is unsure. */
export const UNSURE_CAUSES = ['unfamiliar', 'low-confidence', ...OBSTACLES] as const;
export type UnsureCause = (typeof UNSURE_CAUSES)[number];

/** Undefined for a sure document. */
export function whyUnsure(
  decision: { confidence: number; familiar: boolean },
  { threshold, obstacle }: Threshold,
): UnsureCause | undefined {
  if (!decision.familiar) return 'unfamiliar';
  return obstacle ?? (decision.confidence >= threshold! ? undefined : 'low-confidence');
}
