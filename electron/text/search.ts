// From what a person types to what must be in a document for it to match exactly.
import {
  allOf,
  anyOf,
  anySpelling,
  bareOf,
  hitsOf,
  partOfNumber,
  phrase,
  Searched,
  type Hit,
  type Pattern,
} from './searching/patterns';
import { searchTokens } from './searching/tokens';
import { digitsIn, spokenValuesIn, valuesIn } from './searching/values';

export interface Term extends Pattern {
  /** A file's name matches if it holds this, even inside a word. */
  inName: string;
  typed: string;
  isQuoted: boolean;
}

export interface Search {
  /** Every term must be somewhere in the document. */
  terms: Term[];
  findHits: (text: string, most?: number) => Hit[];
}

/** From this length, the last word of a term also finds longer words. */
const PREFIX_LETTERS = 3;

/** For punctuation alone, which the index does not keep. No folded text or name holds a quotation mark. */
const NOTHING: Term = { match: '""', inName: '"', typed: '', isQuoted: true, find: () => [] };

/** As typed: each of its words, if it has spaces in it. */
function words(typed: string): Pattern[] {
  return typed
    .split(/\s+/)
    .filter(bareOf)
    .map((word) => {
      const last = searchTokens(bareOf(word)).split(' ').at(-1)!;
      return phrase(word, last.length >= PREFIX_LETTERS && !/^\d+$/.test(last));
    });
}

/** A date or number in a query, and how else it may be found. */
export interface Spelled extends Hit {
  pattern: Pattern;
  isCommon: boolean;
}

/** In order, and not overlapping. */
export function spelledIn(typed: string): Spelled[] {
  const values = valuesIn(typed, true);
  const runs = digitsIn(typed);
  const isWithin = (inner: Hit, outer: Hit): boolean => outer.start <= inner.start && inner.end <= outer.end;
  const found = [
    ...values.map((value) => {
      const run = runs.find(({ start, end }) => start === value.start && end === value.end);
      const ways = [anySpelling(value), ...(run ? [partOfNumber(run.digits)] : [])];
      return { ...value, pattern: anyOf(ways) };
    }),
    ...spokenValuesIn(typed).map((value) => ({
      ...value,
      pattern: anyOf([anySpelling(value), phrase(typed.slice(value.start, value.end))]),
    })),
    ...runs.map((run) => ({
      ...run,
      isCommon: false,
      pattern: anyOf([phrase(run.digits), partOfNumber(run.digits)]),
    })),
  ];
  // Of two that overlap the longer stands, as the whole of 138 0013 8000 does, and not its 8000.
  return found
    .filter(
      (each, i) =>
        !found.some((other, j) => j !== i && isWithin(each, other) && (j < i || !isWithin(other, each))),
    )
    .sort((a, b) => a.start - b.start)
    .filter(({ start }, i, all) => start >= (all[i - 1]?.end ?? 0));
}

/** The stretches before, between and after them. */
export const textAround = (typed: string, spelled: Hit[]): string[] =>
  [0, ...spelled.map(({ end }) => end)].map((from, i) => typed.slice(from, spelled[i]?.start));

/** Without the 的 that joins each stretch to a date or number, as in 三月的发票. */
const wordsAround = (typed: string, spelled: Hit[]): string[] =>
  textAround(typed, spelled)
    .map((text, i) => (i > 0 ? text.replace(/^的/, '') : text))
    .map((text, i) => (i < spelled.length ? text.replace(/的$/, '') : text))
    .filter(bareOf);

/**
 * Whether a value counts by itself, as it would between spaces. A common one must be the whole term, or a month or
 * year between Chinese words. With one character more it is rather part of a word: 五月花, 统一月报, and so is 2024年度.
 */
function standsApart(typed: string, value: Spelled): boolean {
  const around = wordsAround(typed, [value]);
  if (!value.isCommon || !around.length) return true;
  const isPeriod = /[年月份a-z]$/i.test(typed.slice(value.start, value.end)) && typed[value.end] !== '度';
  return isPeriod && around.every((text) => bareOf(text).length > 1);
}

/** A term is found as it is typed or, if it holds dates or numbers, by those in any spelling and the words around them. */
function unquoted(typed: string): Pattern {
  const spelled = spelledIn(typed).filter((value) => standsApart(typed, value));
  const asTyped = allOf(words(typed));
  if (!spelled.length) return asTyped;
  const around = wordsAround(typed, spelled).flatMap(words);
  return anyOf([asTyped, allOf([...spelled.map(({ pattern }) => pattern), ...around])]);
}

/** Parts text at its spaces, but for those inside a date or number, as in March 5, 2024. */
function split(typed: string): string[] {
  const spelled = spelledIn(typed);
  const isInside = (at: number): boolean => spelled.some(({ start, end }) => start < at && at < end);
  return typed.replace(/\s/g, (_, at: number) => (isInside(at) ? ' ' : '\n')).split('\n');
}

/** Terms are parted by spaces, or held together by quotation marks. Undefined if there is nothing to look for. */
export function parseSearch(typed: string): Search | undefined {
  // Every second part was between quotation marks.
  const terms = typed.split(/["“]([^"“”]*)["”]/).flatMap((part, i) => {
    const isQuoted = i % 2 === 1;
    return (isQuoted ? [part] : split(part)).filter(bareOf).map((text): Term => ({
      ...(isQuoted ? phrase(text) : unquoted(text)),
      inName: bareOf(text),
      typed: text,
      isQuoted,
    }));
  });
  if (!terms.length && !/[^\s"“”]/.test(typed)) return undefined;
  return {
    terms: terms.length ? terms : [NOTHING],
    findHits: (text, most) => hitsOf(terms, new Searched(text), most),
  };
}
