// The hashes here are part of the model format: a stored model knows its terms by them.
import { mix } from '../learn/random';
import { BLOCKS, type TermRule } from '../learn/recipe';
import { termKey, type TermCounts } from '../learn/terms';
import { HAN, kindOf, LETTER, normalise, OTHER, SPACE, tidy } from './normalise';
import { Tally } from './tally';
import { Lexicon, type Word } from './words';

/** Takes each occurrence of a term, with its place in the text. */
export interface TermSink {
  add(key: number, start: number, end: number): void;
}

/** Gives the sink the terms of a normalised text. The places are true if the text is tidy too. */
export function findTerms(text: string, rule: TermRule, lexicon: Lexicon, sink: TermSink): void {
  const addWord = (word: Word): void =>
    sink.add(termKey(BLOCKS.words, hashWord(word.text)), word.start, word.start + word.text.length);
  if (rule.kind !== 'ngrams') {
    const whole = rule.kind === 'jieba' ? tidy(text) : text;
    const words = lexicon.wordsIn(whole);
    const stopped = lexicon.stoppedAmong(words, whole);
    for (const word of words) if (!stopped.has(word)) addWord(word);
    return;
  }
  // N-grams pass over white space themselves, so most texts need only their opening tidied.
  const whole = lexicon.isEmpty ? text : lexicon.withoutStopWords(tidy(text));
  const opening = tidy(whole, Math.max(rule.leadLength, rule.wordsLength));
  addNgrams(sink, whole, BLOCKS.singles, BLOCKS.pairs);
  addNgrams(sink, opening.slice(0, rule.leadLength), BLOCKS.lead, BLOCKS.lead);
  lexicon.wordsIn(opening.slice(0, rule.wordsLength)).forEach(addWord);
  for (const word of lexicon.userWordsIn(whole))
    if (word.start + word.text.length > rule.wordsLength) addWord(word);
}

export interface Counter {
  lexicon: Lexicon;
  add(text: string): void;
  finish(): TermCounts;
}

/** Counts the terms of a batch of documents, given one at a time. */
export function createCounter(rule: TermRule): Counter {
  const tally = new Tally();
  const lexicon = new Lexicon(rule);
  return {
    lexicon,
    add(raw) {
      const text = normalise(raw);
      findTerms(text, rule, lexicon, tally);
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
function addNgrams(sink: TermSink, text: string, singles: number, pairs: number): void {
  let previous = 0;
  let previousKind = OTHER;
  let previousStart = 0;
  for (let i = 0; i < text.length;) {
    const start = i;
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
    sink.add(termKey(singles, unit), start, i);
    if (kind === previousKind)
      sink.add(termKey(pairs, mix(Math.imul(previous, 0x9e3779b1) ^ unit)), previousStart, i);
    previous = unit;
    previousKind = kind;
    previousStart = start;
  }
}
