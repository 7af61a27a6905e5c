// Three threshold strategies (Yang, "A study of thresholding strategies for text categorization", 2001). They were made
// for documents with several labels; PCut and SCut also have a form here that gives each document exactly one.
import { argmax, range } from '../math/matrix';
import { classesIn, f1Score, type Answer } from '../validation/metrics';

/** RCut gives every document its best t classes. This is t: the mean number of labels, rounded. */
export function rcutCount(labelSets: number[][]): number {
  return Math.round(labelSets.reduce((sum, labels) => sum + labels.length, 0) / labelSets.length);
}

/** Every document has a class, so one that no class takes gets its best. */
const orBest = (labels: number[], scores: Float32Array): number[] =>
  labels.length ? labels : [argmax(scores)];

/** PCut for several labels: each class takes its best documents, as large a share of the batch as it has of training. */
export function pcutSets(scores: Float32Array[], classSizes: number[], trainingCount: number): number[][] {
  const sets = scores.map((): number[] => []);
  classSizes.forEach((size, k) => {
    const ranked = range(scores.length).sort((a, b) => scores[b]![k]! - scores[a]![k]! || a - b);
    for (const document of ranked.subarray(0, Math.round((size * scores.length) / trainingCount)))
      sets[document]!.push(k);
  });
  return sets.map((labels, document) => orBest(labels, scores[document]!));
}

/** SCut for several labels: every class whose score is above its threshold. */
export function scutSet(scores: Float32Array, thresholds: Float32Array): number[] {
  const margins = scores.map((score, k) => score - thresholds[k]!);
  return orBest(
    [...margins.keys()].filter((k) => margins[k]! > 0),
    margins,
  );
}

/** PCut for one label: each class takes its training share of the batch. The highest scores are served first. */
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

/**
 * SCut: for each class, the threshold that gives it the best F1 on held-out documents; 0 if it has none there.
 * Below `leastF1` that threshold would flood the class with wrong documents, so its highest score is taken (Yang's SCutFBR).
 */
export function fitScut(
  heldOut: { label: Answer; scores: Float32Array }[],
  classCount: number,
  leastF1 = 0,
): Float32Array {
  return new Float32Array(classCount).map((_, k) => {
    const ranked = heldOut.toSorted((a, b) => b.scores[k]! - a.scores[k]!);
    const size = ranked.filter(({ label }) => classesIn(label).includes(k)).length;
    let [right, bestF1, threshold] = [0, 0, 0];
    ranked.forEach(({ label, scores }, i) => {
      if (classesIn(label).includes(k)) right++;
      const next = ranked[i + 1]?.scores[k];
      const f1 = f1Score(right, size, i + 1);
      if (next !== scores[k] && f1 > bestF1)
        [bestF1, threshold] = [f1, (scores[k]! + (next ?? scores[k]!)) / 2];
    });
    return size && bestF1 < leastF1 ? ranked[0]!.scores[k]! : threshold;
  });
}
