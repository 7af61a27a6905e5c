// A document's key terms are its heaviest few. Its product with another document over those alone is quick to take for
// a whole library, and ranks the truly similar ones high enough for a shortlist.
//
// Each is one u32: the low 24 bits of the term's key, then its weight in 8 bits. Unused places are 0. Terms go by their
// keys and not by their columns, so key terms still serve after retraining.
import { barFor } from '../math/heaviest';
import type { Vector } from '../math/matrix';

const KEY_TERMS = 64;
const MAX_WEIGHT = 255;
/** So many bits of a key find its weight in the query. About one term in a thousand then meets a stranger's. */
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

/** The ids of the `count` documents whose key terms give the highest product with x. */
export function shortlist(x: Vector, keys: Uint32Array, parts: KeyTerms[], count: number): number[] {
  const weights = new Uint8Array(TABLE_MASK + 1);
  x.indices.forEach((column, i) => (weights[keys[column]! & TABLE_MASK] = toByte(x.values[i]!)));
  const best: { id: number; product: number }[] = [];
  for (const { ids, terms } of parts) {
    for (let d = 0; d < ids.length; d++) {
      let product = 0;
      for (let at = d * KEY_TERMS, end = at + KEY_TERMS; at < end; at++)
        product += weights[(terms[at]! >>> 8) & TABLE_MASK]! * (terms[at]! & MAX_WEIGHT);
      if (best.length === count && product <= best[count - 1]!.product) continue;
      best.splice(best.findLastIndex((other) => other.product >= product) + 1, 0, { id: ids[d]!, product });
      best.length = Math.min(best.length, count);
    }
  }
  return best.map(({ id }) => id);
}

/** Returns the function that gives the product of x with a vector. It keeps a copy of x. */
export function productWith(x: Vector): (y: Vector) => number {
  const weights = new Map(Array.from(x.indices, (column, i) => [column, x.values[i]!]));
  return ({ indices, values }) => {
    let product = 0;
    for (let i = 0; i < indices.length; i++) product += (weights.get(indices[i]!) ?? 0) * values[i]!;
    return product;
  };
}
