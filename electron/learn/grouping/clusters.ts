// Clusters of unit vectors. Spherical k-means (Dhillon and Modha, 2001) finds many small ones; Ward's rule (1963) joins
// them, cheapest pair first; and k-means then tidies the borders. Alone, k-means would cut up large topics and lump small
// ones, as its start happened to fall. The joins also show how many clusters the vectors have.
import { denseRow, multiply, normaliseRows, transpose, zeros, type Dense } from '../math/dense';
import { argmax, range } from '../math/matrix';
import { createRandom, shuffle } from '../math/random';
import { GROUPS } from '../tuning';

export interface Bounds {
  least: number;
  most: number;
}

/** The rows of each cluster. There are fewer than `least` only if the rows are too few or too alike. */
export function findClusters(points: Dense, bounds: Bounds, seed: number): number[][] {
  const order = range(points.rows);
  shuffle(order, createRandom(seed));
  const starts = Array.from(order.subarray(0, GROUPS.fineness * bounds.most), (row) => [row]);
  return kMeans(points, joinClosest(points, kMeans(points, starts), bounds));
}

export function sumsOf(points: Dense, clusters: number[][]): Dense {
  const { columns, values } = points;
  const sums = zeros(clusters.length, columns);
  clusters.forEach((rows, k) => {
    const sum = denseRow(sums, k);
    for (const row of rows) for (let i = 0; i < columns; i++) sum[i]! += values[row * columns + i]!;
  });
  return sums;
}

function kMeans(points: Dense, start: number[][]): number[][] {
  let clusters = start;
  for (let round = 0; round < GROUPS.rounds; round++) {
    const similarities = multiply(points, transpose(normaliseRows(sumsOf(points, clusters))));
    const next = clusters.map((): number[] => []);
    for (let row = 0; row < points.rows; row++) next[argmax(denseRow(similarities, row))]!.push(row);
    clusters = next.filter(({ length }) => length);
  }
  return clusters;
}

/** With sᵢ the sum of cluster i's nᵢ vectors, its squared distances from its mean add up to nᵢ − sᵢ·sᵢ / nᵢ. */
function joinClosest(points: Dense, start: number[][], { least, most }: Bounds): number[][] {
  const clusters = [...start];
  const sums = sumsOf(points, clusters);
  const { values: products, columns: width } = multiply(sums, transpose(sums));
  const square = (i: number): number => products[i * width + i]!;
  const costOf = (i: number, j: number): number => {
    const [m, n] = [clusters[i]!.length, clusters[j]!.length];
    return square(i) / m + square(j) / n - (square(i) + square(j) + 2 * products[i * width + j]!) / (m + n);
  };
  const left = new Set(clusters.keys());
  const nearestTo = (i: number): { i: number; j: number; cost: number } => {
    const nearest = { i, j: i, cost: Infinity };
    for (const j of left) {
      const cost = j === i ? Infinity : costOf(i, j);
      if (cost < nearest.cost) [nearest.j, nearest.cost] = [j, cost];
    }
    return nearest;
  };

  let pairs = [...left].map(nearestTo);
  while (left.size > least) {
    const { i, j, cost } = pairs.reduce((best, pair) => (pair.cost < best.cost ? pair : best));
    if (left.size <= most && cost > GROUPS.maxJoinCost * points.rows) break;
    for (const k of left) products[i * width + k]! += products[j * width + k]!;
    for (const k of left) products[k * width + i]! += products[k * width + j]!;
    clusters[i] = clusters[i]!.concat(clusters[j]!);
    left.delete(j);
    // Under Ward's rule a join brings no third cluster nearer, so only the pairs that it touches are found again.
    pairs = pairs
      .filter((pair) => pair.i !== j)
      .map((pair) => (pair.i === i || pair.j === i || pair.j === j ? nearestTo(pair.i) : pair));
  }
  return [...left].map((i) => clusters[i]!);
}
