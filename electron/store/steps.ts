/** A long computation, which yields now and then so that its caller can let other work in. */
export type Steps<Result> = Generator<void, Result>;

/** For a caller that keeps nobody waiting, or cannot pause. */
export function atOnce<Result>(steps: Steps<Result>): Result {
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}
