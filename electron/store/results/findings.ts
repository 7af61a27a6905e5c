import type { Comparison, ComparisonPredictions } from '../../../shared/evaluate/comparison';
import type { LearningCurve } from '../../../shared/evaluate/evaluation';
import type { Library } from '../database/library';

/** Results that take a job to make. The latest of each is kept. */
interface Findings {
  comparison: Comparison;
  comparisonPredictions: ComparisonPredictions;
  /** An earlier release kept no time. */
  suspects: { isComplete: boolean; at?: number };
  copies: { checkedAt: number };
  curve: LearningCurve;
  /** The `labelsDigest` that each was made from. */
  curveLabels: string;
  comparisonLabels: string;
}

export function putFinding<Name extends keyof Findings>(
  library: Library,
  name: Name,
  result: Findings[Name],
): void {
  library.run('INSERT OR REPLACE INTO findings VALUES (?, ?)', name, JSON.stringify(result));
}

export function storedFinding<Name extends keyof Findings>(
  library: Library,
  name: Name,
): Findings[Name] | null {
  const row = library.get<{ result: string }>('SELECT result FROM findings WHERE name = ?', name);
  return row ? (JSON.parse(row.result) as Findings[Name]) : null;
}
