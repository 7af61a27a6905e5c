import foldPairs from 'virtual:han-folds';

/** Punctuation, symbols and the like. */
export const OTHER = 1;
export const SPACE = 2;
/** A letter or digit of a script that puts spaces between words. */
export const LETTER = 3;
/** A Han character, or one of another script that is written without spaces. */
const HAN = 4;

const kinds = new Uint8Array(0x110000);

export function kindOf(codePoint: number): number {
  return kinds[codePoint] || (kinds[codePoint] = findKind(String.fromCodePoint(codePoint)));
}

function findKind(character: string): number {
  if (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(character)) return HAN;
  if (/[\p{L}\p{N}\p{M}]/u.test(character)) return LETTER;
  return /\s/.test(character) ? SPACE : OTHER;
}

const folds = new Uint16Array(0x10000);
for (let i = 0; i < foldPairs.length; i += 2) folds[foldPairs.charCodeAt(i)] = foldPairs.charCodeAt(i + 1);

/** One spelling for full and half width, upper and lower case, Traditional and Simplified, and PDFs' radicals. */
export function normalise(raw: string): string {
  const text = raw.normalize('NFKC').toLowerCase();
  let folded: Buffer | undefined;
  for (let i = 0; i < text.length; i++) {
    const code = folds[text.charCodeAt(i)];
    if (code) (folded ??= Buffer.from(text, 'utf16le')).writeUInt16LE(code, 2 * i);
  }
  return folded?.toString('utf16le') ?? text;
}

/**
 * Tidies white space, leaving none between Han characters, where it is only line wrapping, and single spaces
 * elsewhere. Stops after `length` characters.
 */
export function tidy(text: string, length = Infinity): string {
  let result = '';
  let afterHan = false;
  for (const [run] of text.matchAll(/\S+/g)) {
    result += !result || (afterHan && kindOf(run.charCodeAt(0)) === HAN) ? run : ` ${run}`;
    afterHan = kindOf(run.charCodeAt(run.length - 1)) === HAN;
    if (result.length >= length) break;
  }
  return result.slice(0, length);
}
