// A PDF whose fonts have no map to Unicode, or a wrong one, looks right on the page and yields rubbish as text.

/** Fewer characters than this cannot be judged. */
const MIN_CHARACTERS = 20;
const SAMPLE_CHARACTERS = 3000;

let commonHan: Set<string> | undefined;

/**
 * The first levels of GB 2312, Big5 and JIS X 0208. They cover nearly all running text, but only a third of the Han
 * characters of Unicode.
 */
function isCommonHan(character: string): boolean {
  const level = (encoding: string, firstLead: number, lastLead: number, firstTrail: number): string => {
    const bytes: number[] = [];
    for (let lead = firstLead; lead <= lastLead; lead++)
      for (let trail = firstTrail; trail < 0xff; trail++)
        if (trail < 0x7f || trail > 0xa0) bytes.push(lead, trail);
    return new TextDecoder(encoding).decode(Uint8Array.from(bytes));
  };
  commonHan ??= new Set(
    level('gbk', 0xb0, 0xd7, 0xa1) + level('big5', 0xa4, 0xc6, 0x40) + level('euc-jp', 0xb0, 0xcf, 0xa1),
  );
  return commonHan.has(character);
}

/** Controls, private and unassigned characters; and runs of what a font's glyph numbers give as ASCII or Latin-1. */
const ODD = /[\p{Cc}\p{Co}\p{Cn}\ufffd]|[!"#$%&'*+;<=>?@\\^`]{2,}|[\xa1-\xff]{3,}/gu;
const CJK = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}';
const OTHER_ALPHABETS = new RegExp(`[^\\P{L}\\p{sc=Latin}\\p{sc=Common}${CJK}]`, 'gu');

const matches = (text: string, pattern: RegExp): string[] => text.match(pattern) ?? [];

/** What GBK has at 0xA0 followed by each Latin letter with its high bit set: 犃 for A, 犪 for a. */
const FOUNDER_LATIN = new Map(
  [...'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'].map((letter) => {
    const code = letter.charCodeAt(0);
    const han = new TextDecoder('gbk').decode(Uint8Array.of(0xa0, 0x80 + code));
    // Full-width, like the digits beside them.
    return [han, String.fromCharCode(0xfee0 + code)];
  }),
);
const FOUNDER_LETTER = new RegExp(`[${[...FOUNDER_LATIN.keys()].join('')}]`, 'g');
const FOUNDER_WORD = new RegExp(`(${FOUNDER_LETTER.source})(?!\\1)${FOUNDER_LETTER.source}`);

/**
 * Founder's typesetter, which sets China's national standards, stores its bold and italic Latin letters as rare Han
 * characters: GB/T comes out as 犌犅／犜. Two different ones never stand together in Chinese.
 */
export const withLatin = (page: string): string =>
  FOUNDER_WORD.test(page) ? page.replace(FOUNDER_LETTER, (han) => FOUNDER_LATIN.get(han)!) : page;

export function isGarbled(page: string): boolean {
  // Rules and dotted leaders repeat one character.
  const text = page
    .slice(0, SAMPLE_CHARACTERS)
    .replace(/\s+/g, '')
    .replace(/(.)\1{2,}/gu, '$1');
  if (text.length < MIN_CHARACTERS) return false;
  if (matches(text, ODD).join('').length > 0.3 * text.length) return true;

  const han = matches(text, /\p{sc=Han}/gu).map((character) => character.normalize('NFKC'));
  if (han.length > text.length / 3 && han.filter(isCommonHan).length < 0.6 * han.length) return true;

  // Founder's typesetter numbers a page's Han characters from "!" on. What is left is Chinese punctuation with no Chinese.
  const wide = matches(text, /[\u3001-\u3011\uff01-\uff5e]/g).length;
  // These are the first signs of ASCII, and those past its end that no formula has.
  const signs = matches(text, /(?![°±²³·×÷])[!"#$%&'@\x80-\xff]/g);
  const isSigns = signs.length > 0.03 * text.length && new Set(signs).size >= 6;
  if (isSigns && wide > 0.05 * text.length && han.length < wide / 5) return true;

  // Glyph numbers taken for Unicode fall all over it, whereas an alphabet keeps to a block or two of 256.
  const others = matches(text, OTHER_ALPHABETS);
  const blocks = new Set(others.map((character) => character.codePointAt(0)! >> 8));
  if (others.length > text.length / 5 && blocks.size > 4) return true;

  // Shifted Latin letters lose their vowels, which make up two fifths of real words.
  const latin = matches(text, /[a-z]/gi).length;
  return latin >= 100 && latin > 0.7 * text.length && matches(text, /[aeiouy]/gi).length < 0.22 * latin;
}
