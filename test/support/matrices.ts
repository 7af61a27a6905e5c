import { expect } from 'vitest';
import { range } from '../../electron/learn/math/matrix';

export function sparse(dense) {
  const rows = dense.map((row) => [...row.entries()].filter(([, value]) => value));
  let end = 0;
  return {
    offsets: Uint32Array.from([0, ...rows.map((row) => (end += row.length))]),
    indices: Uint32Array.from(rows.flat(), ([column]) => column),
    values: Float32Array.from(rows.flat(), ([, value]) => value),
    columns: dense[0].length,
  };
}

export function examplesOf(labels) {
  return {
    rows: range(labels.length),
    labels: Uint16Array.from(labels),
    classCount: Math.max(...labels) + 1,
  };
}

/** A corpus from a table of counts, [document][term]. */
export function corpusOf(counts, labels, keys = counts[0].map((_, term) => term + 1)) {
  const { offsets, indices, values } = sparse(counts);
  return {
    ...examplesOf(labels),
    keys: Uint32Array.from(keys),
    offsets,
    indices,
    counts: Uint16Array.from(values),
    minDocuments: 1,
  };
}

/** For `toEqual`: the numbers, to `digits` places. */
export const near = (values, digits = 4) => values.map((value) => expect.closeTo(value, digits));

/** A batch from documents written as { key: count }. */
export function batchOf(documents) {
  const terms = documents.map(Object.entries);
  let end = 0;
  return {
    offsets: Uint32Array.from([0, ...terms.map((list) => (end += list.length))]),
    keys: Uint32Array.from(terms.flat(), ([key]) => key),
    counts: Uint16Array.from(terms.flat(), ([, count]) => count),
    lengths: Uint32Array.from(terms, (list) => list.length),
  };
}
