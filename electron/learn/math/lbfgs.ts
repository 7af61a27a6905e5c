// Limited-memory BFGS (Liu and Nocedal, 1989) with a backtracking line search, for smooth convex functions.

const MEMORY = 10;
const MAX_STEPS = 500;
/** It stops when no entry of the gradient is larger. */
const TOLERANCE = 1e-6;
/** A step must bring this share of the fall that the gradient promises. If one this short does not, only rounding is left. */
const SEARCH = { sufficientFall: 1e-4, shortest: 1e-4 };

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}

/** a + factor · b */
function plus(a: Float64Array, factor: number, b: Float64Array): Float64Array {
  const sum = a.slice();
  for (let i = 0; i < sum.length; i++) sum[i]! += factor * b[i]!;
  return sum;
}

export function minimise(
  start: Float64Array,
  evaluate: (point: Float64Array) => { value: number; gradient: Float64Array },
): Float64Array {
  let [point, here] = [start, evaluate(start)];
  /** The latest first: each step, the change in the gradient over it, and their product. */
  let history: { step: Float64Array; change: Float64Array; curvature: number }[] = [];
  for (let n = 0; n < MAX_STEPS && here.gradient.some((slope) => Math.abs(slope) > TOLERANCE); n++) {
    let uphill = here.gradient;
    const shares = history.map(({ step, change, curvature }) => {
      const share = dot(step, uphill) / curvature;
      uphill = plus(uphill, -share, change);
      return share;
    });
    const scale = history[0] ? history[0].curvature / dot(history[0].change, history[0].change) : 1;
    uphill = history.reduceRight(
      (sum, { step, change, curvature }, i) => plus(sum, shares[i]! - dot(change, sum) / curvature, step),
      plus(uphill, scale - 1, uphill),
    );

    const promised = SEARCH.sufficientFall * dot(here.gradient, uphill);
    let [length, next] = [1, plus(point, -1, uphill)];
    let there = evaluate(next);
    while (!(there.value < here.value - length * promised)) {
      if ((length /= 2) < SEARCH.shortest) return point;
      there = evaluate((next = plus(point, -length, uphill)));
    }
    const [step, change] = [plus(next, -1, point), plus(there.gradient, -1, here.gradient)];
    const curvature = dot(step, change);
    if (curvature > 0) history = [{ step, change, curvature }, ...history].slice(0, MEMORY);
    [point, here] = [next, there];
  }
  return point;
}
