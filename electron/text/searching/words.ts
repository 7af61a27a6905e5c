// A query as separate words, for the documents that have only some of them. Chinese is taken as overlapping pairs of
// characters, so a name that the dictionary lacks is found too.
import { groupBy } from '../../../shared/group-by';
import { STOP_WORDS } from '../../learn/features/stop-words';
import { normalise } from '../normalise';
import { spelledIn, textAround, type Search } from '../search';
import { bareOf, phrase, type Pattern } from './patterns';

export interface Word extends Pattern {
  /** How much of the query it is. */
  weight: number;
  /** A `pair` lies across two words, or is in none that the dictionary knows. */
  kind: 'word' | 'pair' | 'character';
}

/** Each costs a pass over part of the index, and more than these add little. */
const MAX_WORDS = 12;
const IGNORED = new Set([...STOP_WORDS, ...'多少 几 何时 哪个 哪一 哪位 哪种 怎么样'.split(' ')]);

const isHan = (text: string): boolean => /^\p{sc=Han}+$/u.test(text);

// The system's dictionary is ready at once, where jieba's would hold the thread while it loads.
const segmenter = new Intl.Segmenter('zh', { granularity: 'word' });
const segmentsOf = (text: string): string[] =>
  Array.from(segmenter.segment(normalise(text)), ({ segment }) => segment);
const isTelling = (segment: string): boolean =>
  /[\p{L}\p{N}]/u.test(segment) && !IGNORED.has(segment) && Boolean(bareOf(segment));

/** An English word also finds its other forms: leases finds lease and leasing. */
function anyForm(word: string): Pattern {
  const stem = /^([a-z]{4,}?)(?:ies|ing|e[ds]?|y|s)?$/.exec(word)?.[1];
  return phrase(stem ?? word, stem !== undefined);
}

type Piece = Pick<Word, 'kind' | 'weight'> & { text: string };

function piecesIn(text: string): Piece[] {
  const segments = segmentsOf(text).map((segment) => (isTelling(segment) ? segment : ''));
  return segments.flatMap((segment, i): Piece[] => {
    if (!isHan(segment)) return segment ? [{ text: segment, kind: 'word', weight: 1 }] : [];
    const [characters, before, after] = [[...segment], segments[i - 1] ?? '', segments[i + 1] ?? ''];
    const pieces = characters
      .slice(1)
      .map((second, at): Piece => ({ text: characters[at]! + second, kind: 'word', weight: 1 }));
    // Two characters that each stand alone may be a word that the dictionary lacks. Other pairs only show the order.
    const weight = segment.length + after.length === 2 ? 1 : 0.5;
    if (isHan(after)) pieces.push({ text: characters.at(-1)! + [...after][0]!, kind: 'pair', weight });
    return pieces.length || isHan(before) ? pieces : [{ text: segment, kind: 'character', weight: 0.5 }];
  });
}

const wordOf = ({ text, kind, weight }: Piece): Word => ({ ...anyForm(text), kind, weight });

/** Of the terms that are not quoted. A long query keeps its whole words first. */
export function wordsOfSearch({ terms }: Search): Word[] {
  const words = terms
    .filter(({ isQuoted }) => !isQuoted)
    .flatMap(({ typed }) => {
      const spelled = spelledIn(typed);
      const values = spelled.map(({ pattern }): Word => ({ ...pattern, kind: 'word', weight: 1 }));
      return [...values, ...textAround(typed, spelled).flatMap(piecesIn).map(wordOf)];
    });
  const distinct = [...groupBy(words, ({ match }) => match).values()].map(([word]) => word!);
  return distinct.sort((a, b) => b.weight - a.weight).slice(0, MAX_WORDS);
}

/** A text's most frequent words, to find others like it. */
export function wordsOfText(text: string, most: number): Word[] {
  const pieces = piecesIn(text).filter((piece) => piece.weight === 1 && /\p{L}./u.test(piece.text));
  return [...groupBy(pieces, (piece) => piece.text).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, most)
    .map((same) => wordOf({ ...same[0]!, weight: 1 + Math.log(same.length) }));
}

/**
 * The words that a query's meaning could rest on: Chinese ones, if they make up a fair part of its characters, and any
 * in letters. Characters struck at random make next to no words.
 */
export function meaningfulIn(typed: string): { isChinese: boolean; lettered: string[] } {
  const segments = segmentsOf(typed);
  const han = segments.filter(isHan);
  const known = han.filter((word) => (word.length > 1 && new Set(word).size > 1) || IGNORED.has(word));
  return {
    isChinese: known.some(isTelling) && 2 * known.join('').length >= han.join('').length,
    lettered: segments.filter((word) => /^\p{L}{2,}$/u.test(word) && !isHan(word) && isTelling(word)),
  };
}
