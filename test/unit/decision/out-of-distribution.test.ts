import { describe, expect, it } from 'vitest';
import { fitOutOfDistribution } from '../../../electron/learn/decision/out-of-distribution';
import { buildCorpus } from '../../../electron/learn/features/build-corpus';
import { findBoilerplate } from '../../../electron/learn/features/boilerplate';
import { logit, sigmoid } from '../../../electron/learn/math/logistic';
import { createRandom } from '../../../electron/learn/math/random';
import { makeRecipe } from '../../../electron/learn/recipe';
import { createCounter } from '../../../electron/text/count';
import { CLASSES, sortedFiles } from '../../support/files';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe('outliers', () => {
  const random = createRandom(1);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  /** Documents given a class, whose log-odds lie around a centre with a deviation of 2. */
  const given = (predicted, count, centre) =>
    Array.from({ length: count }, () => ({ predicted, confidence: sigmoid(centre + 2 * normal()) }));
  const heldOut = [...given(0, 300, 6), ...given(1, 300, 2)];
  const outliersIn = fitOutOfDistribution(heldOut, 2);
  const chancesOf = (batch) => outliersIn(batch).documents.map(({ chance }) => chance);

  it('finds next to none in a batch like the examples, whatever its class mix', () => {
    // The whole model is a little more confident than those of the folds.
    const whole = (batch) =>
      batch.map((one) => ({ ...one, confidence: sigmoid(1.05 * logit(one.confidence)) }));
    for (const batch of [heldOut, given(0, 500, 6), given(1, 500, 2)])
      expect(outliersIn(whole(batch)).share).toBeLessThan(0.05);
  });

  it('finds about as many as there are, in the class that they were given', () => {
    const chances = chancesOf([...given(0, 300, 6), ...given(0, 300, 1), ...given(1, 300, 2)]);
    // Half are outliers. These lie lower than the mixture assumes, so it errs on the side of caution.
    expect(mean(chances.slice(0, 600))).toSatisfy((share) => share > 0.5 && share < 0.8);
    expect(mean(chances.slice(300, 600))).toBeGreaterThan(0.8);
    expect(mean(chances.slice(600))).toBeLessThan(mean(chances.slice(300, 600)) - 0.3);
  });

  it('doubts a lone document only if it is far below its class', () => {
    const [usual, low] = [6, 0].map(
      (logOdds) => chancesOf([{ predicted: 0, confidence: sigmoid(logOdds) }])[0],
    );
    expect([usual < 0.1, low > 0.4]).toEqual([true, true]);
  });

  it('doubts a batch by its share of outliers', () => {
    const [like, mixed] = [given(0, 200, 6), [...given(0, 100, 6), ...given(0, 100, 1)]].map(outliersIn);
    expect([like.doubt < 0.02, mixed.doubt > 0.2]).toEqual([true, true]);
  });
});

describe('boilerplate', () => {
  const { terms, weighting } = makeRecipe('auto');
  function boilerplateWith(isHeaded) {
    const files = Object.entries(sortedFiles());
    const counter = createCounter(terms);
    const labels = Uint16Array.from(files, ([name]) => CLASSES.indexOf(name.split('/')[0]));
    files.forEach(([, text], i) =>
      counter.add(isHeaded(labels[i], i) ? `北辰研究院资料室\n内部资料 注意保存\n${text}` : text),
    );
    return findBoilerplate(buildCorpus([counter.finish()], labels, CLASSES.length, weighting));
  }

  it('finds a letterhead that a class or half of it has, but not one that all or hardly any have', () => {
    const usual = boilerplateWith(() => false)?.marks.length ?? 0;
    const cases = [(label) => label === 0, (label, i) => label === 0 && i % 2, () => true, (_, i) => i < 3];
    expect(cases.map((isHeaded) => (boilerplateWith(isHeaded)?.marks.length ?? 0) > usual + 10)).toEqual([
      true,
      true,
      false,
      false,
    ]);
  });
});
