/** As in scikit-learn, a rate with nothing to count is 0. */
export function ratio(part: number, whole: number): number {
  return whole ? part / whole : 0;
}
