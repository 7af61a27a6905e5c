// Finds the documents most like another, in two stages. An inverted index of each document's heaviest few terms, its key
// terms, gives a shortlist. The cosine of the whole vectors then ranks that.
//
// A key term is one u32: the low 24 bits of the term's key, then its weight in 8 bits. Unused places are 0. Terms go by their
// keys and not by their columns, so key terms still serve after retraining.
import { barFor } from '../math/heaviest';
import type { Vector } from '../math/matrix';

const KEY_TERMS = 64;
const SHORTLISTED = 60;
const MAX_WEIGHT = 255;
/** The index finds a term by so many bits of its key. A few terms then share a list, which a shortlist can bear. */
const TABLE_BITS = 20;
const TABLE_MASK = 2 ** TABLE_BITS - 1;

const toByte = (weight: number): number => Math.min(MAX_WEIGHT, Math.ceil(MAX_WEIGHT * weight));

/** `keys` has the key of each of the vector's columns. */
export function keyTermsOf({ indices, values }: Vector, keys: Uint32Array): Uint32Array {
  const bar = values.length > KEY_TERMS ? barFor(values, KEY_TERMS) : 0;
  const terms = new Uint32Array(KEY_TERMS);
  let size = 0;
  const take = (least: number, below: number): void => {
    for (let i = 0; i < values.length && size < KEY_TERMS; i++)
      if (values[i]! >= least && values[i]! < below)
        terms[size++] = (keys[indices[i]!]! << 8) | toByte(values[i]!);
  };
  take(bar, Infinity);
  // Many terms may tie just under the bar, as all do that occur once in a text and nowhere else.
  take(0.97 * bar, bar);
  return terms;
}

/** Some documents' ids, and their key terms one after another. */
export interface KeyTerms {
  ids: number[];
  terms: Uint32Array;
}

/** The ids of the documents whose key terms give the highest product with x. Each shares a key term with it. */
export type Shortlister = (x: Vector) => number[];

/** `keys` has the key of each column of the vectors that will be looked up. Yields often, so that its caller can pause. */
export function* indexKeyTerms(parts: KeyTerms[], keys: Uint32Array): Generator<void, Shortlister> {
  // Term t's postings lie from starts[t] up to starts[t + 1]. Each is a document's position, then its weight in 8 bits.
  const starts = new Uint32Array(TABLE_MASK + 2);
  for (const { terms } of parts) {
    for (let i = 0; i < terms.length; i++) if (terms[i]) starts[(terms[i]! >>> 8) & TABLE_MASK]!++;
    yield;
  }
  for (let t = 1; t < starts.length; t++) starts[t]! += starts[t - 1]!;
  const postings = new Uint32Array(starts.at(-1)!);
  const ids: number[] = [];
  for (const { ids: own, terms } of parts) {
    for (let d = 0; d < own.length; ids.push(own[d++]!))
      for (let i = d * KEY_TERMS; i < (d + 1) * KEY_TERMS && terms[i]; i++)
        postings[--starts[(terms[i]! >>> 8) & TABLE_MASK]!] = (ids.length << 8) | (terms[i]! & MAX_WEIGHT);
    yield;
  }
  return shortlister(ids, starts, postings, keys);
}

function shortlister(
  ids: number[],
  starts: Uint32Array,
  postings: Uint32Array,
  keys: Uint32Array,
): Shortlister {
  const products = new Uint32Array(ids.length);
  return ({ indices, values }) => {
    products.fill(0);
    for (let i = 0; i < indices.length; i++) {
      const term = keys[indices[i]!]! & TABLE_MASK;
      const weight = toByte(values[i]!);
      for (let at = starts[term]!, end = starts[term + 1]!; at < end; at++)
        products[postings[at]! >>> 8]! += weight * (postings[at]! & MAX_WEIGHT);
    }
    // An insertion sort, which few documents get into once the list is full.
    const [best, top] = [new Uint32Array(SHORTLISTED), new Uint32Array(SHORTLISTED)];
    for (let d = 0; d < products.length; d++) {
      let at = SHORTLISTED - 1;
      if (products[d]! <= top[at]!) continue;
      for (; at > 0 && top[at - 1]! < products[d]!; at--) {
        top[at] = top[at - 1]!;
        best[at] = best[at - 1]!;
      }
      top[at] = products[d]!;
      best[at] = ids[d]!;
    }
    return [...best].filter((_, at) => top[at]);
  };
}

/** A copy of the vector, with at most `most` of its heaviest terms. */
export function heaviestOf({ indices, values }: Vector, most: number): Vector {
  const [bar, room] = [values.length > most ? barFor(values, most) : 0, Math.min(most, values.length)];
  const kept = { indices: new Uint32Array(room), values: new Float32Array(room) };
  let size = 0;
  for (let i = 0; i < values.length; i++) {
    if (values[i]! < bar) continue;
    kept.indices[size] = indices[i]!;
    kept.values[size++] = values[i]!;
  }
  return { indices: kept.indices.subarray(0, size), values: kept.values.subarray(0, size) };
}

/** Ranks a shortlist by the product with x, the highest first. `scratch` has a 0 for each column, and is left so. */
export function rankBySimilarity<T>(
  x: Vector,
  candidates: [T, Vector][],
  scratch: Float32Array,
): { document: T; similarity: number }[] {
  for (let i = 0; i < x.indices.length; i++) scratch[x.indices[i]!] = x.values[i]!;
  const ranked = candidates.map(([document, { indices, values }]) => {
    let similarity = 0;
    for (let i = 0; i < indices.length; i++) similarity += scratch[indices[i]!]! * values[i]!;
    return { document, similarity };
  });
  for (let i = 0; i < x.indices.length; i++) scratch[x.indices[i]!] = 0;
  return ranked.filter(({ similarity }) => similarity > 0).sort((a, b) => b.similarity - a.similarity);
}
