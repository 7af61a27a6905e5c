// Search is by phrase over single Han characters and whole words, so a query of any length finds its text.
import { kindOf, LETTER, normalise, OTHER, SPACE } from './normalise';

/** Stands for any punctuation, so that 中。国 is no hit for 中国. */
const BREAK = 0xb7;
const BLANK = 0x20;
/** Symbols that are part of what people look for, as in C++ and 5%. Each is a token of its own. */
const SYMBOLS = '+#%&@$¥€£‰°';
/** From an ASCII symbol to its full-width form, which FTS5 does not take for a separator. */
const TO_FULL_WIDTH = 0xfee0;
/** From this length, the last word of a term also finds longer words. */
const PREFIX_LETTERS = 3;

const folds = new Uint16Array(0x10000);

/** Folds one UTF-16 unit into exactly one, so that a hit's place in the folded text is its place in the text. */
function foldUnit(unit: number): number {
  // Beyond the basic plane, what people search for is rare Han characters.
  if (unit >= 0xd800 && unit <= 0xdfff) return unit;
  const normal = normalise(String.fromCharCode(unit));
  const folded = normal.length === 1 ? normal.charCodeAt(0) : unit;
  if (SYMBOLS.includes(normal) && normal.length === 1) return folded < 0x80 ? folded + TO_FULL_WIDTH : folded;
  const kind = kindOf(folded);
  return kind === OTHER ? BREAK : kind === SPACE ? BLANK : folded;
}

const foldAt = (text: string, i: number): number => {
  const unit = text.charCodeAt(i);
  return folds[unit] || (folds[unit] = foldUnit(unit));
};

const toText = (units: Uint16Array, length: number): string =>
  Buffer.from(units.buffer, 0, 2 * length).toString('utf16le');

export function foldForSearch(text: string): string {
  const units = new Uint16Array(text.length);
  for (let i = 0; i < text.length; i++) units[i] = foldAt(text, i);
  return toText(units, text.length);
}

/** The folded text with a space between tokens. */
export function searchTokens(text: string): string {
  const units = new Uint16Array(2 * text.length);
  let length = 0;
  let inWord = false;
  for (let i = 0, last = 0; i < text.length; i++) {
    const unit = foldAt(text, i);
    const isLetter = kindOf(unit) === LETTER;
    const goesOn = (isLetter && inWord) || (unit >= 0xdc00 && unit <= 0xdfff);
    inWord = isLetter;
    if (unit === BLANK || (unit === BREAK && last === BREAK)) continue;
    if (!goesOn) units[length++] = BLANK;
    units[length++] = last = unit;
  }
  return toText(units, length);
}

interface Hit {
  start: number;
  end: number;
}

export interface Search {
  /** Every term must be in the text or the file's name. */
  terms: { match: string; inName: string }[];
  findHits(text: string, most?: number): Hit[];
}

/** For punctuation alone, which the index does not keep. No folded text or name holds a quotation mark. */
const FINDS_NOTHING: Search = { terms: [{ match: '""', inName: '"' }], findHits: () => [] };

const isWord = (token: string): boolean => kindOf(token.charCodeAt(0)) === LETTER;
const WORD_UNIT = '[[\\p{L}\\p{N}\\p{M}]--[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}]]';

/** Terms are parted by spaces, or held together by quotation marks. Undefined if there is nothing to look for. */
export function parseSearch(typed: string): Search | undefined {
  const phrases = [...typed.matchAll(/["“]([^"”]*)["”]|\S+/g)]
    .map(([bare, quoted]) => {
      const inName = foldForSearch(quoted ?? bare).replace(/^[· ]+|[· ]+$/g, '');
      const tokens = searchTokens(inName).trim().split(' ');
      const last = tokens.at(-1)!;
      const isPrefix = quoted === undefined && last.length >= PREFIX_LETTERS && !/^\d+$/.test(last);
      return { inName, tokens, isPrefix };
    })
    .filter(({ inName }) => inName);
  if (!phrases.length) return /[^\s"“”]/.test(typed) ? FINDS_NOTHING : undefined;

  // Folding leaves nothing that means anything to FTS5 or to a regular expression.
  const patterns = phrases.map(({ tokens, isPrefix }) => {
    const before = isWord(tokens[0]!) ? `(?<!${WORD_UNIT})` : '';
    const after = !isPrefix && isWord(tokens.at(-1)!) ? `(?!${WORD_UNIT})` : '';
    return before + tokens.map((token) => (token === '·' ? '·[· ]*' : token)).join(' *') + after;
  });
  const hits = new RegExp(patterns.sort((a, b) => b.length - a.length).join('|'), 'gv');
  return {
    terms: phrases.map(({ inName, tokens, isPrefix }) => ({
      match: `"${tokens.join(' ')}"${isPrefix ? '*' : ''}`,
      inName,
    })),
    findHits(text, most = Infinity) {
      const found = [];
      for (const { index, 0: hit } of foldForSearch(text).matchAll(hits))
        if (found.push({ start: index, end: index + hit.length }) >= most) break;
      return found;
    },
  };
}

const PASSAGES = 30;
/** On each side of a hit. */
const PASSAGE_CHARACTERS = 60;

/** The passages around the first hits that end past `from`, each with the places of its hits. */
export function passagesAfter(text: string, from: number, search: Search): { text: string; hits: Hit[] }[] {
  // Starting a little early finds a hit that straddles `from`.
  const rest = text.slice(Math.max(0, from - 200));
  const shown = rest.length - (text.length - from);
  const passages: { start: number; end: number; hits: Hit[] }[] = [];
  for (const hit of search.findHits(rest, 20 * PASSAGES).filter(({ end }) => end > shown)) {
    if (hit.start >= (passages.at(-1)?.end ?? 0))
      passages.push({ start: Math.max(0, hit.start - PASSAGE_CHARACTERS), end: 0, hits: [] });
    const passage = passages.at(-1)!;
    passage.end = hit.end + PASSAGE_CHARACTERS;
    passage.hits.push({ start: hit.start - passage.start, end: hit.end - passage.start });
  }
  return passages.slice(0, PASSAGES).map(({ start, end, hits }) => ({ text: rest.slice(start, end), hits }));
}

const FIRST_HAN = 0x4e00;
const LAST_HAN = 0x9fa5;
const NOT_SORTED = new RegExp(`[·${foldForSearch(SYMBOLS)}]`, 'g');
let pinyinRanks: Uint16Array | undefined;

function rankByPinyin(): Uint16Array {
  const ranks = new Uint16Array(LAST_HAN + 1);
  Array.from({ length: LAST_HAN - FIRST_HAN + 1 }, (_, i) => String.fromCharCode(FIRST_HAN + i))
    .sort(new Intl.Collator('zh').compare)
    .forEach((character, rank) => (ranks[character.charCodeAt(0)] = FIRST_HAN + rank));
  return ranks;
}

/** SQLite sorts by code point; by this key that is pinyin order, with 9 before 10. */
export function sortKey(name: string): string {
  return foldForSearch(name)
    .replace(NOT_SORTED, ' ')
    .replace(/\d+/g, (digits) => String.fromCharCode(0x21 + Math.min(digits.length, 40)) + digits)
    .replace(/[\u4e00-\u9fa5]/g, (han) =>
      String.fromCharCode((pinyinRanks ??= rankByPinyin())[han.charCodeAt(0)]!),
    );
}
