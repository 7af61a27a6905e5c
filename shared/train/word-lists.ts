import { GuileiError } from '../errors';

/** The user's own words, which are kept whole, and stop words, which are ignored. Both travel in the model. */
export interface WordLists {
  userWords: string[];
  stopWords: string[];
}
export const MAX_LISTED_WORDS = 10_000;
export const MAX_WORD_LENGTH = 100;

/** A list as people type or save it: a word a line, or between commas; perhaps with jieba's frequency and tag. */
export function parseWordList(text: string): string[] {
  const words = text
    .split(/[\r\n,，、;；]/)
    .map((line) => line.trim().replace(/(?<=\p{sc=Han})\s+\d+(\s+[a-z]{1,4})?$/u, ''));
  const list = [...new Set(words.filter(Boolean))];
  if (list.length <= MAX_LISTED_WORDS && list.every((word) => word.length <= MAX_WORD_LENGTH)) return list;
  throw new GuileiError('long-word-list', { words: MAX_LISTED_WORDS, characters: MAX_WORD_LENGTH });
}
