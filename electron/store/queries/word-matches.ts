// Ranks the index's entries by which of a query's words they have. A word counts by its inverse document frequency, as
// in BM25 (Robertson and Zaragoza, 2009): idf = log(1 + (N − n + ½) / (n + ½)), for a word in n of N documents.
import type { Word } from '../../text/searching/words';
import type { Library } from '../database/library';
import { entriesWith } from '../database/search-index';

/** Which words an entry has is kept in the bits of one integer. */
export const MAX_WORDS = 30;

export interface FoundWord extends Pick<Word, 'weight' | 'kind'> {
  entries: number[];
  /** Its weight times its idf. */
  score: number;
}

export function findWord(library: Library, { match, weight, kind }: Word, documents: number): FoundWord {
  const entries = entriesWith(library, match);
  const n = Math.min(entries.length, documents);
  return { weight, kind, entries, score: weight * Math.log(1 + (documents - n + 0.5) / (n + 0.5)) };
}

/** The entries that have just the same of the words. */
export interface WordSet {
  words: FoundWord[];
  entries: number[];
  /** Of the whole query's weight, and of its score. */
  share: number;
  score: number;
}

const sum = (words: FoundWord[], part: 'weight' | 'score'): number =>
  words.reduce((total, word) => total + word[part], 0);

export interface WordMatches {
  /** The highest score first. */
  sets: WordSet[];
  scoreOf: (contentId: number) => number;
}

/** A document's own entry is taken together with its text's, so its words may be in either. */
export function matchWords(library: Library, words: FoundWord[]): WordMatches {
  // Each word's entries are in order. Bit i of an entry's mask says that it has word i.
  const first = Math.min(0, ...words.map(({ entries }) => entries[0] ?? 0));
  const masks = new Int32Array(1 + Math.max(0, ...words.map(({ entries }) => entries.at(-1) ?? 0)) - first);
  words.forEach(({ entries }, i) => entries.forEach((entry) => (masks[entry - first]! |= 1 << i)));
  const own: number[] = [];
  for (let entry = first; entry < 0; entry++) if (masks[entry - first]) own.push(entry);
  const texts = library.ids(
    'SELECT coalesce((SELECT content_id FROM documents WHERE id = -value), 0) AS id FROM json_each(?)',
    JSON.stringify(own),
  );
  own.forEach((entry, i) => (masks[entry - first]! |= masks[texts[i]! - first] ?? 0));

  const [weight, score] = [sum(words, 'weight'), sum(words, 'score')];
  const sets = new Map<number, WordSet>();
  masks.forEach((mask, at) => {
    if (!mask) return;
    let set = sets.get(mask);
    if (!set) {
      const had = words.filter((_, i) => mask & (1 << i));
      set = { words: had, entries: [], share: sum(had, 'weight') / weight, score: sum(had, 'score') / score };
      sets.set(mask, set);
    }
    set.entries.push(at + first);
  });
  return {
    sets: [...sets.values()].sort((a, b) => b.score - a.score),
    scoreOf: (contentId) => sets.get(masks[contentId - first] ?? 0)?.score ?? 0,
  };
}
