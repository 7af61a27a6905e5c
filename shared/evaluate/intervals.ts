/** For 90% confidence, one-sided. */
const ONE_SIDED_90 = 1.2816;
/** For 95% confidence, two-sided. */
export const TWO_SIDED_95 = 1.959964;

/** Wilson's lower bound on a precision, given that `right` of `total` were right. */
export function lowerBound(right: number, total: number, z = ONE_SIDED_90): number {
  return (
    total &&
    (right + z ** 2 / 2 - z * Math.sqrt((right * (total - right)) / total + z ** 2 / 4)) / (total + z ** 2)
  );
}

/** Wilson's 95% interval for a share, given that `right` of `total` were right. */
export function wilsonInterval(right: number, total: number): [low: number, high: number] {
  return [
    Math.max(0, lowerBound(right, total, TWO_SIDED_95)),
    Math.min(1, 1 - lowerBound(total - right, total, TWO_SIDED_95)),
  ];
}
