import { expect, test } from 'vitest';
import { findClusters } from '../../../electron/learn/grouping/clusters';
import { chooseCover } from '../../../electron/learn/grouping/cover';
import { tellingWords } from '../../../electron/learn/grouping/words';
import { normaliseRows } from '../../../electron/learn/math/dense';
import { createRandom } from '../../../electron/learn/math/random';
import { commonNouns } from '../../../electron/text/parts-of-speech';
import { readyList } from '../../../shared/classes/ready-lists';

const denseOf = (rows) => ({
  rows: rows.length,
  columns: rows[0].length,
  values: Float32Array.from(rows.flat()),
});

/** Each topic lies along an axis of its own, with a little noise. */
function pointsOf(sizes, seed) {
  const random = createRandom(seed);
  const topics = sizes.flatMap((size, k) => Array(size).fill(k));
  const rows = topics.map((topic) => sizes.map((_, axis) => Number(axis === topic) + 0.2 * (random() - 0.5)));
  return { topics, points: normaliseRows(denseOf(rows)) };
}

test.each([1, 2, 3])('finds topics of unequal sizes, and how many there are (seed %i)', (seed) => {
  const { topics, points } = pointsOf([90, 60, 50, 40], seed);
  const clusters = findClusters(points, { least: 2, most: 15 }, seed);
  const found = clusters.map((rows) => [...new Set(rows.map((row) => topics[row]))].join());
  expect(found.sort()).toEqual(['0', '1', '2', '3']);
});

test.each([1, 2, 7, 40])(
  'asked for %i clusters, puts each row in exactly one of at most so many',
  (count) => {
    const clusters = findClusters(pointsOf([10, 10, 5], count).points, { least: count, most: count }, 1);
    expect(clusters).toHaveLength(Math.min(count, 25));
    expect(clusters.flat().sort((a, b) => a - b)).toEqual([...Array(25).keys()]);
  },
);

test('a cover starts with the most typical, and leaves its near copy until last', () => {
  const similarities = denseOf([
    [1, 0.98, 0.5, 0.1],
    [0.98, 1, 0.4, 0.1],
    [0.5, 0.4, 1, 0.1],
    [0.1, 0.1, 0.1, 1],
  ]);
  expect(chooseCover(similarities, 4)).toEqual([0, 3, 2, 1]);
  expect(chooseCover(similarities, 1, [0, 0, 1, 0.5])).toEqual([2]);
});

/** Words are parted by spaces, which a Chinese text then loses. */
function openingOf(spaced, fileName) {
  const text = /\p{sc=Han}/u.test(spaced) ? spaced.replaceAll(' ', '') : spaced;
  let end = 0;
  const words = spaced.match(/[\p{L}\d]+/gu).map((spelling) => {
    end = text.indexOf(spelling, end) + spelling.length;
    return { key: spelling.toLowerCase(), spelling, end };
  });
  return { fileName, text, words };
}

const namesOf = (groups, known = []) =>
  tellingWords(
    groups.map((texts) => texts.map((text) => openingOf(text, 'scan 01'))),
    commonNouns(),
    known,
  );

test('telling words are shared within a group and rare outside it', () => {
  const groups = [
    ['notice lease rent a1', 'notice lease deposit deposit deposit a1'],
    ['notice salary', 'notice salary'],
  ];
  expect(namesOf(groups)).toEqual([['lease', 'deposit', 'rent'], ['salary']]);
});

test('a group is named by its titles, a known class or a noun, and not by a person or a form’s label', () => {
  const groups = [
    [3, 4, 5].map((month) => `${month} 月 工资 条\n 姓名 ： 张伟 ， 张伟`),
    Array(3).fill('名称 ： 螺丝 ， 名称 ： 张伟 ， 张伟 收到 螺丝'),
    Array(3).fill('Lee and Lee sent the parcel'),
    Array(3).fill('the tenant pays the landlord'),
  ];
  const firsts = namesOf(groups, readyList('household', 'en')).map(([first]) => first);
  expect(firsts.toSpliced(2, 1)).toEqual(['工资条', '螺丝', 'Home']);
  expect(firsts[2]).not.toBe('Lee');
});
