export function percent(rate: number | null, digits = 1): string {
  return rate === null ? '–' : `${(100 * rate).toFixed(digits)}%`;
}

/** 100 only ever means all. */
export function inHundred(rate: number): number {
  return Math.min(Math.round(100 * rate), rate < 1 ? 99 : 100);
}
