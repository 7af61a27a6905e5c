import fc from 'fast-check';
import { expect, it } from 'vitest';
import { BLOCKS } from '../../../electron/learn/features/blocks';
import { blockOf } from '../../../electron/learn/features/terms';
import { rowOf } from '../../../electron/learn/math/matrix';
import { weighWords } from '../../../electron/learn/explain/explanation';
import { makeRecipe } from '../../../electron/learn/recipe';
import {
  heaviestOf,
  indexKeyTerms,
  keyTermsOf,
  rankBySimilarity,
} from '../../../electron/learn/explain/key-terms';
import { atOnce } from '../../../electron/store/steps';
import { createCounter } from '../../../electron/text/count';
import { layOut } from '../../../electron/text/layout';
import { sparse } from '../../support/matrices';

function read(text, method = 'auto') {
  const { terms } = makeRecipe(method, {}, { userWords: ['c++'], stopWords: ['通知'] });
  const counter = createCounter(terms);
  counter.add(text);
  return { counts: counter.finish(), layout: layOut(text, terms, counter.lexicon) };
}

it('traces words back through folding, ligatures and line wraps', () => {
  const text = '  ﬁnal　ＲＥＰＯＲＴ：檔\n案的⻓期 café';
  const shown = read(text).layout.words;
  expect(shown.map(({ key, start, end }) => [key, text.slice(start, end)])).toEqual([
    ['final', 'ﬁnal'],
    ['report', 'ＲＥＰＯＲＴ'],
    ['档案', '檔\n案'],
    ['长期', '⻓期'],
    ['café', 'café'],
  ]);
});

it('lays out exactly the terms that are counted, for any text', () => {
  const piece = fc.constantFrom(...'档案通知檔⻔ \n　，aZ9ﬁ㎡𠀀😀¨', 'C++', 'e\u0301');
  fc.assert(
    fc.property(
      fc.string({ unit: piece, maxLength: 250, size: 'max' }),
      fc.constantFrom('auto', 'ova-wwt'),
      (text, method) => {
        const { counts, layout } = read(text, method);
        const counted = [...counts.keys].flatMap((key, i) => Array(counts.counts[i]).fill(key));
        // In the opening, terms count several times over, and marks have no place among the words.
        const isEdge = (key) => method === 'auto' && blockOf(key) >= BLOCKS.opening;
        const inBody = (keys) => [...keys].filter((key) => !isEdge(key)).sort();
        expect(inBody(layout.termKeys)).toEqual(inBody(counted));
        expect([...layout.termKeys].filter((key) => !counts.keys.includes(key))).toEqual([]);
      },
    ),
    { seed: 1 },
  );
});

it('shares each term’s part of the score among its occurrences and their words', () => {
  const words = ['aa', 'bb', 'aa'].map((key, place) => ({ key, spelling: key, place }));
  // Term 7 is the word aa, twice; term 8 is the pair aa·bb.
  const layout = { words, termKeys: [7, 8, 7], firstWords: [0, 0, 2], lastWords: [0, 1, 2] };
  const estimator = { weights: Float32Array.of(3, 1, -2, 2) };
  const found = weighWords(
    Uint32Array.of(7, 8),
    estimator,
    rowOf(sparse([[0.5, 0.25]]), 0),
    layout,
    Float32Array.of(1, -1),
  );
  // Term 7 gives 0.5 · (3 − 1) = 1, and term 8 gives 0.25 · (−2 − 2) = −1.
  expect([...found.values()]).toEqual([
    { word: 'aa', weight: 0.5 },
    { word: 'bb', weight: -0.5 },
  ]);
});

it('keeps only each document’s heaviest terms when there are too many documents', () => {
  const matrix = sparse([
    [0.5, 0.25, 0.75],
    [1, 1, 1],
  ]);
  const similarity = (most) =>
    rankBySimilarity(rowOf(matrix, 1), [[0, heaviestOf(rowOf(matrix, 0), most)]], new Float32Array(3))[0]
      .similarity;
  expect([similarity(3), similarity(2)]).toEqual([1.5, 1.25]);
});

it('shortlists the 60 documents with the highest product, and none that shares no term', () => {
  const keys = Uint32Array.of(0, 2 ** 20 - 1, 77);
  const weights = Array.from({ length: 100 }, (_, d) => (((d * 37) % 100) + 1) / 128);
  const documents = sparse(weights.map((weight, d) => [weight, d === 5 ? 0.1 : 0, 0]));
  const parts = weights.map((_, d) => ({ ids: [1000 + d], terms: keyTermsOf(rowOf(documents, d), keys) }));
  const shortlist = atOnce(indexKeyTerms(parts, keys));
  const only = (column) => ({ indices: Uint32Array.of(column), values: Float32Array.of(1) });
  const byWeight = [...weights.keys()].sort((a, b) => weights[b] - weights[a]).map((d) => 1000 + d);
  expect([0, 1, 2].map(only).map(shortlist)).toEqual([byWeight.slice(0, 60), [1005], []]);
});
