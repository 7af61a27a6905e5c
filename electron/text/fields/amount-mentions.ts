// Finds the numbers in a text that may be sums of money, in digits or in the capital numerals of Chinese bills.
import type { Amount } from '../../../shared/fields';

export interface AmountMention extends Amount {
  start: number;
  end: number;
  /** It is written as money is: with a currency, or with two decimals. */
  isMoney: boolean;
  isCapital: boolean;
}

/** How each currency is written, besides its code. ¥ and 元 come last, since 港币100元 is no sum in yuan. */
const CURRENCIES: Record<string, string> = {
  HKD: 'HK\\$|港[币幣元]',
  TWD: 'NT\\$|新?[台臺][币幣]',
  AUD: 'AU?\\$|澳元',
  CAD: 'CA?\\$|加元',
  SGD: 'SG?\\$|新加坡元',
  NZD: 'NZ\\$',
  USD: 'US\\$|\\$|美[元金]',
  EUR: '€|[欧歐]元|euros?',
  GBP: '£|英[镑鎊]',
  JPY: 'JP¥|日[元圆]|円',
  KRW: '₩|韩元',
  INR: '₹',
  CHF: '瑞士法郎',
  CNY: 'RMB|人民[币幣]|yuan|[¥元圆圓]',
};
const SIGNS = Object.entries(CURRENCIES).map(([code, signs]) => ({
  code,
  pattern: new RegExp(`(?<![a-z])(?:${code}|${signs})(?![a-z])`, 'i'),
}));
const SIGN = `(?:${Object.entries(CURRENCIES).flat().join('|')})(?![a-z])`;

/** The code of the currency that some words name. */
export const currencyIn = (words: string): string | undefined =>
  SIGNS.find(({ pattern }) => pattern.test(words))?.code;

/** 1,234.56, 1.234,56 or 1 234,56. A number that goes on, as a date or a version does, is none. */
const DIGITS = String.raw`(?<![\d.,])(?:(?<comma>(?:\d{1,3}(?:[. ']\d{3})+|\d+),\d\d)|(?<point>(?:\d{1,3}(?:[,']\d{3})+|\d{1,3}(?: \d{3})+(?=\.\d\d)|\d+)(?:\.\d+)?))(?![.,/:-]?\d)`;
const CAPITAL_DIGITS = '零壹贰叁肆伍陆柒捌玖';
const CAPITALS = `(?<capitals>(?=[${CAPITAL_DIGITS}拾])(?:[${CAPITAL_DIGITS}拾佰仟万亿]+[元圆圓](?:零?[${CAPITAL_DIGITS}]角)?|[${CAPITAL_DIGITS}]角)(?:零?[${CAPITAL_DIGITS}]分)?[整正]?)`;
const AMOUNT = new RegExp(
  String.raw`(?<before>(?:[-−]|\(?负数?\)? ?)?(?:(?<![a-z])(?![元圆圓])${SIGN}[ :]{0,2}){0,2}[-−]?)` +
    String.raw`(?:${CAPITALS}|${DIGITS}(?: ?(?<scale>[万亿]|(?:million|billion)\b))?)(?<after> ?${SIGN}(?! ?\d+[.,]\d)[整正]?|(?<=\d) ?元)?`,
  'gi',
);
const SCALES: Record<string, number> = {
  ...{ 分: 0.01, 角: 0.1, 拾: 10, 佰: 100, 仟: 1000 },
  ...{ 万: 1e4, 亿: 1e8, million: 1e6, billion: 1e9 },
};

/** Reads 壹万贰仟捌佰元伍角. 万 and 亿 multiply all that is smaller before them; the other units, only their digit. */
function capitalValue(capitals: string): number {
  let [total, digit] = [0, 0];
  for (const character of capitals) {
    const scale = SCALES[character] ?? 1;
    if (CAPITAL_DIGITS.includes(character)) digit = CAPITAL_DIGITS.indexOf(character);
    else {
      if (scale >= 1e4) total += (total % (scale * 1e4)) * (scale - 1) + digit * scale;
      else total += (digit || Number(character === '拾')) * scale;
      digit = 0;
    }
  }
  return total;
}

/** In the order of the text, which must be in NFKC. */
export function amountsIn(text: string): AmountMention[] {
  return [...text.matchAll(AMOUNT)].flatMap(({ 0: spelled, index: start, groups }) => {
    const { before = '', after = '', capitals, comma, point, scale } = groups!;
    const digits = comma?.replace(/[. ']/g, '').replace(',', '.') ?? point?.replace(/[, ']/g, '') ?? '';
    // 1.234 is a thousand in one country and a unit price in another. A leading zero makes a code.
    if ((!scale && /\.\d{3}/.test(digits)) || /^0\d/.test(digits)) return [];
    const value = capitals
      ? capitalValue(capitals)
      : Number(digits) * (SCALES[scale?.toLowerCase() ?? ''] ?? 1);
    const cents = Math.round(100 * value) * (value && /[-−负]/.test(before) ? -1 : 1);
    if (!Number.isSafeInteger(cents)) return [];
    const currency = currencyIn(`${before} ${after} ${capitals ? '元' : ''}`);
    const isMoney = Boolean(currency) || /\.\d\d$/.test(digits);
    return { start, end: start + spelled.length, cents, currency, isMoney, isCapital: Boolean(capitals) };
  });
}

/** An amount as a person types it, with nothing around it: 12800, ¥12,800.00, 1.28万 or 30 USD. */
export function parseAmount(typed: string): Amount | undefined {
  const text = typed.normalize('NFKC').trim();
  const [found] = amountsIn(text);
  return found?.start === 0 && found.end === text.length
    ? { cents: found.cents, currency: found.currency }
    : undefined;
}
