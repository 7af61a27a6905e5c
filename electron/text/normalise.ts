/** Punctuation, symbols and the like. */
export const OTHER = 1;
export const SPACE = 2;
/** A letter or digit of a script that puts spaces between words. */
export const LETTER = 3;
/** A Han character, or one of another script that is written without spaces. */
export const HAN = 4;

const kinds = new Uint8Array(0x110000);

export function kindOf(codePoint: number): number {
  return kinds[codePoint] || (kinds[codePoint] = findKind(String.fromCodePoint(codePoint)));
}

function findKind(character: string): number {
  if (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u.test(character)) return HAN;
  if (/[\p{L}\p{N}\p{M}]/u.test(character)) return LETTER;
  return /\s/.test(character) ? SPACE : OTHER;
}

/** One spelling for full-width and half-width forms, and for upper and lower case. */
export function normalise(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

/**
 * The first `length` characters of a text once its white space is tidied: none between Han characters, where it
 * is only line wrapping, and single spaces elsewhere.
 */
export function opening(text: string, length: number): string {
  let tidy = '';
  for (const [run] of text.matchAll(/\S+/g)) {
    const joined =
      !tidy || (kindOf(tidy.charCodeAt(tidy.length - 1)) === HAN && kindOf(run.charCodeAt(0)) === HAN);
    tidy += joined ? run : ` ${run}`;
    if (tidy.length >= length) break;
  }
  return tidy.slice(0, length);
}
