import fc from 'fast-check';
import { expect, it } from 'vitest';
import { groupCopies } from '../../../electron/learn/validation/copies';
import { buildCorpus } from '../../../electron/learn/features/build-corpus';
import { assignFolds, NEVER_HELD_OUT } from '../../../electron/learn/validation/folds';
import { range } from '../../../electron/learn/math/matrix';
import { makeRecipe } from '../../../electron/learn/recipe';
import { createCounter } from '../../../electron/text/count';
import { CONTRACT, sortedFiles } from '../../support/files';
import { FOLDS } from '../../../electron/learn/tuning';

/** Documents are [label, group]. */
function foldsOf(documents) {
  const [labels, groups] = [0, 1].map((column) => documents.map((document) => document[column]));
  return assignFolds({ labels, classCount: 4 }, groups, range(documents.length), 4, 0, FOLDS.room);
}

it('spreads each class evenly, and never holds out a class of one', () => {
  const folds = foldsOf([...range(8)].map((group) => [0, group]).concat([[1, 99]]));
  expect([...folds.slice(0, 8)].sort()).toEqual([0, 0, 1, 1, 2, 2, 3, 3]);
  expect(folds[8]).toBe(NEVER_HELD_OUT);
});

it.each([10, 40, 400])(
  'moves hardly any other document when one of %i a class is added or relabelled',
  (size) => {
    const documents = [...range(4 * size)].map((row) => [row % 4, 1000 * row]);
    const before = foldsOf(documents);
    const moved = (changed, but) =>
      foldsOf(changed).filter((fold, row) => row !== but && fold !== before[row]).length;
    let moves = 0;
    for (let row = 0; row < 40; row++) {
      moves += moved(documents.with(row, [(row + 1) % 4, 1000 * row]), row);
      moves += moved([...documents, [row % 4, 100 * size * row + 1]], documents.length);
    }
    expect(moves / 80).toBeLessThan(size < 100 ? 1.5 : 0.1);
  },
);

it('keeps a group together, whatever its labels', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), fc.nat(15)), { maxLength: 60 }), (documents) => {
      const folds = foldsOf(documents);
      documents.forEach(([, group], row) =>
        expect(folds[row]).toBe(folds[documents.findIndex(([, other]) => other === group)]),
      );
    }),
    { seed: 1 },
  );
});

function countGroups(texts) {
  const { terms, weighting } = makeRecipe('auto');
  const counter = createCounter(terms);
  texts.forEach(counter.add);
  return new Set(
    groupCopies(
      buildCorpus([counter.finish()], new Uint16Array(texts.length), 1, weighting),
      range(texts.length),
    ),
  ).size;
}

it('groups copies and near copies, and nothing else', () => {
  const texts = Object.values(sortedFiles());
  expect(
    countGroups([...texts, texts[0], ...texts.slice(0, 40).map((text) => `转发：${text.slice(0, -6)}`)]),
  ).toBe(texts.length);
});

it('does not take a class of filled-in forms for copies', () => {
  expect(countGroups([...range(12)].map((number) => `${CONTRACT}编号${number}`))).toBe(12);
});
