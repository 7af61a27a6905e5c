import { describe, expect, it } from 'vitest';
import { fitScut, pcut } from '../../../electron/learn/decision/cuts';
import { makeRecipe } from '../../../electron/learn/recipe';
import { applyClassWeights, fitClassWeights } from '../../../electron/learn/decision/wrcut';
import { near } from '../../support/matrices';

/** The paper's search, from weights of 1. */
const PAPER = { ...makeRecipe('ova-wwt-printed'), wrcut: 'non-negative' };
const scored = (count, label, ...scores) =>
  Array.from({ length: count }, () => ({ label, scores: Float32Array.from(scores) }));

describe('WRCut', () => {
  it.each([
    ['non-negative', [0.95, 1.2, -0.5, -2]],
    ['printed', [-0.95, 0.2, -2.85, -2.7]],
    [null, [-0.5, 0.2, -1.5, -3]],
  ])('weights scores in the form %s', (form, expected) => {
    const weighted = applyClassWeights(
      Float32Array.of(-0.5, 0.2, -1.5, -3),
      Float32Array.of(1.9, 1, 1.9, 0.9),
      form,
    );
    expect([...weighted]).toEqual(near(expected));
  });

  // Class 1 is drowned: its ten documents score −0.25 for class 0 and −0.4 for itself.
  const documents = [...scored(30, 0, -0.2, -0.5), ...scored(10, 1, -0.25, -0.4)];

  it('raises a drowned class by the least that rescues it', () => {
    // It needs a · 0.6 > 0.75, so a ≥ 1.3.
    expect([...fitClassWeights(documents, [30, 10], PAPER)]).toEqual(near([1, 1.3]));
  });

  it('as printed, must raise the strong class instead', () => {
    // It needs a · −0.25 < −0.4, so a > 1.6.
    const [strong, weak] = fitClassWeights(
      [...documents.slice(0, 30), ...scored(10, 1, -0.25, -0.41)],
      [30, 10],
      { ...PAPER, wrcut: 'printed' },
    );
    expect([strong, weak]).toEqual(near([1.7, 1]));
  });

  it('starts the default recipe’s small classes higher, up to 1.9', () => {
    // 1 + 0.15 · ln 10 = 1.35, and 1 + 0.15 · ln 1000 = 2.04.
    expect([...fitClassWeights([], [1000, 900, 100, 1], makeRecipe('auto'))]).toEqual(near([1, 1, 1.3, 1.9]));
  });

  it('leaves the weights alone where nothing is gained', () => {
    expect([...fitClassWeights([...scored(9, 0, 1, -1), ...scored(9, 1, -1, 1)], [30, 10], PAPER)]).toEqual([
      1, 1,
    ]);
  });
});

it('PCut gives each class its training share, best scores first', () => {
  const batch = [
    [0.9, 0.1],
    [0.5, 0.4],
    [0.8, 0],
    [0.6, -0.5],
    [0.7, 0.2],
  ].map((row) => Float32Array.from(row));
  // Shares of 3.25 and 1.75 round to 3 and 2.
  expect([...pcut(batch, [65, 35])]).toEqual([0, 1, 0, 1, 0]);
});

it('SCut puts each threshold where its class’s F1 peaks', () => {
  // For class 0, F1 runs 0.5, 0.8, 0.67, 0.86, 0.75 down the ranking; class 2 has no documents.
  const heldOut = [
    [0, 0.9, -1],
    [0, 0.5, -0.9],
    [1, 0.3, -0.2],
    [0, -0.2, -0.8],
    [1, -0.6, -0.4],
  ];
  expect([
    ...fitScut(
      heldOut.flatMap(([label, ...scores]) => scored(1, label, ...scores, 5)),
      3,
    ),
  ]).toEqual(near([-0.4, -0.6, 0]));
});
