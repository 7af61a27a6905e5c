// Confidence is calibrated on documents like the examples. A batch may also hold outliers, which are out of that distribution:
// documents of another topic, of a class that had hardly any examples, or under another class's letterhead. An outlier is
// given some class, but mostly with less confidence than that class's held-out documents had. So the documents given a
// class are taken as a mixture,
//
//   (1 − ε) · f(z) + ε · f(z) · w(z),
//
// where z is the log-odds of the confidence in standard deviations from the class's held-out mean, f is the held-out
// density, and w, which averages 1 under f, falls as z rises. The share ε is found by expectation-maximisation, as
// Saerens, Latinne and Decaestecker (2002) find a class mix. In a batch like the examples it comes out near 0.
import { groupBy } from '../../../shared/group-by';
import { logit, sigmoid } from '../math/logistic';
import { mean, sum } from '../math/statistics';
import { NOVELTY, OUT_OF_DISTRIBUTION as TUNING } from '../tuning';

export interface Predicted {
  /** The number of the class that it was given. */
  predicted: number;
  confidence: number;
  /** If it holds boilerplate: the confidence in that class without it. */
  restConfidence?: number | null;
}

const EM_STEPS = 40;

/** A document is compared with the held-out documents of its group, by these log-odds. */
interface Member {
  group: number;
  logOdds: number;
}

/** In each class, the documents with boilerplate form a group with a negative number, and are compared without it. */
function fitGroups(heldOut: Predicted[]): (document: Predicted) => Member {
  const holders = groupBy(
    heldOut,
    ({ predicted, restConfidence }) => typeof restConfidence === 'number' && predicted,
  );
  return ({ predicted, confidence, restConfidence }) =>
    typeof restConfidence === 'number' && (holders.get(predicted)?.length ?? 0) >= TUNING.minGroup
      ? { group: -1 - predicted, logOdds: logit(restConfidence) }
      : { group: predicted, logOdds: logit(confidence) };
}

/** Where a group's held-out log-odds lie. */
interface Scale {
  centre: number;
  deviation: number;
  /** How far, in deviations, a batch may lie below the centre and prove nothing. */
  slack: number;
  /** Whether they hardly vary, as in a class of filled-in forms. */
  isUniform: boolean;
}

function fitScales(heldOut: Member[]): (group: number) => Scale {
  const { meanWeight, varianceWeight } = TUNING;
  const overall = mean(heldOut.filter(({ group }) => group >= 0).map(({ logOdds }) => logOdds));
  const groups = [...groupBy(heldOut, ({ group }) => group)].map(([group, members]) => {
    const values = members.map(({ logOdds }) => logOdds);
    // A small group's mean is drawn towards that of all whole documents. A group that is compared without its boilerplate
    // is always less confident than those, and keeps its own mean.
    const weight = group < 0 ? 0 : meanWeight;
    const centre = (sum(values) + weight * overall) / (values.length + weight);
    return { group, size: values.length, centre, squares: sum(values.map((value) => (value - centre) ** 2)) };
  });
  const variance = sum(groups.map(({ squares }) => squares)) / heldOut.length;
  const scaleOf = ({ size, centre, squares }: Omit<(typeof groups)[number], 'group'>): Scale => {
    const isUniform = size >= TUNING.minGroup && squares / size < TUNING.uniformDeviation ** 2;
    const deviation = Math.sqrt((squares + varianceWeight * variance) / (size + varianceWeight));
    return {
      centre,
      isUniform,
      deviation: Math.max(TUNING.minDeviation, deviation),
      slack: TUNING.slack / Math.sqrt(size + meanWeight) + (isUniform ? TUNING.uniformSlack : 0),
    };
  };
  const scales = new Map(groups.map((found) => [found.group, scaleOf(found)]));
  const unseen = scaleOf({ size: 0, centre: overall, squares: 0 });
  return (group) => scales.get(group) ?? unseen;
}

const outlierChance = (share: number, w: number): number => (share * w) / (share * w + 1 - share);

/** ε, by expectation-maximisation. */
function fitShare(documents: { w: number }[], prior: typeof TUNING.prior): number {
  let share = 0.3;
  for (let step = 0; step < EM_STEPS; step++) {
    let outliers = prior.share * prior.documents;
    for (const { w } of documents) outliers += outlierChance(share, w);
    share = outliers / (documents.length + prior.documents);
  }
  return share;
}

/** Returns the function from a batch to each of its documents' chance of being an outlier. */
export function fitOutOfDistribution(heldOut: Predicted[]): (batch: Predicted[]) => number[] {
  if (heldOut.length < NOVELTY.minDocuments) return (batch) => batch.map(() => 0);
  const { steepness, midpoint, tail, prior } = TUNING;
  const memberOf = fitGroups(heldOut);
  const heldOutMembers = heldOut.map(memberOf);
  const scaleOf = fitScales(heldOutMembers);
  const weightOf = ({ group, logOdds }: Member, isInBatch: boolean): number => {
    const { centre, deviation, slack } = scaleOf(group);
    const z = (logOdds - centre) / deviation + (isInBatch ? slack : 0);
    return sigmoid(steepness * (midpoint - z)) + tail.slope * Math.max(0, tail.start - z);
  };
  const meanWeight = Math.max(
    TUNING.minMeanWeight,
    mean(heldOutMembers.map((member) => weightOf(member, false))),
  );

  return (batch) => {
    const documents = batch
      .map(memberOf)
      .map((member) => ({ group: member.group, w: weightOf(member, true) / meanWeight }));
    const ofBatch = { documents: TUNING.batchWeight, share: fitShare(documents, prior) };
    const shares = new Map(
      [...groupBy(documents, ({ group }) => group)].map(([group, members]) => [
        group,
        // Outliers do not resemble a class of forms, so the rest of the batch says nothing of its share.
        fitShare(members, scaleOf(group).isUniform ? prior : ofBatch),
      ]),
    );
    return documents.map(({ group, w }) => outlierChance(shares.get(group)!, w));
  };
}
