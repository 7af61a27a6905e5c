// Paired tests of two ways of predicting the same documents.
import { F1Counts, isSameAnswer, type Answer, type Answers } from './metrics';
import { createRandom } from '../math/random';
import { mean, varianceOf } from '../math/statistics';

/** By how many standard errors the mean of the documents' gains lies above 0. Every choice in training is made by this. */
export function pairedZ(gains: number[]): number {
  return gains.length < 2 ? 0 : mean(gains) / Math.sqrt(varianceOf(gains) / (gains.length - 1)) || 0;
}

/** The two-sided p-value of McNemar's exact test of accuracy: were neither better, each document that only one gets right is a coin toss. */
export function mcnemar(actual: Answers, a: Answers, b: Answers): number {
  const only = (one: Answers, other: Answers): number =>
    Array.from(actual).filter((label, i) => isSameAnswer(one[i]!, label) && !isSameAnswer(other[i]!, label))
      .length;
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
export function randomisation(actual: Answers, a: Answers, b: Answers, classCount: number): number {
  const [first, second] = [new F1Counts(classCount), new F1Counts(classCount)];
  const disputed: { label: Answer; mine: Answer; theirs: Answer }[] = [];
  Array.from(actual).forEach((label, i) => {
    first.addAnswer(label, a[i]!);
    second.addAnswer(label, b[i]!);
    if (!isSameAnswer(a[i]!, b[i]!)) disputed.push({ label, mine: a[i]!, theirs: b[i]! });
  });
  const gap = (): number => Math.abs(first.macroF1 - second.macroF1);
  const observed = gap() - 1e-12;
  const random = createRandom(0);
  let asWide = 0;
  for (let shuffle = 0; shuffle < SHUFFLES; shuffle++) {
    for (const answers of disputed) {
      if (random() < 0.5) continue;
      const { label, mine, theirs } = answers;
      first.addAnswer(label, mine, -1);
      first.addAnswer(label, theirs);
      second.addAnswer(label, theirs, -1);
      second.addAnswer(label, mine);
      answers.mine = theirs;
      answers.theirs = mine;
    }
    if (gap() >= observed) asWide++;
  }
  return (asWide + 1) / (SHUFFLES + 1);
}
