// Boilerplate is text that many examples of a class share word for word: a letterhead, a signature, the print of a form. It is found
// without the text: its rarer terms all occur in exactly the same documents.
import { rowsByClass, range } from '../math/matrix';
import { mix } from '../math/random';
import type { Corpus, Boilerplate } from './corpus';
import { BOILERPLATE } from '../tuning';
import { isLengthTerm } from './blocks';
import { formTitle, type Piece } from './forms';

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
  const frequencies = new Uint32Array(keys.length);
  const candidates = termsWithSameRows(rows, termsOf, frequencies);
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

  const counts = new Uint32Array(keys.length);
  const pieces = holders.flatMap((holding, candidate): Piece | [] => {
    const inClass = new Uint32Array(classCount);
    for (const row of holding) inClass[labels[row]!]!++;
    const sways = inClass.some(
      (n, k) => n >= Math.max(BOILERPLATE.minHolders, BOILERPLATE.minClassShare * samples[k]!.length),
    );
    if (!sways || holding.length > BOILERPLATE.maxShare * rows.length) return [];
    return {
      holding,
      marks: candidates[candidate]!,
      terms: sharedTerms(holding.map(termsOf), frequencies, counts),
    };
  });
  if (!pieces.length) return undefined;

  const keysOf = (terms: number[]): Uint32Array =>
    Uint32Array.from(new Set(terms), (term) => keys[term]!).sort();
  // Boilerplate makes its documents longer, so the terms that tell their lengths would stand in for it.
  const lengthsOf = (row: number): number[] =>
    [...termsOf(row)].filter((term, i) => isLengthTerm(keys[term]!, corpus.counts[offsets[row]! + i]!));
  const join = (some: Piece[]): Pick<Boilerplate, 'marks' | 'terms'> => ({
    marks: keysOf(some.flatMap(({ marks }) => marks)),
    terms: keysOf([
      ...some.flatMap(({ terms }) => terms),
      ...[...new Set(some.flatMap(({ holding }) => holding))].flatMap(lengthsOf),
    ]),
  });
  const titles = pieces.map((piece) => formTitle(corpus, piece));
  const forms = pieces.filter((_, i) => titles[i]!.length);
  return {
    ...join(pieces.filter((piece) => !forms.includes(piece))),
    forms: forms.length ? { ...join(forms), titles: keysOf(titles.flat()) } : undefined,
  };
}

/** Sets of terms that occur in exactly the same rows, which a sum of the rows' hashes stands for. Fills in `frequencies`. */
function termsWithSameRows(
  rows: number[],
  termsOf: (row: number) => Uint32Array,
  frequencies: Uint32Array,
): number[][] {
  const signatures = new Int32Array(frequencies.length);
  for (const row of rows) {
    const hash = mix(row + 1);
    const terms = termsOf(row);
    for (let i = 0; i < terms.length; i++) {
      signatures[terms[i]!]! += hash;
      frequencies[terms[i]!]!++;
    }
  }
  const sets = new Map<number, number[]>();
  for (let term = 0; term < frequencies.length; term++) {
    if (frequencies[term]! < BOILERPLATE.minHolders) continue;
    const set = sets.get(signatures[term]!);
    if (set) set.push(term);
    else sets.set(signatures[term]!, [term]);
  }
  return [...sets.values()].filter((set) => set.length >= BOILERPLATE.minMarks);
}

/**
 * The terms that all the rows have, and those that most of them have and no other row does: the pairs that join the shared text
 * to what usually stands beside it. `counts` has a place for each term, and is left all 0.
 */
function sharedTerms(rows: Uint32Array[], frequencies: Uint32Array, counts: Uint32Array): number[] {
  for (const terms of rows) for (let i = 0; i < terms.length; i++) counts[terms[i]!]!++;
  const shared: number[] = [];
  for (const terms of rows) {
    for (let i = 0; i < terms.length; i++) {
      const [term, count] = [terms[i]!, counts[terms[i]!]!];
      const isJoint = count === frequencies[term] && count >= BOILERPLATE.jointShare * rows.length;
      if (count === rows.length || isJoint) shared.push(term);
      counts[term] = 0;
    }
  }
  return shared;
}
