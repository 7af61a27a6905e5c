// Calibration for a corpus whose documents have several labels: a result is then right only if its whole set is.
import { rcutCount } from '../decision/cuts';
import { calibrateLabelSets, confidenceInSet, type LabelSetRule } from '../decision/label-sets';
import type { Corpus } from '../features/corpus';
import { NO_PASSAGE, type HeldOut } from '../held-out';
import type { Recipe } from '../recipe';
import { resultsOfSets } from './metrics';

export interface HeldOutScores {
  row: number;
  /** Documents of one part are decided by thresholds fitted on the other parts. */
  part: number;
  scores: Float32Array;
  /** Without the passage that it shares with other examples, if it holds one. */
  restScores?: Float32Array;
}

/** The default recipe fits a threshold for each class. The papers' methods have none, and use RCut. */
export function calibrateSets(
  { labelSets = [], sizes, classCount }: Corpus,
  heldOut: HeldOutScores[],
  { method }: Recipe,
): { labelSetRule: LabelSetRule; heldOut: Omit<HeldOut, 'fingerprints' | 'familiar'> } {
  const documents = heldOut.map(({ row, scores }) => ({
    scores,
    size: sizes[row]!,
    labels: labelSets[row]!,
  }));
  const count = method === 'auto' ? null : rcutCount(labelSets);
  const { rule, results } = calibrateLabelSets(documents, (i) => heldOut[i]!.part, classCount, count);
  const restConfidenceOf = ({ row, restScores: scores }: HeldOutScores, i: number): number =>
    scores ? confidenceInSet({ scores, size: sizes[row]! }, rule, results[i]!.labels) : NO_PASSAGE;
  return {
    labelSetRule: rule,
    heldOut: {
      ...resultsOfSets(
        documents.map(({ labels }) => labels),
        results.map(({ labels }) => labels),
      ),
      confidences: Float32Array.from(results, ({ confidence }) => confidence),
      restConfidences: heldOut.some(({ restScores }) => restScores)
        ? Float32Array.from(heldOut, restConfidenceOf)
        : undefined,
    },
  };
}
