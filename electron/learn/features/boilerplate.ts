// Boilerplate is text that many examples of a class share word for word: a letterhead, a footer, the printed part of a
// form. It is found without the text: its rarer terms all occur in exactly the same documents.
import { rowsByClass, range, type Vector } from '../math/matrix';
import { mix } from '../math/random';
import type { Corpus, Boilerplate } from './corpus';
import { BOILERPLATE } from '../tuning';

export function findBoilerplate(corpus: Corpus): Boilerplate | undefined {
  const { keys, labels, classCount, offsets, indices } = corpus;
  const termsOf = (row: number): Uint32Array => indices.subarray(offsets[row], offsets[row + 1]);
  // A comparison's corpus may also hold test documents of classes that are not learned.
  const learned = range(labels.length).filter((row) => labels[row]! < classCount);
  // Rows are in an order as good as random, so the first of each class are a fair sample.
  const samples = rowsByClass({ rows: learned, labels, classCount }).map((rows) =>
    rows.slice(0, BOILERPLATE.samplePerClass),
  );
  const rows = samples.flat();
  const candidates = termsWithSameRows(rows, termsOf, keys.length);
  if (!candidates.length) return undefined;

  // One term of each candidate tells which rows hold it.
  const holders = candidates.map((): number[] => []);
  const candidateOf = new Int32Array(keys.length).fill(-1);
  candidates.forEach(([first], candidate) => (candidateOf[first!] = candidate));
  for (const row of rows) {
    for (let i = offsets[row]!, end = offsets[row + 1]!; i < end; i++) {
      const candidate = candidateOf[indices[i]!]!;
      if (candidate >= 0) holders[candidate]!.push(row);
    }
  }

  const [marks, terms] = [new Set<number>(), new Set<number>()];
  const counts = new Uint32Array(keys.length);
  holders.forEach((holding, candidate) => {
    const inClass = new Uint32Array(classCount);
    for (const row of holding) inClass[labels[row]!]!++;
    const sways = inClass.some(
      (n, k) => n >= Math.max(BOILERPLATE.minHolders, BOILERPLATE.minClassShare * samples[k]!.length),
    );
    if (!sways || holding.length > BOILERPLATE.maxShare * rows.length) return;
    for (const term of candidates[candidate]!) marks.add(keys[term]!);
    for (const term of termsInAll(holding.map(termsOf), counts)) terms.add(keys[term]!);
  });
  return marks.size
    ? { marks: Uint32Array.from(marks).sort(), terms: Uint32Array.from(terms).sort() }
    : undefined;
}

/** Sets of terms that occur in exactly the same rows, which a sum of the rows' hashes stands for. */
function termsWithSameRows(
  rows: number[],
  termsOf: (row: number) => Uint32Array,
  termCount: number,
): number[][] {
  const [signatures, frequencies] = [new Int32Array(termCount), new Uint32Array(termCount)];
  for (const row of rows) {
    const hash = mix(row + 1);
    const terms = termsOf(row);
    for (let i = 0; i < terms.length; i++) {
      signatures[terms[i]!]! += hash;
      frequencies[terms[i]!]!++;
    }
  }
  const sets = new Map<number, number[]>();
  for (let term = 0; term < termCount; term++) {
    if (frequencies[term]! < BOILERPLATE.minHolders) continue;
    const set = sets.get(signatures[term]!);
    if (set) set.push(term);
    else sets.set(signatures[term]!, [term]);
  }
  return [...sets.values()].filter((set) => set.length >= BOILERPLATE.minMarks);
}

/** `counts` has a place for each term. Only those of the first row's terms are read, so only they are cleared. */
function termsInAll(rows: Uint32Array[], counts: Uint32Array): Uint32Array {
  const first = rows[0]!;
  for (let i = 0; i < first.length; i++) counts[first[i]!] = 0;
  for (const terms of rows) for (let i = 0; i < terms.length; i++) counts[terms[i]!]!++;
  return first.filter((term) => counts[term] === rows.length);
}

/**
 * Gives the rest of a document that holds boilerplate, at unit length, and nothing for any other document.
 * `distinctTerms` counts all its terms, known to the model or not.
 */
export type BoilerplateRemover = (x: Vector, distinctTerms: number) => Vector | undefined;

const [ORDINARY, SHARED, MARK] = [0, 1, 2];

/** `keys` is the vocabulary of the vectors. */
export function createBoilerplateRemover(
  keys: Uint32Array,
  boilerplate: Boilerplate | undefined,
): BoilerplateRemover {
  if (!boilerplate) return () => undefined;
  const [marks, terms] = [new Set(boilerplate.marks), new Set(boilerplate.terms)];
  // Nearly all of a large vocabulary fails this quick test of the low bits, and needs no look-up.
  const mayBeShared = new Uint8Array(2 ** 16);
  for (const key of terms) mayBeShared[key & 0xffff] = 1;
  const roles = new Uint8Array(keys.length);
  for (let term = 0; term < keys.length; term++) {
    const key = keys[term]!;
    if (mayBeShared[key & 0xffff] && terms.has(key)) roles[term] = marks.has(key) ? MARK : SHARED;
  }
  return ({ indices, values }, distinctTerms) => {
    if (countMarks(roles, indices) < BOILERPLATE.minMarks) return undefined;
    const rest = values.slice();
    let shared = 0;
    let squares = 0;
    for (let i = 0; i < indices.length; i++) {
      if (roles[indices[i]!] === ORDINARY) squares += values[i]! * values[i]!;
      else {
        rest[i] = 0;
        shared++;
      }
    }
    if (shared > BOILERPLATE.formShare * distinctTerms) return undefined;
    const scale = squares && 1 / Math.sqrt(squares);
    for (let i = 0; i < rest.length; i++) rest[i]! *= scale;
    // The caller's arrays may be reused for its next row.
    return { indices: indices.slice(), values: rest };
  };
}

/** Most documents hold no boilerplate, and this is all that they cost. */
function countMarks(roles: Uint8Array, indices: Uint32Array): number {
  let marks = 0;
  for (let i = 0; i < indices.length; i++) if (roles[indices[i]!] === MARK) marks++;
  return marks;
}
