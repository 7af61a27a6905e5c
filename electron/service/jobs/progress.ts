import type { Phase } from '../../../shared/jobs';

/** Lets long work report its progress and be cancelled. A cancelled signal's reason is the error to throw. */
export interface Progress {
  signal: AbortSignal;
  /** `fraction` is of the phase, from 0 to 1. */
  report(phase: Phase, fraction: number): void;
}

/** Returns a function that takes each report and estimates the seconds left in the phase; null while it is too early. */
export function createEstimator(
  now = (): number => performance.now(),
): (phase: Phase, fraction: number) => number | null {
  let current: Phase | undefined;
  let startedAt = 0;
  return (phase, fraction) => {
    if (phase !== current) [current, startedAt] = [phase, now()];
    const seconds = (now() - startedAt) / 1000;
    return seconds < 1 || fraction < 0.05 ? null : (seconds * (1 - fraction)) / fraction;
  };
}
