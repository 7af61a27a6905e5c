// The expected figures are scikit-learn's and SciPy's; macro-F1's intervals are from a numerical gradient in NumPy.
import { describe, expect, it } from 'vitest';
import { evaluatePredictions } from '../../../electron/learn/validation/evaluation';
import { contrastModels } from '../../../electron/service/evaluation/contrast';
import { arrange, confusedPairs, filledCells } from '../../../shared/evaluate/confusion';

const near = (values) => values.map((value) => expect.closeTo(value, 6));

function assessed(results) {
  const column = (i, Type, otherwise) => Type.from(results, (result) => result[i] ?? otherwise);
  return evaluatePredictions([...'abcde'], {
    actual: column(0, Uint16Array),
    predicted: column(1, Uint16Array),
    confidences: column(2, Float32Array, 1),
    familiar: column(3, Uint16Array, 1),
  });
}
const fromMatrix = (rows) =>
  assessed(rows.flatMap((sizes, i) => sizes.flatMap((size, j) => Array(size).fill([i, j]))));

it('scores a case with a class never predicted, one absent from the test set, and one that is neither', () => {
  const { perClass, accuracy, macroF1, intervals, baseline } = fromMatrix([
    [50, 6, 0, 2],
    [9, 25, 0, 1],
    [4, 3, 0, 0],
  ]);
  expect(perClass.map(({ label, support }) => label + support)).toEqual(['a58', 'b35', 'c7', 'd0']);
  expect(perClass.map(({ precision }) => precision)).toEqual(near([0.79365079, 0.73529412, 0, 0]));
  expect(perClass.map(({ recall }) => recall)).toEqual(near([0.86206897, 0.71428571, 0, 0]));
  expect(perClass.map(({ f1 }) => f1)).toEqual(near([0.82644628, 0.72463768, 0, 0]));
  expect([accuracy, macroF1]).toEqual(near([0.75, 0.38777099]));
  expect(intervals).toEqual({
    accuracy: near([0.65695536, 0.82454789]),
    // The gradient gives ±0.0417, and the class that is never right widens that.
    macroF1: near([0.2961528, 0.4793892]),
  });
  expect([baseline.label, baseline.accuracy, baseline.macroF1]).toEqual(['a', ...near([0.58, 0.24472574])]);
});

it('doubts the F1 of a small class that is never right', () => {
  // By hand: the second class adds (0.25 · 0.75 / 8) · 1.28² = 0.0384 to the first one's 0.0001.
  const { macroF1, intervals } = fromMatrix([[96], [4, 0]]);
  expect(intervals.macroF1[1] - macroF1).toBeCloseTo((1.96 * Math.sqrt(0.0385)) / 2, 3);
});

it('widens macro-F1’s interval for small classes, and is never certain', () => {
  expect(
    fromMatrix([
      [900, 6, 2],
      [3, 5, 1],
      [2, 1, 4],
    ]).intervals.macroF1,
  ).toEqual(near([0.53821559, 0.82208349]));
  expect(fromMatrix([[10], [0, 10]]).intervals).toEqual({
    accuracy: near([0.83887484, 1]),
    macroF1: near([0.83887484, 1]),
  });
});

it('ranks by confidence without parting ties or counting strangers, and bins by tenths', () => {
  const { coverage, calibration } = assessed([
    [0, 0, 0.875],
    [0, 1, 0.75],
    [1, 1, 0.75],
    [1, 1, 1],
    [1, 0, 0.9375, 0],
  ]);
  expect(coverage).toEqual([
    { share: 0.2, precision: 1 },
    { share: 0.4, precision: 1 },
    { share: 0.8, precision: 0.75 },
  ]);
  expect(calibration).toEqual([
    { confidence: 0.75, accuracy: 0.5, documents: 2 },
    { confidence: 0.875, accuracy: 1, documents: 1 },
    { confidence: 0.96875, accuracy: 0.5, documents: 2 },
  ]);
});

it('sets two models side by side', () => {
  const answers = ['aab', 'aab', 'bba', 'bab', 'aaa', 'ccc'];
  // The last was labelled a when the other model was tested.
  const paired = answers.map(([label, mine, other], id) => ({
    id,
    labels: [label],
    former: [id < 5 ? label : 'a'],
    mine: [mine],
    other: [other],
  }));
  const contrast = contrastModels(paired);
  expect(contrast).toEqual({
    documents: 6,
    hasSeveralLabels: false,
    mine: { accuracy: 5 / 6, macroF1: expect.closeTo((6 / 7 + 2 / 3 + 1) / 3, 9) },
    other: { accuracy: 3 / 6, macroF1: expect.closeTo((2 / 5 + 2 / 5 + 1) / 3, 9) },
    difference: {
      labels: ['a', 'b'],
      rows: [
        [2, -2],
        [0, 0],
      ],
    },
    fixed: [0, 1, 2],
    broken: [3],
    relabelled: [5],
    answers: paired.filter(({ id }) => id !== 4),
    otherFormerly: { accuracy: 2 / 6, macroF1: expect.closeTo((2 / 6 + 2 / 5 + 0) / 3, 9) },
    p: expect.closeTo(0.625, 9),
  });
});

describe('a matrix', () => {
  const confusion = {
    labels: ['乙', '类10', '甲', '类9'],
    rows: [
      [6, 0, 0, 2],
      [0, 999, 1, 0],
      [0, 5, 5, 0],
      [0, 0, 0, 0],
    ],
  };

  it('is ordered by pinyin, by size, or with confused classes together', () => {
    expect(arrange(confusion, 'name')).toEqual({
      labels: ['甲', '类9', '类10', '乙'],
      rows: [
        [5, 0, 5, 0],
        [0, 0, 0, 0],
        [1, 0, 999, 0],
        [0, 2, 0, 6],
      ],
    });
    expect(arrange(confusion, 'size').labels).toEqual(['类10', '甲', '乙', '类9']);
    expect(arrange(confusion, 'confusion').labels).toEqual(['乙', '类9', '类10', '甲']);
  });

  it('shows counts or shares, and neither 0 nor 100 by rounding', () => {
    const texts = (mode) =>
      filledCells(confusion, mode)
        .map(({ text }) => text)
        .join(' ');
    expect(['counts', 'rows', 'columns'].map(texts)).toEqual([
      '6 2 999 1 5 5',
      '75 25 99 <1 50 50',
      '100 100 99 17 <1 83',
    ]);
    expect(confusedPairs(confusion, 2)).toEqual([
      { actual: '甲', predicted: '类10', size: 5 },
      { actual: '乙', predicted: '类9', size: 2 },
    ]);
  });
});
