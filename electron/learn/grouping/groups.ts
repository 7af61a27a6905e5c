// Groups of like documents, found without labels. Each document gets an embedding, which is drawn towards those of its nearest
// neighbours. The embeddings are clustered, and each group is ordered so that its first few documents show it best.
import { neighbourGraph, smooth } from '../embedding/graph';
import { latentVectors } from '../embedding/lsa';
import { documentVectors } from '../embedding/vectors';
import { centredVectors, type Meanings } from '../evidence/meaning/vectors';
import { BLOCKS } from '../features/blocks';
import { buildCorpus } from '../features/build-corpus';
import { createTransformer } from '../features/featuriser';
import { schemeOf, type Weighting } from '../features/schemes';
import { blockOf, type TermCounts } from '../features/terms';
import type { Vocabulary } from '../features/weighting';
import { buildIndex, createMeasurer } from '../learners/inverted-index';
import {
  firstColumns,
  multiply,
  normalise,
  normaliseRows,
  sideBySide,
  transpose,
  type Dense,
} from '../math/dense';
import { argmax, range, rowOf, type Matrix } from '../math/matrix';
import { mean } from '../math/statistics';
import { GROUPS } from '../tuning';
import { findClusters, sumsOf, type Bounds } from './clusters';
import { chooseCover } from './cover';

const WEIGHTING: Weighting = { kind: 'entropy', blockFactors: GROUPS.blockFactors };
const SEED = 1;

export interface Grouping {
  /** Positions among the documents given. Each group's most typical document is first. */
  groups: number[][];
  vocabulary: Vocabulary;
  /** A row of unit length for each group. */
  centres: Matrix;
}

/** In place. */
function flattenOpening({ keys, counts }: TermCounts, start = 0, end = keys.length): void {
  for (let i = start; i < end; i++)
    if (blockOf(keys[i]!) === BLOCKS.opening) counts[i] = Math.min(counts[i]!, GROUPS.mostInOpening);
}

/**
 * `labels` is 0 for each document to be grouped, and NO_LABEL for the others. With no bounds, the documents decide.
 * `meanings` has a vector for each of them all.
 */
export function findGroups(
  chunks: TermCounts[],
  labels: Uint16Array,
  bounds?: Bounds,
  meanings?: Meanings,
): Grouping {
  for (const chunk of chunks) flattenOpening(chunk);
  const corpus = buildCorpus(chunks, labels, 1, WEIGHTING);
  const size = corpus.labels.length;
  const { matrix, terms, termWeights } = documentVectors(corpus, schemeOf(WEIGHTING));
  const whole = latentVectors(matrix, SEED);
  const meaning = meanings && centredVectors(meanings, corpus.origins);
  const neighbours = Math.min(GROUPS.neighbours, Math.ceil(Math.sqrt(size) / 2));
  const { latentWeight, meaningWeight } = GROUPS;
  const graph = neighbourGraph(matrix, whole, { neighbours, latentWeight, meaning, meaningWeight });
  const latent = normaliseRows(firstColumns(whole, GROUPS.components));
  // Within a language, meaning does its part by choosing the neighbours. But the latent vectors would keep two languages apart,
  // so meaning takes their place as far as the pile is mixed.
  const share = meanings ? mixtureOf(Array.from(corpus.origins, (d) => meanings.scripts[d]!)) : 0;
  const embeddings = share
    ? sideBySide([
        [latent, 1 - share],
        [meaning!, share],
      ])
    : latent;
  const suited = { least: 2, most: Math.max(2, Math.min(GROUPS.maxGroups, Math.round(Math.sqrt(size)))) };
  const clusters = findClusters(smooth(graph, embeddings), bounds ?? suited, SEED);
  return {
    groups: clusters.map((rows) => typicalFirst(embeddings, rows).map((row) => corpus.origins[row]!)),
    vocabulary: { keys: terms.map((term) => corpus.keys[term]!), termWeights },
    centres: centresOf(matrix, clusters),
  };
}

/** From 0 if all the documents are in one script, to 1 if half are in each. */
function mixtureOf(scripts: number[]): number {
  const chinese = mean(scripts);
  return 4 * chinese * (1 - chinese);
}

function typicalFirst(embeddings: Dense, rows: number[]): number[] {
  const pick = (some: number[]): Dense =>
    sumsOf(
      embeddings,
      some.map((row) => [row]),
    );
  const members = pick(rows);
  const { values: typicality } = multiply(members, transpose(sumsOf(embeddings, [rows])));
  const ranked = [...rows.keys()].sort((a, b) => typicality[b]! - typicality[a]!).map((i) => rows[i]!);
  const candidates = ranked.slice(
    0,
    Math.min(GROUPS.maxCandidates, Math.max(GROUPS.covering, rows.length / 2)),
  );
  const cover = chooseCover(multiply(pick(candidates), transpose(members)), GROUPS.covering);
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
