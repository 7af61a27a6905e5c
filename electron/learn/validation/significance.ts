// Paired tests of two sets of predictions for the same documents. Each gives a two-sided p-value.
import { F1Counts } from './metrics';
import { createRandom } from '../math/random';

/** McNemar's exact test of accuracy: were neither better, each document that only one gets right is a coin toss. */
export function mcnemar(actual: Uint16Array, a: Uint16Array, b: Uint16Array): number {
  const only = (one: Uint16Array, other: Uint16Array): number =>
    actual.reduce((sum, label, i) => sum + Number(one[i] === label && other[i] !== label), 0);
  const [onlyA, onlyB] = [only(a, b), only(b, a)];
  const tosses = onlyA + onlyB;
  let tail = 0;
  for (let heads = 0, logChance = -tosses * Math.LN2; heads <= Math.min(onlyA, onlyB); heads++) {
    tail += Math.exp(logChance);
    logChance += Math.log((tosses - heads) / (heads + 1));
  }
  return Math.min(1, 2 * tail);
}

const SHUFFLES = 1999;

/** Approximate randomisation for macro-F1: how often swapping the two's answers at random gives as wide a gap. */
export function randomisation(
  actual: Uint16Array,
  a: Uint16Array,
  b: Uint16Array,
  classCount: number,
): number {
  const [first, second] = [new F1Counts(classCount), new F1Counts(classCount)];
  const disputed: { label: number; mine: number; theirs: number }[] = [];
  actual.forEach((label, i) => {
    first.add(label, a[i]!);
    second.add(label, b[i]!);
    if (a[i] !== b[i]) disputed.push({ label, mine: a[i]!, theirs: b[i]! });
  });
  const gap = (): number => Math.abs(first.macroF1 - second.macroF1);
  const observed = gap() - 1e-12;
  const random = createRandom(0);
  let asWide = 0;
  for (let shuffle = 0; shuffle < SHUFFLES; shuffle++) {
    for (const answers of disputed) {
      if (random() < 0.5) continue;
      const { label, mine, theirs } = answers;
      first.add(label, mine, -1);
      first.add(label, theirs);
      second.add(label, theirs, -1);
      second.add(label, mine);
      answers.mine = theirs;
      answers.theirs = mine;
    }
    if (gap() >= observed) asWide++;
  }
  return (asWide + 1) / (SHUFFLES + 1);
}
