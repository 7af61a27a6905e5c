// The hashes here are part of the model format: a stored model knows its terms by them.
import { mix } from '../learn/random';
import { BLOCKS, type TermRule } from '../learn/recipe';
import { termKey, type TermCounts } from '../learn/terms';
import { HAN, kindOf, LETTER, normalise, OTHER, SPACE, tidy } from './normalise';
import { Tally } from './tally';
import { segmentedWords, wordsOf } from './words';

export interface Counter {
  add(text: string): void;
  finish(): TermCounts;
}

/** Counts the terms of a batch of documents, given one at a time. */
export function createCounter(rule: TermRule): Counter {
  const tally = new Tally();
  const stopWords = new Set(rule.kind === 'ngrams' ? [] : rule.stopWords);
  const addWords = (words: string[]): void => {
    for (const word of words) if (!stopWords.has(word)) tally.add(termKey(BLOCKS.words, hashWord(word)));
  };
  return {
    add(raw) {
      const text = normalise(raw);
      if (rule.kind === 'ngrams') {
        const start = tidy(text, Math.max(rule.leadLength, rule.wordsLength));
        addNgrams(tally, text, BLOCKS.singles, BLOCKS.pairs);
        addNgrams(tally, start.slice(0, rule.leadLength), BLOCKS.lead, BLOCKS.lead);
        addWords(wordsOf(start.slice(0, rule.wordsLength), 'common'));
      } else {
        addWords(rule.kind === 'jieba' ? wordsOf(tidy(text), 'full') : segmentedWords(text));
      }
      tally.endDocument(text.length);
    },
    finish: () => tally.finish(),
  };
}

// FNV-1a over character codes.
const HASH_START = 0x811c9dc5 | 0;
const extend = (hash: number, code: number): number => Math.imul(hash ^ code, 0x01000193);

function hashWord(word: string): number {
  let hash = HASH_START;
  for (let i = 0; i < word.length; i++) hash = extend(hash, word.charCodeAt(i));
  return mix(hash);
}

/**
 * Counts units (a Han character, or a word of letters) and pairs of neighbouring units of one kind.
 * Han characters pair across white space but not across punctuation; words pair across both.
 */
function addNgrams(tally: Tally, text: string, singles: number, pairs: number): void {
  let previous = 0;
  let previousKind = OTHER;
  for (let i = 0; i < text.length;) {
    const code = text.codePointAt(i)!;
    const kind = kindOf(code);
    i += code > 0xffff ? 2 : 1;
    if (kind === SPACE) continue;
    if (kind === OTHER) {
      if (previousKind === HAN) previousKind = OTHER;
      continue;
    }
    let hash = extend(HASH_START, code);
    if (kind === LETTER) {
      while (i < text.length && kindOf(text.charCodeAt(i)) === LETTER)
        hash = extend(hash, text.charCodeAt(i++));
    }
    const unit = mix(hash) | 0;
    tally.add(termKey(singles, unit));
    if (kind === previousKind) tally.add(termKey(pairs, mix(Math.imul(previous, 0x9e3779b1) ^ unit)));
    previous = unit;
    previousKind = kind;
  }
}
