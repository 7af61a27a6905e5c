// Groups of like documents, found without labels. Each document gets a place: its latent vector, drawn towards those of
// its nearest neighbours. The places are clustered, and each group is ordered so that its first few documents show it best.
import { neighbourGraph, smooth } from '../embedding/graph';
import { latentVectors } from '../embedding/lsa';
import { documentVectors } from '../embedding/vectors';
import { BLOCKS } from '../features/blocks';
import { buildCorpus } from '../features/build-corpus';
import { createTransformer } from '../features/featuriser';
import { schemeOf, type Weighting } from '../features/schemes';
import { blockOf, type TermCounts } from '../features/terms';
import type { Vocabulary } from '../features/weighting';
import { buildIndex, createMeasurer } from '../learners/inverted-index';
import { firstColumns, multiply, normalise, normaliseRows, transpose, type Dense } from '../math/dense';
import { argmax, range, rowOf, type Matrix } from '../math/matrix';
import { findClusters, sumsOf, type Bounds } from './clusters';
import { chooseCover } from './cover';

const WEIGHTING: Weighting = { kind: 'entropy', blockFactors: [0.7, 1.2, 0.9, 0.25] };
const MOST_IN_OPENING = 4;
const DIMENSIONS = 64;
const MAX_NEIGHBOURS = 12;
const LATENT_WEIGHT = 0.1;
/** Unless asked for more. A person can name about so many at one sitting. */
const MAX_GROUPS = 30;
/** A group's first documents are chosen to cover it. They come from its more typical half, and from at most so many. */
const COVERING = 10;
const MAX_CANDIDATES = 200;
const SEED = 1;

export interface Grouping {
  /** Positions among the documents given. Each group's most typical document is first. */
  groups: number[][];
  vocabulary: Vocabulary;
  /** A row of unit length for each group. */
  centres: Matrix;
}

/** With no labels to say which of a title's words matter, its first few would decide a text's neighbours. In place. */
function flattenOpening({ keys, counts }: TermCounts, start = 0, end = keys.length): void {
  for (let i = start; i < end; i++)
    if (blockOf(keys[i]!) === BLOCKS.opening) counts[i] = Math.min(counts[i]!, MOST_IN_OPENING);
}

/** `labels` is 0 for each document to be grouped, and NO_LABEL for the others. With no bounds, the documents decide. */
export function findGroups(chunks: TermCounts[], labels: Uint16Array, bounds?: Bounds): Grouping {
  for (const chunk of chunks) flattenOpening(chunk);
  const corpus = buildCorpus(chunks, labels, 1, WEIGHTING);
  const size = corpus.labels.length;
  const { matrix, terms, termWeights } = documentVectors(corpus, schemeOf(WEIGHTING));
  const whole = latentVectors(matrix, SEED);
  // In a small pile, a dozen neighbours would reach into other topics.
  const neighbours = Math.min(MAX_NEIGHBOURS, Math.ceil(Math.sqrt(size) / 2));
  const graph = neighbourGraph(matrix, whole, { neighbours, latentWeight: LATENT_WEIGHT });
  const latent = normaliseRows(firstColumns(whole, DIMENSIONS));
  const suited = { least: 2, most: Math.max(2, Math.min(MAX_GROUPS, Math.round(Math.sqrt(size)))) };
  const clusters = findClusters(smooth(graph, latent), bounds ?? suited, SEED);
  return {
    groups: clusters.map((rows) => typicalFirst(latent, rows).map((row) => corpus.origins[row]!)),
    vocabulary: { keys: terms.map((term) => corpus.keys[term]!), termWeights },
    centres: centresOf(matrix, clusters),
  };
}

function typicalFirst(latent: Dense, rows: number[]): number[] {
  const pick = (some: number[]): Dense =>
    sumsOf(
      latent,
      some.map((row) => [row]),
    );
  const members = pick(rows);
  const { values: typicality } = multiply(members, transpose(sumsOf(latent, [rows])));
  const ranked = [...rows.keys()].sort((a, b) => typicality[b]! - typicality[a]!).map((i) => rows[i]!);
  const candidates = ranked.slice(0, Math.min(MAX_CANDIDATES, Math.max(COVERING, rows.length / 2)));
  const cover = chooseCover(multiply(pick(candidates), transpose(members)), COVERING);
  return [...new Set([...cover.map((i) => candidates[i]!), ...ranked])];
}

function centresOf(matrix: Matrix, clusters: number[][]): Matrix {
  const offsets = new Uint32Array(clusters.length + 1);
  const [indices, values] = [new Uint32Array(matrix.values.length), new Float32Array(matrix.values.length)];
  const sums = new Float32Array(matrix.columns);
  clusters.forEach((rows, k) => {
    let end = offsets[k]!;
    for (const row of rows) {
      const own = rowOf(matrix, row);
      own.indices.forEach((term, i) => {
        if (!sums[term]) indices[end++] = term;
        sums[term]! += own.values[i]!;
      });
    }
    for (let i = offsets[k]!; i < end; i++) [values[i], sums[indices[i]!]] = [sums[indices[i]!]!, 0];
    normalise(values.subarray(offsets[k], (offsets[k + 1] = end)));
  });
  return { offsets, indices, values, columns: matrix.columns };
}

/** For documents that the grouping did not see: the group with the nearest centre, and the cosine with it. */
export function createGroupFinder({
  groups,
  vocabulary,
  centres,
}: Grouping): (documents: TermCounts, d: number) => { group: number; similarity: number } {
  const transform = createTransformer(vocabulary, WEIGHTING);
  const measure = createMeasurer(buildIndex(centres, [[...range(groups.length)]]));
  return (documents, d) => {
    flattenOpening(documents, documents.offsets[d], documents.offsets[d + 1]);
    const similarities = measure(transform(documents, d), [0]);
    const group = argmax(similarities);
    return { group, similarity: similarities[group]! };
  };
}
