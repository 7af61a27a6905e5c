import type { Threshold } from '../../../shared/threshold';
import type { HeldOut } from '../model';

/** However well the model does overall, a guess that is more likely wrong than right is not sure. */
const MIN_SURE_CONFIDENCE = 0.5;
/** For 90% confidence, one-sided. */
const SURE_Z = 1.2816;

/** Wilson's lower bound on a precision, given that `right` of `total` were right. */
export function lowerBound(right: number, total: number, z = SURE_Z): number {
  return (
    total &&
    (right + z ** 2 / 2 - z * Math.sqrt((right * (total - right)) / total + z ** 2 / 4)) / (total + z ** 2)
  );
}

/**
 * Returns the function from a precision to the lowest confidence at which the familiar held-out documents at or
 * above it support that precision.
 */
export function fitThresholds({
  actual,
  predicted,
  confidences,
  familiar,
}: HeldOut): (precision: number) => Threshold {
  const eligible = [...confidences.keys()].filter((i) => familiar[i]);
  const ranked = eligible
    .filter((i) => confidences[i]! >= MIN_SURE_CONFIDENCE)
    .sort((a, b) => confidences[b]! - confidences[a]!);
  let right = 0;
  const bounds = ranked.map((i, n) => {
    if (actual[i] === predicted[i]) right++;
    // A threshold cannot part equal confidences.
    return confidences[ranked[n + 1]!] === confidences[i] ? 0 : lowerBound(right, n + 1);
  });
  return (precision) => {
    const sure = bounds.findLastIndex((bound) => bound >= precision) + 1;
    if (sure)
      return {
        precision,
        threshold: confidences[ranked[sure - 1]!]!,
        obstacle: null,
        reviewShare: 1 - sure / actual.length,
      };
    const wouldPerfectionDo = lowerBound(eligible.length, eligible.length) >= precision;
    return {
      precision,
      threshold: null,
      obstacle: wouldPerfectionDo ? 'out-of-reach' : 'too-few-examples',
      reviewShare: 1,
    };
  };
}
