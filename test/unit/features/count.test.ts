import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BLOCKS } from '../../../electron/learn/features/blocks';
import { makeRecipe } from '../../../electron/learn/recipe';
import { blockOf } from '../../../electron/learn/features/terms';
import { createCounter } from '../../../electron/text/count';
import { createTermFinder, Tally } from '../../../electron/text/tally';
import { parseWordList } from '../../../shared/train/word-lists';

function count(text, recipe = makeRecipe('auto')) {
  const counter = createCounter(recipe.terms);
  counter.add(text);
  return counter.finish();
}
const terms = ({ keys, counts }) => [keys, counts];
function countsIn(text, block) {
  const { keys, counts } = count(text);
  return [...counts].filter((_, i) => blockOf(keys[i]) === block);
}

it('counts Han characters, Latin words and their pairs', () => {
  const text = '合同合同，签订 the cat, the cat';
  expect(countsIn(text, BLOCKS.singles)).toEqual([2, 2, 1, 1, 2, 2]); // 合 同 签 订 the cat
  expect(countsIn(text, BLOCKS.pairs)).toEqual([2, 1, 1, 2, 1]); // 合同 同合 签订 the·cat cat·the
});

it('counts the opening again with its marks, the earlier the more, and the text’s length with it', () => {
  // 甲, its start, 乙, 甲乙, the mark, 乙 with it; and the two lengths. Each counts ⌈(200 / (10 + its place))²⌉ times.
  expect(countsIn('甲乙：', BLOCKS.opening)).toEqual([400, 400, 331, 331, 278, 278, 150, 150]);
  const lastOf = (text) => countsIn(text, BLOCKS.opening).slice(3, -2);
  expect(lastOf('甲'.repeat(149) + '乙')).toEqual([2, 2]);
  expect(lastOf('甲'.repeat(150) + '乙')).toEqual([]);
});

it('counts the last 40 characters again, in a text long enough to have an ending', () => {
  expect(countsIn('甲'.repeat(199), BLOCKS.ending)).toEqual([]);
  expect(countsIn('甲'.repeat(199) + '乙', BLOCKS.ending)).toEqual([39, 1, 38, 1, 1]); // 甲, its start, 甲甲, 乙, 甲乙
});

it('counts all the singles of a long text, but only its first pairs', () => {
  const text = '甲'.repeat(3000) + '乙';
  expect([countsIn(text, BLOCKS.singles), countsIn(text, BLOCKS.pairs)]).toEqual([[3000, 1], [1600]]);
});

it('finds no terms in marks alone', () => {
  expect(count('——！？').keys).toHaveLength(0);
});

it('ignores width, letter case and line wrapping', () => {
  expect(terms(count('  年度 档\n案　ＰＤＦ   Files'))).toEqual(terms(count('年度档案 pdf files')));
});

it('gives the papers nodejieba’s words without stop words, or the words as already segmented', () => {
  const bag = ({ keys, counts }) => new Map([...keys].map((key, i) => [key, counts[i]]));
  const segmented = (text) => bag(count(text, makeRecipe('knn', { words: 'segmented' })));
  expect(bag(count('我们的档案和档\n案室，the Files', makeRecipe('knn')))).toEqual(
    segmented('档案/n 档案室/n ，/w files'),
  );
  expect([...segmented('档 案 档').values()]).toEqual([2, 1]);
});

it('counts Traditional characters and PDFs’ radicals as Simplified', () => {
  expect(terms(count('關於⻓期檔案部⻔裡⼈員著手的通知'))).toEqual(
    terms(count('关于长期档案部门里人员着手的通知')),
  );
});

describe('word lists', () => {
  const withLists = (text, lists, method = 'auto') =>
    terms(count(text, makeRecipe(method, {}, { userWords: [], stopWords: [], ...lists })));

  it('strikes out stop words and phrases, but not parts of other words', () => {
    const stopWords = ['的', '華夏集團', 'Acme  Ltd', 'art'];
    expect(withLists('会议的目的，华夏\n集团 ACME Ltd party', { stopWords })).toEqual(
      terms(count('会议·目的，···· ···· ··· party')),
    );
  });

  it('keeps the user’s words whole, wherever they stand', () => {
    const userWords = ['年度档案', 'c++'];
    const [, counts] = withLists('年度档案 C++ abc++ 年度档案', { userWords }, 'knn');
    expect([...counts]).toEqual([2, 1, 1]);
    const late = `${'，'.repeat(300)}年度档案`;
    expect(withLists(late, { userWords })[0]).toHaveLength(count(late).keys.length + 1);
  });

  it('reads a list as people write it', () => {
    expect(parseWordList('云计算 5 n\r\n\n甲方，乙方、甲方; Windows 11 ')).toEqual([
      '云计算',
      '甲方',
      '乙方',
      'Windows 11',
    ]);
    expect(() => parseWordList('长'.repeat(101))).toThrow(/up to 100 characters/);
  });
});

it('keeps the hashes that stored models rely on', () => {
  expect([...count('合同：ab').keys]).toMatchInlineSnapshot(`
    [
      472714046,
      198073239,
      1067669761,
      320441473,
      1546455870,
      1280516940,
      1271815063,
      1604540673,
      1225087999,
      1127784312,
      1394183297,
      1415937299,
      1381334898,
    ]
  `);
  const terms = { kind: 'ngrams-and-words', leadLength: 100, wordsLength: 200, userWords: [], stopWords: [] };
  expect([...count('合同 ab', { terms }).keys]).toMatchInlineSnapshot(`
    [
      472714046,
      198073239,
      1067669761,
      320441473,
      1546455870,
      1271815063,
      1604540673,
      1394183297,
      1806987130,
      1931054209,
    ]
  `);
});

it('tallies as a Map would, across growth and documents', () => {
  const check = (documents) => {
    const tally = new Tally();
    const expected = documents.flatMap((words) => {
      const text = words.join(' ');
      const find = (finder) => {
        finder.read(text);
        finder.addNgrams(0, 1);
      };
      const counts = new Map();
      find(createTermFinder((key) => counts.set(key, Math.min(0xffff, (counts.get(key) ?? 0) + 1))));
      // Too short a length, so that the tally must grow.
      tally.addDocument(0, find);
      return [...counts];
    });
    const { keys, counts } = tally.finish();
    expect([...keys].map((key, i) => [key, counts[i]]).join()).toBe(expected.join());
  };
  fc.assert(fc.property(fc.array(fc.array(fc.nat(30))), check), { seed: 1 });
  const many = Array.from({ length: 200_000 }, (_, i) => (i * 7919) % 90_001);
  check([[7], many, new Array(70_000).fill(7), [7]]);
});

it('takes a character beyond the basic plane as one unit', () => {
  expect(countsIn('𠮷田𠮷', BLOCKS.singles)).toEqual([2, 1]);
});
