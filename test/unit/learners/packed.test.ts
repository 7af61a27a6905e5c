import { expect, it } from 'vitest';
import { createLinearScorer } from '../../../electron/learn/learners/linear';
import { createPackedScorer, pack } from '../../../electron/learn/learners/packed';
import { roundToHalves } from '../../../electron/learn/math/half';
import { createRandom } from '../../../electron/learn/math/random';
import { decodeArray, encodeArray } from '../../../electron/store/files/model-arrays';

const ones = (length) => new Float32Array(length).fill(1);

it('gives each term 127 steps up to its largest weight', () => {
  const planes = { weights: Float32Array.of(127, -63.4, 0, 0, 0.5, -31.75), biases: Float32Array.of(1, 2) };
  const packed = pack(planes, ones(3));
  expect([...packed.weights]).toEqual([127, -63, 0, 0, 2, -127]);
  expect([...packed.scales]).toEqual([1, 0, 0.25]);
  const x = { indices: Uint32Array.of(2, 0), values: Float32Array.of(2, 1) };
  expect([...createPackedScorer(packed)(x)]).toEqual([129, -124.5]);
});

it('drops the weights with the least effect, which counts the term’s influence', () => {
  const planes = { weights: Float32Array.of(4, -1, 3, -2, 0.5, -0.6), biases: new Float32Array(2) };
  const { weights } = pack(planes, Float32Array.of(1, 1, 10), 3.5);
  expect([...weights].map(Math.sign)).toEqual([1, 0, 0, 0, 1, -1]);
});

it.each([2, 10, 16, 17, 67])('scores %i classes to within half a step of each weight', (classCount) => {
  const random = createRandom(classCount);
  const draw = (length) => Float32Array.from({ length }, () => 2 * random() - 1);
  const planes = { weights: draw(50 * classCount), biases: draw(classCount) };
  const x = { indices: Uint32Array.of(49, 0, 7, 20), values: Float32Array.of(0.5, 0.5, 0.5, 0.5) };
  const exact = createLinearScorer(planes)(x);
  const scores = createPackedScorer(pack(planes, ones(50)))(x);
  expect(scores).toHaveLength(classCount);
  scores.forEach((score, k) => expect(Math.abs(score - exact[k])).toBeLessThan(1 / 126));
});

it('stores every array exactly, and halves and sparse bytes in less room', () => {
  const halves = Float32Array.of(0.1, -3.3, 0, 1e-20);
  roundToHalves(halves);
  expect([...halves.subarray(0, 2)]).toEqual([0.10009765625, -3.296875]);
  const sparse = new Int8Array(2000);
  for (const at of [0, 255, 511, 1999]) sparse[at] = at % 2 ? -127 : 5;
  const sizes = [halves, Float32Array.of(1, 0.1), sparse, new Int8Array(3)].map((values) => {
    const { form, bytes } = encodeArray(values);
    expect(decodeArray(form, bytes.slice())).toEqual(values);
    return bytes.length;
  });
  expect(sizes).toEqual([8, 8, 20, 0]);
});

it('refuses arrays that do not fit their bytes or their length', () => {
  const { form, bytes } = encodeArray(Int8Array.of(0, 1, 0, 2));
  for (const change of [{ pairs: 3 }, { length: 3 }, { length: 2 ** 31 }, { array: 'BFloat16' }])
    expect(() => decodeArray({ ...form, ...change }, bytes.slice())).toThrow(RangeError);
});
