// A model may be torn between 财务/报销 and 财务/预算, and still be sure of 财务. A branch's confidence is the sum of its classes'.
import { classPath, isWithin, levelsOf } from '../../../shared/classes/class-paths';
import type { Guess } from '../../../shared/explanation';
import type { Assessment, Threshold } from '../../../shared/threshold';

/** Returns the function from the classes' probabilities to those of the branches above one class, from the top down. */
export function createBranchSummer(
  classes: string[],
): (chances: Float32Array, label: number) => number[] | undefined {
  const paths = classes.map(levelsOf);
  const members: number[][][] = [];
  return (chances, label) => {
    const path = paths[label];
    if (!path || path.length < 2) return undefined;
    members[label] ??= path
      .slice(1)
      .map((_, n) => [...paths.keys()].filter((k) => isWithin(paths[k]!, path.slice(0, n + 1))));
    // To be sure of a branch with one class would be to be sure of that class.
    return members[label].map((some) =>
      some.length > 1
        ? Math.min(
            1,
            some.reduce((sum, k) => sum + chances[k]!, 0),
          )
        : 0,
    );
  };
}

/**
 * The lowest branch above an unsure document's class that reaches the precision. Whatever lowers the trust in its class, such as
 * boilerplate or outliers, lowers that in its branches by the same factor.
 */
export function sureBranch(
  { label, confidence, branchConfidences }: Guess & { branchConfidences?: number[] },
  { trust, familiar }: Assessment,
  { precision, obstacle }: Threshold,
): Guess | undefined {
  if (!branchConfidences || !familiar || (obstacle && obstacle !== 'out-of-reach')) return undefined;
  const levels = levelsOf(label);
  const depth = branchConfidences.findLastIndex(
    (sum, n) => n + 1 < levels.length && sum * trust >= precision * confidence,
  );
  return depth < 0
    ? undefined
    : { label: classPath(levels.slice(0, depth + 1)), confidence: branchConfidences[depth]! };
}
