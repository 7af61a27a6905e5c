// A document's features come in blocks, each scaled to a length of its own so that a small block is not drowned by a
// large one. This file says which blocks there are and where their terms come from; no other file knows.
import type { Choice } from '../../../shared/train/methods';
import type { WordLists } from '../../../shared/train/word-lists';
import { blockOf } from './terms';

/** How a text becomes terms. */
export type TermRule = WordLists &
  (
    | /** The default recipe's blocks. */ { kind: 'ngrams' }
      /** The papers' single block of words. */
    | { kind: Choice<'words'> }
    /** The default recipe of model formats 1 and 2, which took n-grams again, and words, from the first characters. */
    | { kind: 'ngrams-and-words'; leadLength: number; wordsLength: number }
  );

/** A block's number is part of its terms' keys, and so of the model format. There is room for eight, and a model ignores those that it has no factor for. */
export const BLOCKS = { singles: 0, pairs: 1, opening: 2, ending: 3 } as const;
/** The rules that take words have no ending. */
export const WORDS_BLOCK = 3;

/** Later pairs of a long document cost much and add nothing. Its singles are all counted. */
const MOST_PAIRS = 1600;
/**
 * The opening is 150 Han characters wide, or 300 letters. A term counts 400 times at the very start, 25 times after 30
 * characters and 4 times after 100; its value goes by the logarithm of that.
 */
export const OPENING = { width: 300, emphasis: 200 };
/** What stands for the whole text counts like a word of the title. */
const TITLE_TIMES = 150;
/** The ending holds a signature or a source. A short text has none apart from its opening. */
const ENDING = { length: 40, from: 200 };

/** A key does not show what its term is, but a word of the opening seldom has exactly this count. */
export const isLengthTerm = (key: number, count: number): boolean =>
  count === TITLE_TIMES && blockOf(key) === BLOCKS.opening;

/** Takes terms from the text that it last read. `text/tally.ts` implements it. */
export interface TermFinder {
  read(text: string): void;
  /**
   * Adds each Han character or Latin word to one block, and pairs of neighbours to another. Returns the text's length
   * without white space, or 0 if it found nothing.
   */
  addNgrams(singles: number, pairs: number, mostPairs?: number): number;
  /** Adds the n-grams and marks that fill `width`, a Han character taking 2. With more `emphasis`, the earlier count more. */
  addOpening(width: number, block: number, emphasis: number): void;
  addEnding(length: number, block: number): void;
  addNumber(value: number, block: number, times: number): void;
  addWord(start: number, end: number, block: number, times?: number): void;
}

/** One normalised document, and its words as the user's lists divide them. `text/count.ts` implements it. */
export interface TermSource {
  /** The whole text, with the user's stop words struck out. */
  body(): string;
  /** The first `length` characters of the body, with white space tidied. */
  opening(length: number): string;
  addWords(text: string, block: number): void;
  /** Adds the user's own words that end after position `from` of the body. */
  addUserWords(from: number, block: number, times?: number): void;
  /** Adds all words of the document but the stop words. */
  addContentWords(block: number): void;
}

export function addTerms(source: TermSource, finder: TermFinder, rule: TermRule): void {
  if (rule.kind === 'ngrams') return addDefaultTerms(source, finder);
  if (rule.kind !== 'ngrams-and-words') return source.addContentWords(WORDS_BLOCK);
  finder.read(source.body());
  finder.addNgrams(BLOCKS.singles, BLOCKS.pairs);
  finder.read(source.opening(rule.leadLength));
  finder.addNgrams(BLOCKS.opening, BLOCKS.opening);
  source.addWords(source.opening(rule.wordsLength), WORDS_BLOCK);
  source.addUserWords(rule.wordsLength, WORDS_BLOCK);
}

function addDefaultTerms(source: TermSource, finder: TermFinder): void {
  finder.read(source.body());
  const length = finder.addNgrams(BLOCKS.singles, BLOCKS.pairs, MOST_PAIRS);
  if (!length) return;
  finder.addOpening(OPENING.width, BLOCKS.opening, OPENING.emphasis);
  if (length >= ENDING.from) finder.addEnding(ENDING.length, BLOCKS.ending);
  // Vectors have unit length, which would hide that a notice is shorter than a report. Its length is therefore a term:
  // once to the nearest half doubling, and once to the nearest doubling.
  const halves = Math.floor(2 * Math.log2(length + 1));
  finder.addNumber(2 * halves, BLOCKS.opening, TITLE_TIMES);
  finder.addNumber(2 * Math.ceil(halves / 2) + 1, BLOCKS.opening, TITLE_TIMES);
  source.addUserWords(0, BLOCKS.opening, TITLE_TIMES);
}

/** nodejieba's own dictionary, or the commoner quarter of it that the build writes. */
export type Dictionary = 'full' | 'common';

/** For stop words and explanations too. Undefined for text that is segmented already. */
export function dictionaryOf({ kind }: TermRule): Dictionary | undefined {
  return kind === 'segmented' ? undefined : kind === 'jieba' ? 'full' : 'common';
}

/** The user's options behind a rule. */
export function termOptions({ kind }: TermRule): { words?: Choice<'words'> } {
  return kind === 'jieba' || kind === 'segmented' ? { words: kind } : {};
}
