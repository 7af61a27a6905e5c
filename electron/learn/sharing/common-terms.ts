// Hashes of characters and of their pairs are easily reversed, and the pairs that only one document holds chain into its
// sentences. So a model for sharing learns only from terms that several different documents hold.
import type { Corpus } from '../features/corpus';
import { range } from '../math/matrix';
import { groupCopies } from '../validation/copies';

export const MIN_DOCUMENTS_TO_SHARE = 3;

/** The rows of each distinct document: copies and near copies are one. The unsorted rows count as one more class. */
function distinctDocuments(corpus: Corpus): number[][] {
  const groups = groupCopies({ ...corpus, classCount: corpus.classCount + 1 }, range(corpus.labels.length));
  const documents = new Map<number, number[]>();
  groups.forEach((group, row) => documents.get(group)?.push(row) ?? documents.set(group, [row]));
  return [...documents.values()];
}

/** The corpus without the terms that too few of the documents hold. It takes over the given one's arrays. */
export function withCommonTerms(corpus: Corpus, documents = distinctDocuments(corpus)): Corpus {
  const { keys, offsets, indices, counts } = corpus;
  const frequencies = new Uint32Array(keys.length);
  const lastHolders = new Int32Array(keys.length).fill(-1);
  documents.forEach((rows, document) => {
    for (const row of rows) {
      for (const term of indices.subarray(offsets[row], offsets[row + 1])) {
        if (lastHolders[term] !== document) frequencies[term]!++;
        lastHolders[term] = document;
      }
    }
  });

  const common = range(keys.length).filter((term) => frequencies[term]! >= MIN_DOCUMENTS_TO_SHARE);
  const numbers = new Int32Array(keys.length).fill(-1);
  common.forEach((term, number) => {
    numbers[term] = number;
    keys[number] = keys[term]!;
  });
  let size = 0;
  for (let row = 1, i = 0; row < offsets.length; row++) {
    for (; i < offsets[row]!; i++) {
      if (numbers[indices[i]!]! < 0) continue;
      indices[size] = numbers[indices[i]!]!;
      counts[size++] = counts[i]!;
    }
    offsets[row] = size;
  }
  return {
    ...corpus,
    keys: keys.subarray(0, common.length),
    indices: indices.subarray(0, size),
    counts: counts.subarray(0, size),
    // Each fold must meet the limit by itself. A held-out document would otherwise keep terms that a new one would lose.
    minDocuments: Math.max(corpus.minDocuments, MIN_DOCUMENTS_TO_SHARE),
  };
}

/** Names count by their files' texts: copies are one whatever they are called, and an unreadable file may be a copy too. */
export function withCommonNameTerms(names: Corpus, texts: Corpus): Corpus {
  const nameRows = new Map(Array.from(names.origins, (origin, row) => [origin, row]));
  const documents = distinctDocuments(texts).map((rows) =>
    rows.flatMap((row) => nameRows.get(texts.origins[row]!) ?? []),
  );
  return withCommonTerms(names, documents);
}
