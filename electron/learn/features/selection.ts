// Feature selection (Yang and Pedersen, 1997). For a term and a class, among N documents:
//   A in the class with the term    B outside it with the term
//   C in the class without it       D outside it without it
import type { Choice } from '../../../shared/train/methods';
import type { Corpus } from './corpus';
import { forEachClass } from './frequencies';
import { range, type Examples } from '../math/matrix';
import { ratio } from '../math/ratio';

type Measure = (a: number, b: number, c: number, d: number) => number;

/** P(x, y) · ln(P(x, y) / (P(x) P(y))), from counts. */
const information = (joint: number, x: number, y: number, n: number): number =>
  joint && (joint / n) * Math.log((joint * n) / (x * y));

/** Each measure for one class, and how the classes' values combine. */
const MEASURES: Record<Choice<'selection'>, [Measure, 'max' | 'sum']> = {
  chi2: [
    (a, b, c, d) => ratio((a + b + c + d) * (a * d - b * c) ** 2, (a + c) * (b + d) * (a + b) * (c + d)),
    'max',
  ],
  ig: [
    (a, b, c, d) => information(a, a + b, a + c, a + b + c + d) + information(c, c + d, a + c, a + b + c + d),
    'sum',
  ],
  mi: [(a, b, c, d) => (a ? Math.log((a * (a + b + c + d)) / ((a + c) * (a + b))) : -Infinity), 'max'],
  df: [(a) => a, 'sum'],
};

/** `frequencies` are the terms' document frequencies among the examples. */
export function scoreTerms(
  corpus: Corpus,
  examples: Examples,
  frequencies: Uint32Array,
  selection: Choice<'selection'>,
): Float64Array {
  const [measure, combine] = MEASURES[selection];
  const scores = new Float64Array(frequencies.length);
  forEachClass(corpus, examples, ({ size: classSize, frequencies: inClass }) => {
    for (let term = 0; term < scores.length; term++) {
      if (!frequencies[term]) continue;
      const a = inClass[term]!;
      const b = frequencies[term]! - a;
      const value = measure(a, b, classSize - a, examples.rows.length - classSize - b);
      scores[term] = combine === 'sum' ? scores[term]! + value : Math.max(scores[term]!, value);
    }
  });
  return scores;
}

/** The best `count` terms that `minDocuments` examples hold, best first. Of equals, the commoner goes first. */
export function selectTerms(
  keys: Uint32Array,
  scores: Float64Array,
  frequencies: Uint32Array,
  count: number,
  minDocuments: number,
): Uint32Array {
  const present = range(keys.length).filter((term) => frequencies[term]! >= minDocuments);
  // A native sort finds the cut, so that only the terms above it need the slower, ordered one.
  const cut =
    new Float64Array(present.length)
      .map((_, i) => scores[present[i]!]!)
      .sort()
      .at(-count) ?? -Infinity;
  return present
    .filter((term) => scores[term]! >= cut)
    .sort((a, b) => scores[b]! - scores[a]! || frequencies[b]! - frequencies[a]! || keys[a]! - keys[b]!)
    .slice(0, count);
}
