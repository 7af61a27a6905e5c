// The rest of a document is what remains without its boilerplate. A form's print stays in a document that has the form's
// title; in any other, a part of that print is boilerplate like the rest.
import type { Vector } from '../math/matrix';
import { BOILERPLATE, FORM } from '../tuning';
import type { Boilerplate, Corpus } from './corpus';

/** The bits of a term's role. */
const [TERM, MARK, FORM_TERM, FORM_MARK, TITLE] = [1, 2, 4, 8, 16];

function rolesOf(keys: Uint32Array, { marks, terms, forms }: Boilerplate): Uint8Array {
  const byKey = new Map<number, number>();
  // Nearly all of a large vocabulary fails this quick test of the low bits, and needs no look-up.
  const mayHaveRole = new Uint8Array(2 ** 16);
  [terms, marks, forms?.terms, forms?.marks, forms?.titles].forEach((some = new Uint32Array(), bit) => {
    for (const key of some) {
      byKey.set(key, (byKey.get(key) ?? 0) | (1 << bit));
      mayHaveRole[key & 0xffff] = 1;
    }
  });
  const roles = new Uint8Array(keys.length);
  for (let term = 0; term < keys.length; term++)
    if (mayHaveRole[keys[term]! & 0xffff]) roles[term] = byKey.get(keys[term]!) ?? 0;
  return roles;
}

interface Found {
  /** Undefined for a document that holds no boilerplate. */
  isBoilerplate?: (term: number) => boolean;
  isOnForm: boolean;
}

/** Most documents hold nothing, and this is all that they cost. */
function findIn(roles: Uint8Array, indices: Uint32Array): Found {
  let [marks, formMarks, titles] = [0, 0, 0];
  for (let i = 0; i < indices.length; i++) {
    const role = roles[indices[i]!]!;
    if (!role) continue;
    if (role & MARK) marks++;
    if (role & FORM_MARK) formMarks++;
    if (role & TITLE) titles++;
  }
  const kept = titles >= FORM.minTitleMarks ? FORM_TERM : 0;
  const held =
    (marks >= BOILERPLATE.minMarks ? TERM : 0) | (formMarks >= BOILERPLATE.minMarks ? FORM_TERM : 0);
  return {
    isBoilerplate:
      held & ~kept ? (term) => Boolean(roles[term]! & held) && !(roles[term]! & kept) : undefined,
    isOnForm: Boolean(held & kept),
  };
}

/** Returns the function from a row to how many of its terms are boilerplate. */
export function createBoilerplateCounter(
  { keys, offsets, indices }: Corpus,
  boilerplate: Boilerplate | undefined,
): (row: number) => number {
  if (!boilerplate) return () => 0;
  const roles = rolesOf(keys, boilerplate);
  return (row) => {
    const terms = indices.subarray(offsets[row], offsets[row + 1]);
    const { isBoilerplate } = findIn(roles, terms);
    return isBoilerplate ? terms.filter(isBoilerplate).length : 0;
  };
}

/** Gives the rest of a document that holds boilerplate, at unit length, and tells whether it is a filled-in form. */
export type BoilerplateRemover = (x: Vector) => { rest?: Vector; isOnForm: boolean };

/** `keys` is the vocabulary of the vectors. */
export function createBoilerplateRemover(
  keys: Uint32Array,
  boilerplate: Boilerplate | undefined,
): BoilerplateRemover {
  if (!boilerplate) return () => ({ isOnForm: false });
  const roles = rolesOf(keys, boilerplate);
  return ({ indices, values }) => {
    const { isBoilerplate, isOnForm } = findIn(roles, indices);
    if (!isBoilerplate) return { isOnForm };
    const rest = values.slice();
    let squares = 0;
    for (let i = 0; i < indices.length; i++) {
      if (isBoilerplate(indices[i]!)) rest[i] = 0;
      else squares += values[i]! * values[i]!;
    }
    const scale = squares && 1 / Math.sqrt(squares);
    for (let i = 0; i < rest.length; i++) rest[i]! *= scale;
    // The caller's arrays may be reused for its next row.
    return { rest: { indices: indices.slice(), values: rest }, isOnForm };
  };
}
