import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buildIndex, createMeasurer, findNeighbours } from '../../../electron/learn/learners/inverted-index';
import { createSearcher, fitKnn } from '../../../electron/learn/learners/knn';
import { rowOf, rowsByClass } from '../../../electron/learn/math/matrix';
import {
  chooseCandidates,
  chooseRepresentatives,
  fitRegions,
} from '../../../electron/learn/learners/rocchio';
import { examplesOf, near, sparse } from '../../support/matrices';

// Documents are angles in a plane, so that a similarity is the cosine of a difference. Expected values are from numpy.
const at = (degrees) => [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
const ANGLES = [0, 10, 20, 50, 35, 45, 55, 85, 88, 90];
const matrix = sparse(ANGLES.map(at));
const examples = examplesOf([0, 0, 0, 0, 1, 1, 1, 1, 2, 2]);
const regions = fitRegions(matrix, examples);

function search(degrees, k, rule) {
  const knn = fitKnn(matrix, examples, Float64Array.from(ANGLES), k, rule);
  const found = createSearcher(knn)(rowOf(sparse([at(degrees)]), 0));
  return {
    ...found,
    votes: [...found.votes],
    angles: found.neighbours.map(({ document }) => knn.fingerprints[document]),
  };
}

describe('Rocchio', () => {
  it('takes each class’s least similar member for its threshold', () => {
    expect([...regions.thresholds]).toEqual(near([0.864, 0.864, 0.9998], 3));
  });

  // Class 0's similarities to its centre are 0.9411, 0.9855, 1 and 0.864, with the mean 0.9476.
  it.each([
    ['near', 1, [1, 2]],
    ['near', 1.25, [0, 1, 2]],
    ['printed', 1, [0, 3]],
    ['printed', 0.95, [3]],
    ['printed', 0.5, [3]],
    ['all', 1, [0, 1, 2, 3]],
  ])('chooses representatives by the rule %s at λ = %d', (rule, lambda, rows) => {
    expect(chooseRepresentatives(regions, rule, lambda)[0]).toEqual(rows);
  });

  it('chooses candidates by threshold, or else the nearest', () => {
    const similarities = Float32Array.of(0.1, 0.5, 0.2, 0.4, 0.3);
    expect(chooseCandidates(similarities, Float32Array.of(0.1, 1, 1, 1, 1), 0)).toEqual([0]);
    expect(chooseCandidates(similarities, Float32Array.of(0.1, 1, 1, 1, 1), 1)).toEqual([0, 1]);
    expect(chooseCandidates(similarities, Float32Array.of(1, 1, 1, 1, 1), 0)).toEqual([1, 3, 4]);
  });
});

describe('KNN', () => {
  it('sums the similarities of the k nearest by class', () => {
    expect(search(41, 3)).toMatchObject({
      angles: [45, 35, 50],
      votes: near([0.9877, 0.9976 + 0.9945, 0], 3),
      comparisons: 10,
    });
  });

  it('pruned, searches the candidates’ representatives and multiplies by the class factor', () => {
    expect(search(41, 3, { rule: 'near', lambda: 1, nearest: 0 })).toMatchObject({
      candidates: [0, 1],
      angles: [45, 55, 20],
      votes: near([0.9321 * 0.9336, 0.9713 * (0.9976 + 0.9703), 0], 3),
      comparisons: 4,
    });
  });

  it('finds on the index exactly what comparing with every document finds', () => {
    const vector = fc.array(fc.constantFrom(0, 0, 1, 2, 3), { minLength: 6, maxLength: 6 });
    const documents = fc.array(fc.tuple(vector, fc.nat(3)), { minLength: 1, maxLength: 30 });
    fc.assert(
      fc.property(
        documents,
        vector,
        fc.subarray([0, 1, 2, 3]),
        fc.integer({ min: 1, max: 8 }),
        (documents, query, classes, k) => {
          const members = rowsByClass({ ...examplesOf(documents.map(([, label]) => label)), classCount: 4 });
          const index = buildIndex(sparse(documents.map(([values]) => values)), members);
          const measure = createMeasurer(index);
          // What an earlier search left must not count.
          measure(rowOf(sparse([documents[0][0]]), 0), [0, 1, 2, 3]);
          const similarities = measure(rowOf(sparse([query]), 0), classes);
          const expected = members
            .flat()
            .map((row, document) => ({
              document,
              label: documents[row][1],
              similarity: query.reduce((sum, x, i) => sum + x * documents[row][0][i], 0),
            }))
            .filter(({ label, similarity }) => similarity && classes.includes(label))
            .sort((a, b) => b.similarity - a.similarity);
          expect(findNeighbours(index, similarities, classes, k)).toEqual(expected.slice(0, k));
        },
      ),
      { seed: 1 },
    );
  });
});
