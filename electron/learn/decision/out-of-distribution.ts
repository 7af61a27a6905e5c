// Confidence is calibrated on documents like the examples. A batch may also hold outliers: documents of another topic, or of a
// class that had hardly any examples. An outlier is given some class, but mostly with a weak lead over the others. So the
// share of outliers, ε, shows as more weak documents than the held-out ones had:
//
//   weak in the batch = (1 − ε) · weak when held out + ε · weak among outliers.
//
// It is estimated for the batch, and then for each class, since a topic is mostly given one class. A document's odds of being an
// outlier are those of ε, and rise as its lead falls. In a batch like the examples ε is near 0, whatever its class mix.
import { groupBy } from '../../../shared/group-by';
import { logit, sigmoid } from '../math/logistic';
import { mean, sum } from '../math/statistics';
import { NOVELTY, OUT_OF_DISTRIBUTION as TUNING } from '../tuning';

export interface Predicted {
  /** The number of the class that it was given. */
  predicted: number;
  confidence: number;
}

export interface Outliers {
  /** For each document: its chance of being an outlier, and whether it is weak. */
  documents: { chance: number; isWeak: boolean }[];
  /** ε. */
  share: number;
  /** The chance that the held-out documents do not show what confidence is worth in this batch. */
  doubt: number;
}

const clamp = (value: number, least: number): number => Math.max(least, Math.min(TUNING.maxShare, value));

export function fitOutOfDistribution(
  heldOut: Predicted[],
  classCount: number,
): (batch: Predicted[]) => Outliers {
  if (heldOut.length < NOVELTY.minDocuments)
    return (batch) => ({ documents: batch.map(() => ({ chance: 0, isWeak: false })), share: 0, doubt: 0 });

  /** The log-odds of its class against one of the others. */
  const leadOf = ({ confidence }: Predicted): number => logit(confidence) + Math.log(classCount - 1);
  const usual = Math.max(1, mean(heldOut.map(leadOf)));
  const weakness = (lead: number): number => sigmoid((TUNING.weakLead - lead / usual) / TUNING.softness);
  const usualWeakness = mean(heldOut.map((one) => weakness(leadOf(one))));
  const variance = Math.max(TUNING.minVariance, usualWeakness * (1 - usualWeakness));
  const room = Math.max(TUNING.minRoom, TUNING.outliersWeakness - usualWeakness);

  // A class's own held-out documents say how many of it are weak. Those of all classes steady a small one.
  const byClass = groupBy(heldOut, ({ predicted }) => predicted);
  const sizeOf = (k: number): number => (byClass.get(k)?.length ?? 0) + TUNING.steadying;
  const expected = Array.from({ length: classCount }, (_, k) => {
    const own = sum((byClass.get(k) ?? []).map((one) => weakness(leadOf(one))));
    return (own + TUNING.steadying * usualWeakness) / sizeOf(k);
  });
  // With many examples, an outlier is seldom confident.
  const { perShare, examples } = TUNING.doubt;
  const doubtPerShare = (perShare * examples) / (examples + heldOut.length);

  return (batch) => {
    const weak = batch.map((one) => weakness(leadOf(one) * TUNING.foldScale));
    const excess = batch.map(({ predicted }, i) => (weak[i]! - expected[predicted]!) / room);
    // One odd document proves nothing.
    const beyondChance =
      (sum(excess) - Math.max(1, TUNING.slack * Math.sqrt(variance * batch.length)) / room) /
      (batch.length + TUNING.steadying);
    const share = clamp(beyondChance, 0);
    const shares = new Map(
      [...groupBy(batch.keys(), (i) => batch[i]!.predicted)].map(([k, members]) => {
        const error = Math.sqrt(variance / sizeOf(k) + variance / (members.length + 1)) / room;
        const outliers = sum(members.map((i) => excess[i]! - TUNING.classSlack * error));
        const own = (outliers + TUNING.batchWeight * share) / (members.length + TUNING.batchWeight);
        return [k, clamp(own, share / 2)];
      }),
    );
    const documents = batch.map((one, i) => {
      const ofClass = shares.get(one.predicted)!;
      const ratio = Math.exp(TUNING.steepness * (TUNING.evenShare * usual + TUNING.evenLead - leadOf(one)));
      return { chance: (ofClass * ratio) / (ofClass * ratio + 1 - ofClass), isWeak: weak[i]! > 0.5 };
    });
    return { documents, share, doubt: share * doubtPerShare };
  };
}
