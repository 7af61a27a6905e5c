import type { Comparison, ComparisonResult, Pair } from './comparison';
import type { ComparedMethod } from './methods';

/** Results are tested against each other only at the same feature count; the default recipe meets all. */
export function arePaired(
  a: Pick<ComparisonResult, 'features'>,
  b: Pick<ComparisonResult, 'features'>,
): boolean {
  return a.features === b.features || a.features === null || b.features === null;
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
