import type { TermRule } from '../learn/features/blocks';
import type { TermCounts } from '../learn/features/terms';
import { createCounter } from './count';

/** Counts each name as a tiny document. Only n-grams are taken, so that no thread loads a dictionary for this. */
export function countClassNames(names: string[]): TermCounts {
  const rule: TermRule = {
    kind: 'ngrams',
    leadLength: Infinity,
    wordsLength: 0,
    userWords: [],
    stopWords: [],
  };
  const counter = createCounter(rule);
  for (const name of names) counter.add(name);
  return counter.finish();
}
