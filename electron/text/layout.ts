import type { Layout } from '../learn/explain/explanation';
import type { TermRule } from '../learn/recipe';
import { STOP_WORDS } from '../learn/features/stop-words';
import { findTerms } from './count';
import { kindOf, normalise, SPACE, tidy } from './normalise';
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

/** The normalised and tidied text and, for each of its code units, where the character behind it starts and ends in `raw`. */
function traceText(raw: string): { text: string; starts: number[]; ends: number[] } {
  // Normalising a character at a time tells where each came from.
  const pieces: string[] = [];
  const from: number[] = [];
  const to: number[] = [];
  let at = 0;
  for (const character of raw.match(/\P{M}\p{M}*|\p{M}+/gu) ?? []) {
    const form = formOf(character);
    pieces.push(form);
    for (let i = 0; i < form.length; i++) {
      if (kindOf(form.charCodeAt(i)) === SPACE) continue;
      from.push(at);
      to.push(at + character.length);
    }
    at += character.length;
  }
  // Tidying changes only white space.
  const text = tidy(pieces.join(''));
  const [starts, ends]: [number[], number[]] = [[], []];
  for (let i = 0, next = 0; i < text.length; next += Number(text[i++] !== ' ')) {
    starts.push(from[next]!);
    ends.push(to[next]!);
  }
  return { text, starts, ends };
}

/** By code unit. */
const forms = new Array<string | undefined>(2 ** 16);

const formOf = (character: string): string =>
  character.length === 1 ? (forms[character.charCodeAt(0)] ??= normalise(character)) : normalise(character);

/** Finds a text's words and terms as counting does, and traces them back to the text as it was written. */
export function layOut(raw: string, rule: TermRule, lexicon: Lexicon): Layout {
  const { text, starts, ends } = traceText(raw);
  const found = lexicon.wordsIn(text);
  const wordAt = new Uint32Array(text.length);
  const words: Layout['words'] = [];
  found.forEach(({ text: key, start: first }, place) => {
    wordAt.fill(place, first, found[place + 1]?.start);
    if (!isWorthShowing(key)) return;
    const start = starts[first]!;
    const end = ends[first + key.length - 1]!;
    const written = raw.slice(start, end);
    words.push({ key, spelling: written === key ? key : tidy(written), start, end, place });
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
