// Dates and numbers have many spellings. Each is indexed under a key too, which is the same for all of them.
import { dateNumber, HAN_NUMBER, MONTH_NAMES } from '../../../shared/classes/date-folders';
import { amountsIn } from '../fields/amount-mentions';
import { mentionsIn } from '../fields/date-mentions';

export interface Value {
  start: number;
  end: number;
  /** What it is or, if it is ambiguous, may be. */
  keys: string[];
  /** What a date lies within, and is also found by: its month, its year, and its day of any year. */
  wider?: string[];
  /** So common that it tells little away from the words beside it, as a year or a small number does. */
  isCommon: boolean;
}

interface PartialDate {
  year?: number;
  month?: number;
  day?: number;
}

/** Folding leaves this sign in no text, so a key is never taken for a word. */
const MARK = '§';
const dateKey = ({ year, month, day }: PartialDate): string =>
  `${MARK}${year ?? ''}y${month ?? ''}m${day ?? ''}`;

/** A table of figures costs half a second a megabyte. Further on, dates and numbers are found only as they are written. */
const MAX_CHARACTERS = 200_000;

/** Full-width digits and signs as ASCII, and any space as a plain one. Each character keeps its place. */
const narrowed = (text: string): string =>
  text
    .slice(0, MAX_CHARACTERS)
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\u00a0\u2009\u202f\u3000]/g, ' ')
    .replaceAll('￥', '¥');

const MONTH_NAME = MONTH_NAMES.flatMap((name) => [name, name.slice(0, 3)]).join('|');
const DAY = '([0-3]?\\d)(?:st|nd|rd|th)?';
/** 3月, 3月5日, March 5 or 5 March. Each has a group for its month and one for its day. */
const WITHOUT_YEAR = new RegExp(
  `(?<![\\d十])(\\d\\d?|${HAN_NUMBER})月(?:(\\d\\d?|${HAN_NUMBER})[日号]|份)?|\\b(${MONTH_NAME})\\.? ${DAY}\\b|\\b${DAY} (${MONTH_NAME})\\b`,
  'gi',
);

function dateValue(start: number, end: number, readings: PartialDate[]): Value {
  return {
    start,
    end,
    keys: readings.map(dateKey),
    wider: readings
      .flatMap(({ year, month, day }) => [{ year }, { month }, { year, month }, { month, day }])
      .map(dateKey),
    isCommon: Object.values(readings[0]!).filter(Boolean).length < 2,
  };
}

function datesIn(text: string, isName: boolean): Value[] {
  const dates = mentionsIn(text, isName, Infinity).flatMap(({ start, end, year, month, day, isPrecise }) => {
    const spelled = text.slice(start, end);
    // A quarter or a document's number says more than its year, and is no spelling of that.
    if (!isPrecise) return /^.{4}( ?年)?$/.test(spelled) ? dateValue(start, end, [{ year }]) : [];
    if (month) return dateValue(start, end, [{ year, month, day }]);
    // 03/04/2024 is found as either of the days that it may be.
    const [first, second] = spelled.split(/\D/).map(Number);
    return dateValue(start, end, [
      { year, month: first, day: second },
      { year, month: second, day: first },
    ]);
  });
  const yearless = [...text.matchAll(WITHOUT_YEAR)].map((match) => {
    const [month, day] = [match[1] ?? match[3] ?? match[6]!, match[2] ?? match[4] ?? match[5]];
    const date = { month: dateNumber(month), day: day ? dateNumber(day) : undefined };
    return dateValue(match.index, match.index + match[0].length, [date]);
  });
  return [...dates, ...outside(dates, yearless)];
}

/** Those that overlap none of the `taken`. Both lists are in the order of the text. */
function outside<T extends { start: number; end: number }>(taken: Value[], others: T[]): T[] {
  let next = 0;
  return others.filter(({ start, end }) => {
    while (next < taken.length && taken[next]!.end <= start) next++;
    return end <= (taken[next]?.start ?? Infinity);
  });
}

const [EVERYDAY, CAPITAL] = ['〇一二两三四五六七八九十百千', '零壹贰贰叁肆伍陆柒捌玖拾佰仟'];
/** Sums in everyday numerals, 一万二千八百元, are read as the capitals of a bill are. */
const capitalised = (text: string): string =>
  text.replace(/(?<![\d.])[零〇一二两三四五六七八九十百千万亿]{2,20}(?=元)/g, (run) =>
    run.replace(/./g, (numeral) => CAPITAL[EVERYDAY.indexOf(numeral)] ?? numeral),
  );

const NUMERAL = '\\d零壹贰叁肆伍陆柒捌玖拾';
/** A number with its unit, and the sign before it. Most of a text is far from any, and need not be parsed. */
const NUMBER = new RegExp(
  `[${NUMERAL}][${NUMERAL},.'佰仟万亿元圆角分整]{0,80}(?:(?: \\d{3}){1,4}[.,]\\d\\d)?(?: ?[万亿元€]+| ?[mb]illion)?`,
  'g',
);
const SIGN_BEFORE = /(?:[\p{Sc}a-zA-Z]{1,4} ?|人民币)$/u;

function numbersIn(text: string): Value[] {
  return [...capitalised(text).matchAll(NUMBER)].flatMap(({ 0: number, index: at }) => {
    const sign = SIGN_BEFORE.exec(text.slice(Math.max(0, at - 5), at))?.[0] ?? '';
    const [stretch, index] = [sign + number, at - sign.length];
    const found = /^[1-9]\d*$/.test(stretch)
      ? [{ start: 0, end: stretch.length, cents: 100 * Number(stretch), isMoney: false }]
      : amountsIn(stretch);
    return found.flatMap(({ start, end, cents, isMoney }) => {
      const isYear = !isMoney && /^(19|20)\d\d$/.test(stretch.slice(start, end));
      // Digits that go on from a letter are a code, such as A4.
      if (!Number.isSafeInteger(cents) || /[a-z]/i.test(stretch[start - 1] ?? '')) return [];
      return {
        start: index + start,
        end: index + end,
        keys: [`${MARK}n${cents}`],
        isCommon: isYear || cents < 100_000,
      };
    });
  });
}

const DIGIT = '[一二两三四五六七八九壹贰叁肆伍陆柒捌玖]';
const UNIT = '[十百千万亿拾佰仟]';
/** It starts with a digit or ten, unlike 万一 and 千万, and no word goes on from it, as in 十万火急. */
const SPOKEN_SUM = new RegExp(
  `(?<![\\d第零几数]|${DIGIT}|${UNIT})((?:${DIGIT}|(?=[十拾]))${UNIT}{1,3}(?:零?${DIGIT}${UNIT}{1,3}){0,7}(?:零?${DIGIT})?)(?:块钱?)?(?=的|\\P{sc=Han}|$)`,
  'gu',
);
/** A last digit with no unit has the next one down: 两万三 is 两万三千. */
const NEXT_UNIT: Record<string, string> = { 百: '十', 千: '百', 万: '千', 亿: '千万' };
const MONTH_ALONE = new RegExp(`(?<![\\w-])(?:${MONTH_NAMES.join('|')})(?![\\w-])`, 'gi');

/** What only a query is taken to mean as a value: a sum with no 元, and a month's name alone. Each may be a word too. */
export function spokenValuesIn(typed: string): Value[] {
  const sums = [...typed.matchAll(SPOKEN_SUM)].flatMap(({ 0: spelled, 1: sum = '', index: start }) => {
    if (!/[百千万亿佰仟]/.test(sum)) return [];
    const unit = new RegExp(`${DIGIT}$`).test(sum) ? (NEXT_UNIT[sum.at(-2)!] ?? '') : '';
    return numbersIn(`${sum}${unit}元`).map((value) => ({ ...value, start, end: start + spelled.length }));
  });
  const months = [...typed.matchAll(MONTH_ALONE)]
    // In lower case it is the verb.
    .filter(([name]) => name !== 'may')
    .map(({ 0: name, index }) => dateValue(index, index + name.length, [{ month: dateNumber(name) }]));
  return [...sums, ...months];
}

const byStart = (a: Value, b: Value): number => a.start - b.start;

/** In the order of the text, and not overlapping. A name or a query may spell a date more briefly: 2024-3 or 202403. */
export function valuesIn(raw: string, isBrief = false): Value[] {
  const text = narrowed(raw);
  const dates = datesIn(text, isBrief).sort(byStart);
  const numbers = numbersIn(text);
  // Digits alone, as 2024 or 202403, may as well be a number.
  const plain = new Map(
    dates.filter(({ start, end }) => /^\d+$/.test(text.slice(start, end))).map((date) => [date.start, date]),
  );
  for (const { start, keys } of numbers) plain.get(start)?.keys.push(...keys);
  return [...dates, ...outside(dates, numbers)].sort(byStart);
}

/** The fewest digits that are looked for inside a long number. */
export const PART_DIGITS = 4;
const LONG_DIGITS = 8;
/** Digits as they are grouped in the number of a telephone, a card or an account, or else one run of them. */
const GROUPED = /\d{3,4}(?: \d{4}){2,4}(?: \d{1,3})?(?!\d)|\d+(?:-\d+)*/g;

export interface Digits {
  start: number;
  end: number;
  digits: string;
}

/** Every run of enough digits to be part of a long number. */
export function digitsIn(raw: string): Digits[] {
  return [...narrowed(raw).matchAll(GROUPED)].flatMap(({ 0: spelled, index: start }) => {
    const digits = spelled.replace(/\D/g, '');
    const isDate = /^(19|20)\d\d-(\d\d?(-\d\d?)?|(19|20)\d\d)$/.test(spelled);
    return digits.length < PART_DIGITS || isDate ? [] : { start, end: start + spelled.length, digits };
  });
}

/** Numbers that people remember a part of: the long ones that are no sums, and those in a code such as HT24001. */
export const longNumbersIn = (text: string): Digits[] =>
  digitsIn(text).filter(
    ({ start, end, digits }) =>
      /[a-zａ-ｚ]/i.test((text[start - 1] ?? '') + (text[end] ?? '')) ||
      (digits.length >= LONG_DIGITS && !/^(元|\.\d\d(?!\d))/.test(text.slice(end, end + 4))),
  );

/** Every four digits in turn. A part of a number is then a phrase among those of the whole. */
export const partTokens = (digits: string): string =>
  Array.from(
    { length: digits.length - PART_DIGITS + 1 },
    (_, i) => MARK + digits.slice(i, i + PART_DIGITS),
  ).join(' ');

export const foundBy = ({ keys, wider = [] }: Value): string[] => [...keys, ...wider];

/** What the index holds of a text besides its words. */
export function valueTokens(text: string, isName = false): string {
  const keys = new Set(valuesIn(text, isName).flatMap(foundBy));
  const numbers = new Set(longNumbersIn(text).map(({ digits }) => digits));
  return [[...keys].join(' '), ...[...numbers].map(partTokens)].join(' · ');
}
