// Finds the dates that a name or text mentions. IDs, amounts and counters are no dates.
import { dateNumber, HAN_NUMBER, HAN_YEAR, MONTH_NAMES } from '../../../shared/classes/date-folders';
import type { FilingDate } from '../../../shared/filing';

export type FoundDate = Omit<FilingDate, 'source'>;

export interface Mention extends FoundDate {
  start: number;
  end: number;
  /** The year of a document number, such as 〔2024〕12号. */
  isNumber: boolean;
  /** It has a month, even if that cannot be told from its day, as in 03/04/2024. */
  isPrecise: boolean;
  /** Four digits and nothing else, which may as well be a quantity, a version or a room. */
  isBare: boolean;
}

/** The earliest year that four bare digits are taken for. */
const FIRST_BARE_YEAR = 1980;

const YEAR = '(?<year>(?:19|20)\\d\\d)';
const ANY_YEAR = `(?<year>(?:19|20)\\d\\d|${HAN_YEAR})`;
const MONTH = '(?<month>1[0-2]|0?[1-9])';
const DAY = '(?<day>[12]\\d|3[01]|0?[1-9])';
const [TWO_DIGIT_MONTH, TWO_DIGIT_DAY] = ['(?<month>0[1-9]|1[0-2])', '(?<day>0[1-9]|[12]\\d|3[01])'];
const MONTH_NAME = `(?<![a-z])(?<month>${MONTH_NAMES.flatMap((name) => [name, name.slice(0, 3)]).join('|')}|Sept)\\.?`;
/** As scanners, cameras and downloads stamp a name: 0930 or 093000. */
const TIME = '(?:[01]\\d|2[0-3])(?:[0-5]\\d){1,2}';
const ORDINAL_DAY = `${DAY}(?:st|nd|rd|th)?`;

/** The bracketed year and the serial of an official document's number. */
export const NUMBER_PATTERN = `[〔\\[(【]${YEAR}[〕\\])】] ?第? ?\\d+ ?号`;

interface Spelling {
  pattern: RegExp;
  /** Nothing but digits and separators, so that what stands around it must be checked. */
  isDigits?: boolean;
  /** In a text these would more often be amounts or codes. */
  onlyInNames?: boolean;
}

const pattern = (text: string): RegExp => new RegExp(`(?<!\\d)${text}`, 'gi');
const digits = (text: string, onlyInNames = false): Spelling => ({
  pattern: pattern(`${text}(?!\\d)`),
  isDigits: true,
  onlyInNames,
});

const NUMBER = pattern(NUMBER_PATTERN);
const BARE_YEAR = digits(YEAR, true);

/** The fullest first: where two overlap, the earlier one stands. */
const SPELLINGS: Spelling[] = [
  { pattern: NUMBER },
  {
    pattern: pattern(
      `${ANY_YEAR} ?(?:年|财年)(?: ?(?<month>\\d\\d?|${HAN_NUMBER}) ?月(?: ?(?<day>\\d\\d?|${HAN_NUMBER}) ?[日号])?)?`,
    ),
  },
  { pattern: pattern(`${ORDINAL_DAY}[ _-](?:(?:day )?of )?${MONTH_NAME},?[ _-]${YEAR}(?!\\d)`) },
  { pattern: pattern(`${MONTH_NAME}[ _-](?:${ORDINAL_DAY},?[ _-])?${YEAR}(?!\\d)`) },
  { pattern: pattern(`(?<![a-z])(?:FY|Q[1-4])[ _-]?${YEAR}(?!\\d)`) },
  { pattern: pattern(`${YEAR}[ _-]?(?:Q[1-4](?![\\da-z])|第?[一二三四]季度|[上下]半年|(?:-20\\d\\d)?学年)`) },
  digits(`${YEAR}(?<separator>[-/._])${MONTH}\\k<separator>${DAY}`),
  digits(`(?<first>\\d\\d?)(?<separator>[-/.])(?<second>\\d\\d?)\\k<separator>${YEAR}`),
  digits(`${YEAR}${TWO_DIGIT_MONTH}${TWO_DIGIT_DAY}${TIME}`, true),
  digits(`${YEAR}${TWO_DIGIT_MONTH}${TWO_DIGIT_DAY}`),
  digits(`${YEAR}[-/]${TWO_DIGIT_MONTH}`),
  digits(`${YEAR}[-._]${MONTH}`, true),
  digits(`${YEAR}${TWO_DIGIT_MONTH}`, true),
  BARE_YEAR,
];

/** Before digits that are a code or a sum. */
const CODE_BEFORE =
  /(?:(?<!\d)号|[码#¥$€£第]|电话|手机|传真|分机|邮编|房间|金额|合计|总计|共计?|价款?|人民币|(?<![a-z])(?:no|id|ref|tel|sn|rmb|cny|usd|iso|number))[ .:为是_-]*$/i;
/** A prefix in capitals makes a code (HT-20240301), unless it is a camera's. */
const PREFIX_BEFORE = /(?<![A-Za-z])(?!IMG|VID|PXL|SCAN)(?:[A-Z]{1,5}[-/]?|[a-z]{1,3})$/;
/** After these, a short number counts scans or pictures, or is a room, a model or a version. */
const COUNTER_BEFORE =
  /(?:扫描件?|图片?|照片|文档|文件|附件|scan|img|image|photo|pic|dscn?|doc|file|(?<![a-z])(?:room|suite|flight|model|windows|server|office|excel|word|wps|autocad))[ _(-]*$/i;
/** Units and rooms. Some of them also start a word that follows a year: 2024个人总结, 2024台账. */
const UNIT_AFTER = new RegExp(
  `^(?:[.,]\\d|[ _-]?(?:${[
    ...['[万亿号室%件吨米张辆册箱瓶亩字]', '[美欧港日]元|公斤|公里|平方|平米|会议室|房间|教室'],
    ...[
      '元(?![旦月宵])',
      '个(?![人税体案])',
      '台(?![账帐历风湾州])',
      '套(?!餐)',
      '份(?!额)',
      '名(?![单册录])',
    ],
    ...[
      '人(?![事员才力大民口社工物寿保均文])',
      '(?:yuan|rmb|usd|cny|dollars|units|pcs|pieces|copies|words|kg)(?![a-z])',
    ],
  ].join('|')}))`,
  'i',
);
/** More digits after a dash make a code (2024-03-0017), unless they are a period's end, a time or a copy's number. */
const SERIAL_AFTER = /^[-/](?!(?:19|20)\d\d|\d{6}(?!\d)|\d\d?(?!\d))\d|^[a-su-z]\d/i;

/** Whether digits carry on from those before them, as in 010-20240301 or 1,2024. */
function continuesNumber(before: string, spelled: string): boolean {
  const joint = /\d([.,/-])$/.exec(before)?.[1];
  const separator = /^\d+(\D)\d+\1\d+$/.exec(spelled)?.[1];
  // A whole date stands out from a number by its own separators (55207314/14.08.2024), or follows a short serial.
  const standsOut = separator ? separator !== joint : false;
  return Boolean(joint) && !standsOut && !(/^\d\d?[.-]$/.test(before) && spelled.length >= 8);
}

function isCodeOrAmount(text: string, { start, end, day, isPrecise }: Mention): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 12), start), text.slice(end, end + 12)];
  // No quantity is written like 2024-03-01, so what follows a whole date is a word, even if it starts like a unit.
  const mayBeQuantity = !isPrecise || /^(?:[.,]\d| ?[元万亿号%])/.test(after);
  return (
    CODE_BEFORE.test(before) ||
    continuesNumber(before, text.slice(start, end)) ||
    PREFIX_BEFORE.test(before) ||
    (!day && COUNTER_BEFORE.test(before)) ||
    (mayBeQuantity && UNIT_AFTER.test(after)) ||
    SERIAL_AFTER.test(after)
  );
}

function dateIn({
  year,
  month,
  day,
  first,
  second,
}: Record<string, string | undefined>): FoundDate | undefined {
  const date: FoundDate = { year: dateNumber(year!) };
  if (month) date.month = dateNumber(month);
  if (day) date.day = dateNumber(day);
  if (first && second) {
    // 03/04/2024 is March in one country and April in another, so only its year is known.
    const [low, high] = [Math.min(+first, +second), Math.max(+first, +second)];
    if (high > 12 || low === high) [date.month, date.day] = [low, high];
  }
  const check = new Date(date.year, (date.month ?? 1) - 1, date.day ?? 1);
  return check.getMonth() === (date.month ?? 1) - 1 ? date : undefined;
}

/** Every spelling has a year, and lies within so many characters of it. */
const [YEARS, REACH] = [new RegExp(ANY_YEAR, 'g'), 24];

/** The stretches of a text that may hold a date. Most of a text is far from any year, and need not be searched. */
function stretchesIn(text: string): { from: number; to: number }[] {
  const stretches: { from: number; to: number }[] = [];
  for (const { index } of text.matchAll(YEARS)) {
    const [from, to, last] = [Math.max(0, index - REACH), index + 4 + REACH, stretches.at(-1)];
    if (last && from <= last.to) last.to = to;
    else stretches.push({ from, to });
  }
  return stretches;
}

/** In the order of the text. A year after the next is a plan's, not a document's. */
export function mentionsIn(
  text: string,
  isName: boolean,
  lastYear = new Date().getFullYear() + 1,
): Mention[] {
  const mentions: Mention[] = [];
  for (const { from, to } of stretchesIn(text)) {
    const stretch = text.slice(from, to);
    const taken = new Uint8Array(stretch.length);
    for (const { pattern, isDigits, onlyInNames } of SPELLINGS) {
      if (onlyInNames && !isName) continue;
      for (let match; (match = pattern.exec(stretch));) {
        const [start, end] = [match.index, match.index + match[0].length];
        if (taken.subarray(start, end).includes(1)) continue;
        taken.fill(1, start, end);
        const date = dateIn(match.groups!);
        if (!date || date.year > lastYear || (onlyInNames && date.year < FIRST_BARE_YEAR)) continue;
        const mention = {
          ...{ start: from + start, end: from + end, ...date },
          isNumber: pattern === NUMBER,
          isPrecise: Boolean(date.month ?? match.groups!.first),
          isBare: pattern === BARE_YEAR.pattern,
        };
        if (!isDigits || !isCodeOrAmount(text, mention)) mentions.push(mention);
      }
    }
  }
  return mentions.sort((a, b) => a.start - b.start);
}
