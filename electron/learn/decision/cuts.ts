// Two threshold strategies (Yang, "A study of thresholding strategies for text categorization", 2001), in forms
// that give each document exactly one class.
import { range } from '../math/matrix';
import { f1Score } from '../validation/metrics';
import type { Scored } from './wrcut';

/** PCut: each class takes its training share of the batch. The highest scores are served first. */
export function pcut(scores: Float32Array[], classSizes: number[]): Uint16Array {
  const classCount = classSizes.length;
  const total = classSizes.reduce((sum, size) => sum + size);
  const shares = classSizes.map((size) => (size * scores.length) / total);
  const quotas = shares.map(Math.floor);
  const spare = scores.length - quotas.reduce((sum, quota) => sum + quota);
  for (const k of [...shares.keys()].sort((a, b) => (shares[b]! % 1) - (shares[a]! % 1)).slice(0, spare))
    quotas[k]!++;

  const flat = new Float32Array(scores.length * classCount);
  scores.forEach((row, document) => flat.set(row, document * classCount));
  const labels = new Uint16Array(scores.length).fill(classCount);
  for (const pair of range(flat.length).sort((a, b) => flat[b]! - flat[a]! || a - b)) {
    const [document, k] = [Math.floor(pair / classCount), pair % classCount];
    if (labels[document] !== classCount || !quotas[k]) continue;
    labels[document] = k;
    quotas[k]--;
  }
  return labels;
}

/** SCut: for each class, the threshold that gives it the best F1 on held-out documents; 0 if it has none there. */
export function fitScut(heldOut: Scored[], classCount: number): Float32Array {
  return new Float32Array(classCount).map((_, k) => {
    const ranked = heldOut.toSorted((a, b) => b.scores[k]! - a.scores[k]!);
    const size = ranked.filter(({ label }) => label === k).length;
    let [right, bestF1, threshold] = [0, 0, 0];
    ranked.forEach(({ label, scores }, i) => {
      if (label === k) right++;
      const next = ranked[i + 1]?.scores[k];
      const f1 = f1Score(right, size, i + 1);
      if (next !== scores[k] && f1 > bestF1)
        [bestF1, threshold] = [f1, (scores[k]! + (next ?? scores[k]!)) / 2];
    });
    return threshold;
  });
}
