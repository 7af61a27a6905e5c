import { segment, type Dictionary } from './segment';

/** nodejieba's words for Han text, and runs of letters and digits for the rest, so English needs no dictionary. */
export function wordsOf(text: string, dictionary: Dictionary): string[] {
  const others: string[] = text.match(/(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}])+/gu) ?? [];
  const han = text.match(/\p{sc=Han}+/gu);
  return han ? others.concat(segment(han.join(' '), dictionary).filter((word) => word !== ' ')) : others;
}

/** The words of a text that white space already divides, without punctuation or tags such as the /n of 档案/n. */
export function segmentedWords(text: string): string[] {
  return text.replace(/\/[a-z]{1,4}\d?(?=\s|$)/g, '').match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
}
