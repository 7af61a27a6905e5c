// Confidence is calibrated on documents like the examples. A batch may also hold strays: documents of another topic, of
// a class that had hardly any examples, or under another class's letterhead. A stray is given some class, but mostly
// with less confidence than that class's held-out documents had. So the documents given a class are taken as a mixture,
//
//   (1 − ε) · f(z) + ε · f(z) · w(z),
//
// where z is the log-odds of the confidence in standard deviations from the class's held-out mean, f is the held-out
// density, and w, which averages 1 under f, falls as z rises. The share ε is found by expectation-maximisation, as
// Saerens, Latinne and Decaestecker (2002) find a class mix. In a batch like the examples it comes out near 0.
import { logit, sigmoid } from '../math/logistic';

export interface Predicted {
  /** The number of the class that it was given. */
  predicted: number;
  confidence: number;
  /** Where it holds a passage that examples share: the confidence in that class without the passage. */
  restConfidence?: number | null;
}

/** w(z) ∝ sigmoid(STEEPNESS · (MIDPOINT − z)) */
const STEEPNESS = 2.5;
const MIDPOINT = -1;
/** Before any document is seen, a batch counts as this many documents with this share of strays. */
const PRIOR = { documents: 5, share: 0.1 };
/** A class's share starts from the whole batch's, which counts as this many documents. */
const BATCH_WEIGHT = 10;
/** So many documents' worth of all classes' mean, and of their variance, steady those of a small class. */
const MEAN_WEIGHT = 2;
const VARIANCE_WEIGHT = 10;
/** In log-odds. Where all examples are alike, a small difference from them still means nothing. */
const MIN_DEVIATION = 1;
/** Fewer held-out holders of a passage say too little about what their rests are like. */
const MIN_HOLDERS = 4;
const EM_STEPS = 40;

const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / (values.length || 1);

function groupBy<T>(items: T[], keyOf: (item: T) => number): Map<number, T[]> {
  const groups = new Map<number, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push(item);
  }
  return groups;
}

/** A document is compared with the held-out documents of its group, by this value. */
interface Place {
  group: number;
  value: number;
}

/** Those that hold a passage form a group of their own in each class, and are compared by the rest of their text. */
function fitPlaces(heldOut: Predicted[]): (document: Predicted) => Place {
  const holders = groupBy(
    heldOut.filter(({ restConfidence }) => restConfidence != null),
    ({ predicted }) => predicted,
  );
  return ({ predicted, confidence, restConfidence }) =>
    restConfidence != null && (holders.get(predicted)?.length ?? 0) >= MIN_HOLDERS
      ? { group: -1 - predicted, value: logit(restConfidence) }
      : { group: predicted, value: logit(confidence) };
}

function fitStandardiser(heldOut: Place[]): (place: Place) => number {
  const overall = mean(heldOut.filter(({ group }) => group >= 0).map(({ value }) => value));
  const groups = [...groupBy(heldOut, ({ group }) => group)].map(([group, places]) => {
    // Rests are weaker than whole documents, so the mean of those says nothing about them.
    const weight = group < 0 ? 0 : MEAN_WEIGHT;
    const size = places.length;
    const centre = (size * mean(places.map(({ value }) => value)) + weight * overall) / (size + weight);
    return { group, size, centre, squares: size * mean(places.map(({ value }) => (value - centre) ** 2)) };
  });
  const variance = groups.reduce((sum, { squares }) => sum + squares, 0) / heldOut.length;
  const scales = new Map(
    groups.map(({ group, size, centre, squares }) => [
      group,
      { centre, variance: (squares + VARIANCE_WEIGHT * variance) / (size + VARIANCE_WEIGHT) },
    ]),
  );
  return ({ group, value }) => {
    const scale = scales.get(group) ?? { centre: overall, variance };
    return (value - scale.centre) / Math.max(MIN_DEVIATION, Math.sqrt(scale.variance));
  };
}

const strayChance = (share: number, w: number): number => (share * w) / (share * w + 1 - share);

function fitShare(ws: number[], prior: typeof PRIOR): number {
  let share = 0.3;
  for (let step = 0; step < EM_STEPS; step++) {
    let strays = prior.share * prior.documents;
    for (const w of ws) strays += strayChance(share, w);
    share = strays / (ws.length + prior.documents);
  }
  return share;
}

/** Returns the function from a batch to each of its documents' chance of being a stray. */
export function fitStrays(heldOut: Predicted[]): (batch: Predicted[]) => number[] {
  if (!heldOut.length) return (batch) => batch.map(() => 0);
  const placeOf = fitPlaces(heldOut);
  const heldOutPlaces = heldOut.map(placeOf);
  const standardise = fitStandardiser(heldOutPlaces);
  const lowness = (place: Place): number => sigmoid(STEEPNESS * (MIDPOINT - standardise(place)));
  const usualLowness = mean(heldOutPlaces.map(lowness));

  return (batch) => {
    const documents = batch
      .map(placeOf)
      .map((place) => ({ group: place.group, w: lowness(place) / usualLowness }));
    const wsOf = (members: typeof documents): number[] => members.map(({ w }) => w);
    const prior = { documents: BATCH_WEIGHT, share: fitShare(wsOf(documents), PRIOR) };
    const shares = new Map(
      [...groupBy(documents, ({ group }) => group)].map(([group, members]) => [
        group,
        fitShare(wsOf(members), prior),
      ]),
    );
    return documents.map(({ group, w }) => strayChance(shares.get(group)!, w));
  };
}
