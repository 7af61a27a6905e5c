// Rocchio's stage of Wu and Wang, "一种改进的KNN Web文本分类方法" (计算机应用研究, 2008). Vectors have unit length,
// so a cosine is a dot product.
import type { Choice } from '../../../shared/train/methods';
import { createLinearScorer, type Hyperplanes } from './linear';
import { bestOf, rowOf, rowsByClass, sumRows, type Examples, type Matrix } from '../math/matrix';
import { BRIEF } from './scratch';

/** Each class's mean vector Cⱼ, at unit length, so that a document's scores are its similarities Sⱼ. */
export function fitCentres(matrix: Matrix, examples: Examples): Hyperplanes {
  const { classCount } = examples;
  const weights = new Float32Array(matrix.columns * classCount);

  rowsByClass(examples).forEach((members, k) => {
    const sum = sumRows(matrix, members);
    const length = Math.sqrt(sum.reduce((total, value) => total + value * value, 0)) || 1;
    for (let feature = 0; feature < sum.length; feature++)
      weights[feature * classCount + k] = sum[feature]! / length;
  });
  return { weights, biases: new Float32Array(classCount) };
}

export interface Regions {
  centres: Hyperplanes;
  /** θⱼ, the least similarity of a member to its centre. */
  thresholds: Float32Array;
  /** Each class's rows with their similarities to its centre. */
  members: { row: number; similarity: number }[][];
}

export function fitRegions(matrix: Matrix, examples: Examples): Regions {
  const centres = fitCentres(matrix, examples);
  const score = createLinearScorer(centres, BRIEF.planes);
  const members = rowsByClass(examples).map((rows, k) =>
    rows.map((row) => ({ row, similarity: score(rowOf(matrix, row))[k]! })),
  );
  const thresholds = Float32Array.from(members, (list) =>
    list.reduce((least, { similarity }) => Math.min(least, similarity), 1),
  );
  return { centres, thresholds, members };
}

/**
 * Each class's representatives, where mⱼ is its members' mean similarity to the centre:
 *   near      1 − sim ≤ λ(1 − mⱼ), as the paper's prose and figure have it
 *   printed   sim ≤ λ·mⱼ, as its formula has it, which keeps the far documents
 * A class that the rule would leave empty keeps the member that comes closest.
 */
export function chooseRepresentatives(
  { members }: Regions,
  rule: Choice<'rule'>,
  lambda: number,
): number[][] {
  const measure = (similarity: number): number => (rule === 'near' ? 1 - similarity : similarity);
  return members.map((list) => {
    const mean = list.reduce((sum, { similarity }) => sum + similarity, 0) / list.length;
    const closest = list.reduce((least, { similarity }) => Math.min(least, measure(similarity)), Infinity);
    const limit = rule === 'all' ? Infinity : Math.max(lambda * measure(mean), closest);
    return list.filter(({ similarity }) => measure(similarity) <= limit).map(({ row }) => row);
  });
}

/** The paper is silent on a document that reaches no threshold; it gets this many of the nearest centres. */
export const NEAREST_CENTRES = 3;

/**
 * The classes with Sⱼ ≥ θⱼ, and the `nearest` nearest whatever their θ, in rising order. The paper has none of the
 * latter; but a member is part of its own centre, so a small class's θ is too high for its new documents.
 */
export function chooseCandidates(
  similarities: Float32Array,
  thresholds: Float32Array,
  nearest: number,
): number[] {
  const candidates: number[] = [];
  for (let k = 0; k < similarities.length; k++) if (similarities[k]! >= thresholds[k]!) candidates.push(k);
  const extra = nearest || (candidates.length ? 0 : NEAREST_CENTRES);
  if (!extra) return candidates;
  for (const k of bestOf(similarities, extra)) if (similarities[k]! < thresholds[k]!) candidates.push(k);
  return candidates.sort((a, b) => a - b);
}
