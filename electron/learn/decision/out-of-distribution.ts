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
const STEEPNESS = 2.1;
const MIDPOINT = -0.6;
/** Far down it goes on growing, so that a glaring stray is caught even alone. */
const TAIL = { start: -2, slope: 2 };
/** Before any document is seen, a batch counts as this many documents with this share of strays. */
const PRIOR = { documents: 5, share: 0.1 };
/** A class's share starts from the whole batch's, which counts as this many documents. */
const BATCH_WEIGHT = 10;
/** So many documents' worth of all classes' mean, and of their variance, steady those of a small class. */
const MEAN_WEIGHT = 2;
const VARIANCE_WEIGHT = 10;
/** In log-odds. Where all examples are alike, a small difference from them still means nothing. */
const MIN_DEVIATION = 1;
/** In standard errors of a group's centre. */
const SLACK = 0.7;
/** A class of filled-in forms hardly varies, and then shifts as a whole when other things are filled in. */
const UNIFORM_DEVIATION = 0.5;
const UNIFORM_SLACK = 0.8;
/** About what normally distributed values give. Uniform classes give next to 0, which would make w huge. */
const MIN_USUAL_LOWNESS = 0.25;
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
    heldOut.filter(({ restConfidence }) => typeof restConfidence === 'number'),
    ({ predicted }) => predicted,
  );
  return ({ predicted, confidence, restConfidence }) =>
    typeof restConfidence === 'number' && (holders.get(predicted)?.length ?? 0) >= MIN_HOLDERS
      ? { group: -1 - predicted, value: logit(restConfidence) }
      : { group: predicted, value: logit(confidence) };
}

/** Where a group's held-out values lie. */
interface Scale {
  centre: number;
  deviation: number;
  /** How far, in deviations, a batch may lie below the centre and prove nothing, since the centre is only an estimate. */
  slack: number;
  /** Whether they hardly vary, as in a class of filled-in forms. */
  isUniform: boolean;
}

function fitScales(heldOut: Place[]): (group: number) => Scale {
  const overall = mean(heldOut.filter(({ group }) => group >= 0).map(({ value }) => value));
  const groups = [...groupBy(heldOut, ({ group }) => group)].map(([group, places]) => {
    // Rests are weaker than whole documents, so the mean of those says nothing about them.
    const weight = group < 0 ? 0 : MEAN_WEIGHT;
    const size = places.length;
    const centre = (size * mean(places.map(({ value }) => value)) + weight * overall) / (size + weight);
    return { group, size, centre, squares: size * mean(places.map(({ value }) => (value - centre) ** 2)) };
  });
  const variance = groups.reduce((sum, { squares }) => sum + squares, 0) / heldOut.length;
  const scaleOf = ({ size, centre, squares }: Omit<(typeof groups)[number], 'group'>): Scale => {
    const isUniform = size >= MIN_HOLDERS && squares / size < UNIFORM_DEVIATION ** 2;
    return {
      centre,
      isUniform,
      deviation: Math.max(
        MIN_DEVIATION,
        Math.sqrt((squares + VARIANCE_WEIGHT * variance) / (size + VARIANCE_WEIGHT)),
      ),
      slack: SLACK / Math.sqrt(size + MEAN_WEIGHT) + (isUniform ? UNIFORM_SLACK : 0),
    };
  };
  const scales = new Map(groups.map((found) => [found.group, scaleOf(found)]));
  const unseen = scaleOf({ size: 0, centre: overall, squares: 0 });
  return (group) => scales.get(group) ?? unseen;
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
  const scaleOf = fitScales(heldOutPlaces);
  const lowness = ({ group, value }: Place, isInBatch: boolean): number => {
    const { centre, deviation, slack } = scaleOf(group);
    const z = (value - centre) / deviation + (isInBatch ? slack : 0);
    return sigmoid(STEEPNESS * (MIDPOINT - z)) + TAIL.slope * Math.max(0, TAIL.start - z);
  };
  const usualLowness = Math.max(MIN_USUAL_LOWNESS, mean(heldOutPlaces.map((place) => lowness(place, false))));

  return (batch) => {
    const documents = batch
      .map(placeOf)
      .map((place) => ({ group: place.group, w: lowness(place, true) / usualLowness }));
    const wsOf = (members: typeof documents): number[] => members.map(({ w }) => w);
    const prior = { documents: BATCH_WEIGHT, share: fitShare(wsOf(documents), PRIOR) };
    const shares = new Map(
      [...groupBy(documents, ({ group }) => group)].map(([group, members]) => [
        group,
        // The rest of the batch says nothing of a class of forms, which strays do not resemble.
        fitShare(wsOf(members), scaleOf(group).isUniform ? PRIOR : prior),
      ]),
    );
    return documents.map(({ group, w }) => strayChance(shares.get(group)!, w));
  };
}
