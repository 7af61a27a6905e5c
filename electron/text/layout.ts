import type { Layout } from '../learn/explain/explanation';
import type { TermRule } from '../learn/recipe';
import { STOP_WORDS } from '../learn/features/stop-words';
import { findTerms } from './count';
import { normalise, tidy } from './normalise';
import { createTermFinder } from './tally';
import type { Lexicon } from './lexicon';

const FUNCTION_WORDS = new Set(STOP_WORDS);

/** A lone character or a number tells a reader little. */
function isWorthShowing(word: string): boolean {
  return (
    word.length > 1 &&
    !/^[\p{N}零一二两三四五六七八九十百千万亿]+元?$/u.test(word) &&
    !FUNCTION_WORDS.has(word)
  );
}

/** Finds a text's words and terms as counting does, and traces them back to the text as it was written. */
export function layOut(raw: string, rule: TermRule, lexicon: Lexicon): Layout {
  // Normalising a character at a time tells where each came from. Tidying then changes only white space.
  let normalised = '';
  const origins: [start: number, end: number][] = [];
  for (const { 0: character, index } of raw.matchAll(/\P{M}\p{M}*/gu)) {
    const form = normalise(character);
    normalised += form;
    for (let n = form.replace(/\s/g, '').length; n > 0; n--) origins.push([index, index + character.length]);
  }
  const text = tidy(normalised);
  let next = 0;
  const originAt = text.split('').map((unit) => origins[unit === ' ' ? next : next++]!);

  const found = lexicon.wordsIn(text);
  const wordAt = new Uint32Array(text.length);
  const words = found.map((word, w) => {
    wordAt.fill(w, word.start, found[w + 1]?.start);
    const [start, end] = [originAt[word.start]![0], originAt[word.start + word.text.length - 1]![1]];
    return {
      key: isWorthShowing(word.text) ? word.text : '',
      spelling: tidy(raw.slice(start, end)),
      start,
      end,
    };
  });

  const [termKeys, firstWords, lastWords]: [number[], number[], number[]] = [[], [], []];
  const finder = createTermFinder((key, start, end) => {
    termKeys.push(key);
    firstWords.push(wordAt[start]!);
    lastWords.push(wordAt[end - 1]!);
  });
  findTerms(text, rule, lexicon, finder);
  return {
    words,
    termKeys: Uint32Array.from(termKeys),
    firstWords: Uint32Array.from(firstWords),
    lastWords: Uint32Array.from(lastWords),
  };
}
