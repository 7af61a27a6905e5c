// A document's place among its neighbours: its latent vector, smoothed over the neighbour graph.
import { neighbourGraph, smooth } from '../embedding/graph';
import { latentVectors } from '../embedding/lsa';
import {
  columnMeans,
  denseRow,
  firstColumns,
  normalise,
  normaliseRows,
  zeros,
  type Dense,
} from '../math/dense';
import { rowOf, type Matrix } from '../math/matrix';

/** More classes need more dimensions to tell apart; with few, the later dimensions are mostly noise. */
const DIMENSIONS_PER_CLASS = 3;
const MIN_DIMENSIONS = 32;

/**
 * One of unit length for each row of the matrix. The rows after the documents are class names, and each lies at the mean
 * of the documents that share its terms.
 */
export function placesOf(matrix: Matrix, documents: number, classCount: number, seed: number): Dense {
  const documentRows = { ...matrix, offsets: matrix.offsets.subarray(0, documents + 1) };
  const latent = latentVectors(documentRows, seed);
  const dimensions = Math.max(MIN_DIMENSIONS, DIMENSIONS_PER_CLASS * classCount);
  const smoothed = smooth(
    neighbourGraph(documentRows, latent),
    normaliseRows(firstColumns(latent, dimensions)),
  );
  const places = zeros(matrix.offsets.length - 1, smoothed.columns);
  places.values.set(smoothed.values);

  const namesWith = new Map<number, { place: Float32Array; value: number }[]>();
  const isInName = new Uint8Array(matrix.columns);
  for (let row = documents; row < places.rows; row++) {
    const { indices, values } = rowOf(matrix, row);
    indices.forEach((term, i) => {
      isInName[term] = 1;
      namesWith.set(term, [
        ...(namesWith.get(term) ?? []),
        { place: denseRow(places, row), value: values[i]! },
      ]);
    });
  }
  const mean = columnMeans(smoothed);
  for (let row = 0; row < documents; row++) {
    const { indices, values } = rowOf(matrix, row);
    const own = denseRow(smoothed, row);
    for (let i = 0; i < indices.length; i++) {
      if (!isInName[indices[i]!]) continue;
      for (const { place, value } of namesWith.get(indices[i]!)!)
        for (let k = 0; k < own.length; k++) place[k]! += value * values[i]! * (own[k]! - mean[k]!);
    }
  }
  for (let row = documents; row < places.rows; row++) normalise(denseRow(places, row));
  return places;
}
