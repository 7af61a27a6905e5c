// A document's features come in blocks, each scaled to a length of its own so that a small block is not drowned by a
// large one. This file says which blocks there are and where their terms come from; no other file knows.
import type { Choice } from '../../../shared/train/methods';
import type { WordLists } from '../../../shared/train/word-lists';

/** How a text becomes terms: the default recipe's blocks, or the papers' single block of words. */
export type TermRule = WordLists &
  (
    | {
        kind: 'ngrams';
        /** The first characters, whose n-grams are counted again as a block of their own. */
        leadLength: number;
        /** The first characters, which are segmented into words; nodejieba is too slow for whole documents. */
        wordsLength: number;
      }
    | { kind: Choice<'words'> }
  );

/** A block's number is part of its terms' keys, and so of the model format. There is room for eight. */
export const BLOCKS = { singles: 0, pairs: 1, lead: 2, words: 3 } as const;

/** Each block's length in the default recipe, by number. A model ignores blocks that it has no factor for. */
export const BLOCK_FACTORS = [0.7, 1.2, 0.7, 0.7];
/** Where a small library starts from. Few examples share few pairs, so single characters count for more. */
export const SMALL_LIBRARY_FACTORS = [1, 1, 0.55, 0.55];

/** One normalised document, and the ways of taking terms from it. `text/count.ts` implements them. */
export interface TermSource {
  /** The whole text, with the user's stop words struck out. */
  body(): string;
  /** The first `length` characters of the body, with white space tidied. */
  opening(length: number): string;
  /** Adds each Han character or Latin word to one block, and each pair of neighbours to another. */
  addNgrams(text: string, singles: number, pairs: number): void;
  addWords(text: string, block: number): void;
  /** Adds the user's own words that end after position `from` of the body. */
  addUserWords(from: number, block: number): void;
  /** Adds all words of the document but the stop words. */
  addContentWords(block: number): void;
}

export function addTerms(source: TermSource, rule: TermRule): void {
  if (rule.kind !== 'ngrams') return source.addContentWords(BLOCKS.words);
  source.addNgrams(source.body(), BLOCKS.singles, BLOCKS.pairs);
  source.addNgrams(source.opening(rule.leadLength), BLOCKS.lead, BLOCKS.lead);
  source.addWords(source.opening(rule.wordsLength), BLOCKS.words);
  source.addUserWords(rule.wordsLength, BLOCKS.words);
}

/** nodejieba's own dictionary, or the commoner quarter of it that the build writes. */
export type Dictionary = 'full' | 'common';

/** Undefined for text that is segmented already. */
export function dictionaryOf({ kind }: TermRule): Dictionary | undefined {
  return ({ ngrams: 'common', jieba: 'full', segmented: undefined } as const)[kind];
}

/** The user's options behind a rule. */
export function termOptions({ kind }: TermRule): { words?: Choice<'words'> } {
  return kind === 'ngrams' ? {} : { words: kind };
}
