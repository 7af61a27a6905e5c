import { addTerms, type TermFinder, type TermRule } from '../learn/features/blocks';
import type { TermCounts } from '../learn/features/terms';
import { Lexicon, type Word } from './lexicon';
import { normalise, tidy } from './normalise';
import { Tally } from './tally';

/** Finds the terms of a normalised text. The positions given to the finder are right only if the text is tidy too. */
export function findTerms(text: string, rule: TermRule, lexicon: Lexicon, finder: TermFinder): void {
  let kept: string | undefined;
  // N-grams pass over white space themselves, so the whole text is tidied only if the user's words must be found in it.
  const body = (): string => (kept ??= lexicon.isEmpty ? text : lexicon.withoutStopWords(tidy(text)));
  const add = (within: string, words: Word[], block: number, times?: number): void => {
    if (words.length) finder.read(within);
    for (const { text, start } of words) finder.addWord(start, start + text.length, block, times);
  };
  addTerms(
    {
      body,
      opening: (length) => tidy(body(), length),
      addWords: (part, block) => add(part, lexicon.wordsIn(part), block),
      addUserWords(from, block, times) {
        const words = lexicon.userWordsIn(body()).filter(({ text, start }) => start + text.length > from);
        add(body(), words, block, times);
      },
      addContentWords(block) {
        // In text that is segmented already, the spaces between Han characters are the word boundaries.
        const whole = lexicon.dictionary ? tidy(text) : text;
        const words = lexicon.wordsIn(whole);
        const stopped = lexicon.stoppedAmong(words, whole);
        add(
          whole,
          words.filter((word) => !stopped.has(word)),
          block,
        );
      },
    },
    finder,
    rule,
  );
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
