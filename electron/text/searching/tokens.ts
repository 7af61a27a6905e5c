// The index holds single Han characters and whole words, so a phrase of any length finds its text.
import { kindOf, LETTER, normalise, OTHER, SPACE } from '../normalise';

/** Stands for any punctuation, so that 中。国 is no hit for 中国. */
const BREAK = 0xb7;
const BLANK = 0x20;
/** Symbols that are part of what people look for, as in C++ and 5%. Each is a token of its own. */
export const SYMBOLS = '+#%&@$¥€£‰°';
/** From an ASCII symbol to its full-width form, which FTS5 does not take for a separator. */
const TO_FULL_WIDTH = 0xfee0;
/** Every accent that is a character of its own, as in the names of a Mac's files, is folded to this one. */
export const ACCENT = '\u0300';
const ACCENT_UNIT = ACCENT.charCodeAt(0);
/** Letters whose accent Unicode does not take apart from them. */
const STROKED: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ı: 'i', ё: 'е' };

/** In other scripts a mark makes another letter, as in й and が. */
const withoutAccent = (letter: string): string =>
  STROKED[letter] ?? /^[\p{sc=Latin}\p{sc=Greek}](?=\p{M})/u.exec(letter.normalize('NFD'))?.[0] ?? letter;

const folds = new Uint16Array(0x10000);

/** Folds one UTF-16 unit into exactly one, so that a hit's place in the folded text is its place in the text. */
function foldUnit(unit: number): number {
  // Beyond the basic plane, what people search for is rare Han characters.
  if (unit >= 0xd800 && unit <= 0xdfff) return unit;
  if (unit >= 0x300 && unit <= 0x36f) return ACCENT_UNIT;
  const normal = withoutAccent(normalise(String.fromCharCode(unit)));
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

/** A name as it is stored, to be searched for any part of it. */
export const foldName = (name: string): string => foldForSearch(name).replaceAll(ACCENT, '');

/** The folded text with a space between tokens. */
export function searchTokens(text: string): string {
  const units = new Uint16Array(2 * text.length);
  let length = 0;
  let inWord = false;
  for (let i = 0, last = 0; i < text.length; i++) {
    const unit = foldAt(text, i);
    if (unit === ACCENT_UNIT) continue;
    const isLetter = kindOf(unit) === LETTER;
    const goesOn = (isLetter && inWord) || (unit >= 0xdc00 && unit <= 0xdfff);
    inWord = isLetter;
    if (unit === BLANK || (unit === BREAK && last === BREAK)) continue;
    if (!goesOn) units[length++] = BLANK;
    units[length++] = last = unit;
  }
  return toText(units, length);
}
