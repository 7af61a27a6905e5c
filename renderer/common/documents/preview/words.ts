import type { Explanation, WordExplanation } from '../../../../shared/explanation';

/** Undefined for a KNN model, which weighs no words. */
export function wordsOf(decision: { explanation: Explanation } | undefined): WordExplanation | undefined {
  return decision && 'rival' in decision.explanation ? decision.explanation : undefined;
}

/** The words for `label` and those for its rival. A side with none is left out. */
export function sidesOf(
  { wordsFor, wordsAgainst, rival }: WordExplanation,
  label: string,
): { kind: string; label: string; words: string[] }[] {
  return [
    { kind: 'for', label, words: wordsFor.map(({ word }) => word) },
    { kind: 'against', label: rival, words: wordsAgainst.map(({ word }) => word) },
  ].filter(({ words }) => words.length);
}
