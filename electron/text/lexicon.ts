import { dictionaryOf, type Dictionary, type TermRule } from '../learn/features/blocks';
import { normalise, tidy } from './normalise';
import { segment } from './segment';

/** A word of a text, and where it starts. */
export interface Word {
  text: string;
  start: number;
}

/** Runs of Han characters, and words of other letters and digits. */
const RUNS = /(\p{sc=Han}+)|(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}])+/gu;
/** Words between spaces or punctuation, and tags such as the /n of 档案/n. */
const SEGMENTED = /\/[a-z]{1,4}\d?(?=\s|$)|[\p{L}\p{N}\p{M}]+/gu;

const clean = (words: string[]): string[] => words.map((word) => tidy(normalise(word))).filter(Boolean);

/** How one rule divides normalised text into words, heeding the user's own words and stop words. */
export class Lexicon {
  private readonly userPattern?: RegExp;
  private readonly stopWords: Set<string>;
  /** Every start of a stop word, since one may span several words. */
  private readonly stopStarts = new Set<string>();
  /** Their first characters, which are far quicker to look up. */
  private readonly stopInitials: Set<number>;
  readonly dictionary?: Dictionary;

  constructor(rule: TermRule) {
    const { userWords, stopWords } = rule;
    this.dictionary = dictionaryOf(rule);
    this.stopWords = new Set(clean(stopWords));
    for (const word of this.stopWords)
      for (let end = 1; end <= word.length; end++) this.stopStarts.add(word.slice(0, end));
    this.stopInitials = new Set(Array.from(this.stopWords, (word) => word.charCodeAt(0)));
    const choices = clean(userWords)
      .sort((a, b) => b.length - a.length)
      .map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
    // Neither end may fall inside a Latin word.
    const edge = '(?!(?<=[a-z0-9])[a-z0-9])';
    if (choices.length) this.userPattern = new RegExp(`${edge}(?:${choices.join('|')})${edge}`, 'g');
  }

  get isEmpty(): boolean {
    return !this.userPattern && !this.stopWords.size;
  }

  userWordsIn(text: string): Word[] {
    return this.userPattern
      ? Array.from(text.matchAll(this.userPattern), (match) => ({ text: match[0], start: match.index }))
      : [];
  }

  /** All words in order, stop words too. The user's words are kept whole. */
  wordsIn(text: string): Word[] {
    const own = this.userWordsIn(text);
    const rest = blank(text, own);
    const words = this.dictionary ? segmentRuns(rest, this.dictionary) : splitSegmented(rest);
    return own.length ? words.concat(own).sort((a, b) => a.start - b.start) : words;
  }

  /** The words that make up stop words. Only whole words count, so stopping 的 leaves 目的. */
  stoppedAmong(words: Word[], text: string): Set<Word> {
    const stopped = new Set<Word>();
    words.forEach(({ start }, first) => {
      if (!this.stopInitials.has(text.charCodeAt(start))) return;
      for (let last = first; last < words.length; last++) {
        const phrase =
          last === first
            ? words[first]!.text
            : text.slice(start, words[last]!.start + words[last]!.text.length);
        if (!this.stopStarts.has(phrase)) break;
        if (this.stopWords.has(phrase)) for (const word of words.slice(first, last + 1)) stopped.add(word);
      }
    });
    return stopped;
  }

  /** The text, at the same length, with its stop words struck out. */
  withoutStopWords(text: string): string {
    // Looking is far quicker than segmenting.
    if (![...this.stopWords].some((word) => text.includes(word))) return text;
    return blank(text, [...this.stoppedAmong(this.wordsIn(text), text)]);
  }
}

/** Puts punctuation in place of the words, which must be in order. */
function blank(text: string, words: Word[]): string {
  let result = '';
  for (const word of words) result += text.slice(result.length, word.start) + '·'.repeat(word.text.length);
  return result + text.slice(result.length);
}

/** nodejieba sees only the Han runs, so English needs no dictionary. */
function segmentRuns(text: string, dictionary: Dictionary): Word[] {
  const runs = [...text.matchAll(RUNS)];
  const han = runs.flatMap((run) => run[1] ?? []);
  const pieces = han.length ? segment(han.join(' '), dictionary) : [];
  const words: Word[] = [];
  let next = 0;
  for (const run of runs) {
    let start = run.index;
    if (!run[1]) words.push({ text: run[0], start });
    else
      for (let piece; (piece = pieces[next++]) && piece !== ' '; start += piece.length)
        words.push({ text: piece, start });
  }
  return words;
}

function splitSegmented(text: string): Word[] {
  return Array.from(text.matchAll(SEGMENTED), (match) => ({ text: match[0], start: match.index })).filter(
    (word) => word.text[0] !== '/',
  );
}
