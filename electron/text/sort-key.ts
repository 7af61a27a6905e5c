import { foldForSearch, foldName, SYMBOLS } from './searching/tokens';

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
  return foldName(name)
    .replace(NOT_SORTED, ' ')
    .replace(/\d+/g, (digits) => String.fromCharCode(0x21 + Math.min(digits.length, 40)) + digits)
    .replace(/[\u4e00-\u9fa5]/g, (han) =>
      String.fromCharCode((pinyinRanks ??= rankByPinyin())[han.charCodeAt(0)]!),
    );
}
