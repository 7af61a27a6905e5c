// Multinomial naive Bayes (McCallum and Nigam, 1998), the usual baseline. For a document's term counts x, class k scores
//   ln P(k) + Σₜ xₜ · ln P(t | k),   where P(t | k) = (Nₖₜ + 1) / (Nₖ + V),
// Nₖₜ is how often term t occurs in the class, Nₖ = Σₜ Nₖₜ, and V is the number of terms.
import { rowsByClass, sumRows, type Examples, type Matrix } from '../math/matrix';
import type { Hyperplanes } from './linear';

export function fitNaiveBayes(matrix: Matrix, examples: Examples): Hyperplanes {
  const { classCount, rows } = examples;
  const weights = new Float32Array(matrix.columns * classCount);
  const biases = new Float32Array(classCount);
  rowsByClass(examples).forEach((members, k) => {
    const counts = sumRows(matrix, members);
    const total = counts.reduce((sum, count) => sum + count, matrix.columns);
    counts.forEach((count, term) => (weights[term * classCount + k] = Math.log((count + 1) / total)));
    biases[k] = Math.log(members.length / rows.length);
  });
  return { weights, biases };
}
