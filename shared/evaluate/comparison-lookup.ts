import type { Comparison, ComparisonPlan, ComparisonResult, Pair } from './comparison';
import type { ComparedMethod } from '../train/methods';

type Sweep = Pick<ComparisonPlan, 'sweep' | 'sweepOver'>;

/** The value that a sweep ran the result at; null if its method does not heed the swept option. */
export function sweptValue(
  { sweep, sweepOver = 'features' }: Sweep,
  { options }: ComparisonResult,
): number | null {
  return sweep.length ? (options[0]![sweepOver] ?? null) : null;
}

/** Results are tested against each other only at the same value of a sweep. One that was not swept meets all. */
export function arePaired(plan: Sweep, a: ComparisonResult, b: ComparisonResult): boolean {
  const [first, second] = [sweptValue(plan, a), sweptValue(plan, b)];
  return first === second || first === null || second === null;
}

/** The test of a result against the baseline method, where just one of the baseline's results pairs with it. */
export function testAgainst(
  { results, pairs }: Comparison,
  position: number,
  baseline: ComparedMethod,
): (Pair & { macroF1Gain: number }) | undefined {
  const otherOf = (pair: Pair): ComparisonResult => results[pair.a + pair.b - position]!;
  const found = pairs.filter(
    (pair) => (pair.a === position || pair.b === position) && otherOf(pair).method === baseline,
  );
  if (found.length !== 1) return undefined;
  return { ...found[0]!, macroF1Gain: results[position]!.macroF1 - otherOf(found[0]!).macroF1 };
}

/** The classes of the test documents, with each result's F1. */
export function perClassF1(results: ComparisonResult[]): { label: string; support: number; f1s: number[] }[] {
  return results[0]!.perClass
    .filter(({ support }) => support)
    .map(({ label, support }) => ({
      label,
      support,
      f1s: results.map(({ perClass }) => perClass.find((row) => row.label === label)!.f1),
    }));
}

/** Whether its documents had several labels. All its results then have a micro-F1. */
export const hasSeveralLabels = ({ results }: Comparison): boolean => results[0]!.microF1 !== undefined;
