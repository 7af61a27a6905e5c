import { BLOCKS, type TermRule } from '../learn/recipe';
import type { TermCounts } from '../learn/features/terms';
import { normalise, tidy } from './normalise';
import { Tally, type TermFinder } from './tally';
import { Lexicon, type Word } from './lexicon';

/** Finds the terms of a normalised text. Their places are true if the text is tidy too. */
export function findTerms(text: string, rule: TermRule, lexicon: Lexicon, finder: TermFinder): void {
  const addWord = ({ text, start }: Word): void => finder.addWord(start, start + text.length, BLOCKS.words);
  if (rule.kind !== 'ngrams') {
    const whole = rule.kind === 'jieba' ? tidy(text) : text;
    const words = lexicon.wordsIn(whole);
    const stopped = lexicon.stoppedAmong(words, whole);
    finder.read(whole);
    for (const word of words) if (!stopped.has(word)) addWord(word);
    return;
  }
  // N-grams pass over white space themselves, so most texts need only their opening tidied.
  const whole = lexicon.isEmpty ? text : lexicon.withoutStopWords(tidy(text));
  const opening = tidy(whole, Math.max(rule.leadLength, rule.wordsLength));
  finder.read(whole);
  finder.addNgrams(whole.length, BLOCKS.singles, BLOCKS.pairs);
  finder.read(opening);
  finder.addNgrams(Math.min(opening.length, rule.leadLength), BLOCKS.lead, BLOCKS.lead);
  lexicon.wordsIn(opening.slice(0, rule.wordsLength)).forEach(addWord);
  const later = lexicon.userWordsIn(whole).filter((word) => word.start + word.text.length > rule.wordsLength);
  if (later.length) finder.read(whole);
  later.forEach(addWord);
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
      tally.addDocument(text.length, (finder) => findTerms(text, rule, lexicon, finder));
    },
    finish: () => tally.finish(),
  };
}
