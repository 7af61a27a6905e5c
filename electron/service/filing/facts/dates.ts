// The date that a document is from, as its name, its text or its file says. IDs, amounts and counters are no dates.
import { dateNumber, HAN_NUMBER, HAN_YEAR, MONTH_NAMES } from '../../../../shared/classes/date-folders';
import type { FilingDate } from '../../../../shared/filing';

export type FoundDate = Omit<FilingDate, 'source'>;

interface Mention extends FoundDate {
  start: number;
  end: number;
  /** The year of a document number, such as 〔2024〕12号. */
  isNumber: boolean;
}

/** Four digits with nothing to mark them as a year are one only from here on. */
const FIRST_BARE_YEAR = 1980;
/** A long text is searched at its start and its end, where it is headed and signed. */
const [HEAD_CHARACTERS, TAIL_CHARACTERS] = [6000, 2000];

const YEAR = '(?<year>(?:19|20)\\d\\d)';
const ANY_YEAR = `(?<year>(?:19|20)\\d\\d|${HAN_YEAR})`;
const MONTH = '(?<month>1[0-2]|0?[1-9])';
const DAY = '(?<day>[12]\\d|3[01]|0?[1-9])';
const [TWO_DIGIT_MONTH, TWO_DIGIT_DAY] = ['(?<month>0[1-9]|1[0-2])', '(?<day>0[1-9]|[12]\\d|3[01])'];
const MONTH_NAME = `(?<![a-z])(?<month>${MONTH_NAMES.flatMap((name) => [name, name.slice(0, 3)]).join('|')}|Sept)\\.?`;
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
  { pattern: pattern(`${ORDINAL_DAY}[ _-]${MONTH_NAME},?[ _-]${YEAR}(?!\\d)`) },
  { pattern: pattern(`${MONTH_NAME}[ _-](?:${ORDINAL_DAY},?[ _-])?${YEAR}(?!\\d)`) },
  { pattern: pattern(`(?<![a-z])(?:FY|Q[1-4])[ _-]?${YEAR}(?!\\d)`) },
  { pattern: pattern(`${YEAR}[ _-]?(?:Q[1-4](?![\\da-z])|第?[一二三四]季度|[上下]半年|(?:-20\\d\\d)?学年)`) },
  digits(`${YEAR}(?<separator>[-/._])${MONTH}\\k<separator>${DAY}`),
  digits(`(?<first>\\d\\d?)(?<separator>[-/.])(?<second>\\d\\d?)\\k<separator>${YEAR}`),
  digits(`(?<=(?:IMG|VID|scan|扫描件?|图片|截图)_?)${YEAR}${TWO_DIGIT_MONTH}${TWO_DIGIT_DAY}\\d{6}`, true),
  digits(`${YEAR}${TWO_DIGIT_MONTH}${TWO_DIGIT_DAY}`),
  digits(`${YEAR}[-/]${TWO_DIGIT_MONTH}`),
  digits(`${YEAR}[-._]${MONTH}`, true),
  digits(`${YEAR}${TWO_DIGIT_MONTH}`, true),
  BARE_YEAR,
];

/** Before digits that are a code or a sum. */
const CODE_BEFORE =
  /(?:(?<!\d)号|[码#¥$€£第]|电话|手机|传真|分机|邮编|房间|金额|合计|总计|共计?|价款?|人民币|(?<![a-z])(?:no|id|ref|tel|sn|rmb|cny|usd|iso|number))[ .:为是_-]*$|\d[.,/-]$/i;
/** A prefix in capitals makes a code (HT-20240301), unless it is a camera's. */
const PREFIX_BEFORE = /(?<![A-Za-z])(?!IMG|VID|PXL|SCAN)(?:[A-Z]{1,5}[-/]?|[a-z]{1,3})$/;
/** After these, a short number counts scans or pictures. */
const COUNTER_BEFORE =
  /(?:扫描件?|图片?|照片|文档|文件|附件|scan|img|image|photo|pic|dscn?|doc|file)[ _(-]*$/i;
const UNIT_AFTER =
  /^(?:[.,]\d| ?(?:元(?![旦月宵])|[万亿号室%]|[份个件人台套吨米](?!\p{Script=Han})|[美欧港日]元|yuan|rmb|usd|cny))/iu;
/** More digits after a dash make a code (2024-03-0017), unless they are a period's end, a time or a copy's number. */
const SERIAL_AFTER = /^[-/](?!(?:19|20)\d\d|\d{6}(?!\d)|\d\d?(?!\d))\d|^[a-su-z]\d/i;

function isCodeOrAmount(text: string, { start, end, day }: Mention): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 12), start), text.slice(end, end + 12)];
  // A serial number may lead a name: 01-2024-03-01.
  const isAfterSerial = /^\d\d?[.-]$/.test(before) && day !== undefined;
  return (
    (CODE_BEFORE.test(before) && !isAfterSerial) ||
    PREFIX_BEFORE.test(before) ||
    (!day && COUNTER_BEFORE.test(before)) ||
    UNIT_AFTER.test(after) ||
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
function mentionsIn(text: string, isName: boolean): Mention[] {
  const lastYear = new Date().getFullYear() + 1;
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
        const mention = { start: from + start, end: from + end, isNumber: pattern === NUMBER, ...date };
        if (!isDigits || !isCodeOrAmount(text, mention)) mentions.push(mention);
      }
    }
  }
  return mentions.sort((a, b) => a.start - b.start);
}

const plain = (mention: Mention | undefined): FoundDate | undefined =>
  mention && { year: mention.year, month: mention.month, day: mention.day };

/** A whole day says when it was written, and so does a document number. A year alone may be what it is about. */
export function dateInName(name: string): FoundDate | undefined {
  // Files that are merely numbered reach 2019.txt too.
  if (/^\d{4}(?:\.[a-z]\w*)?$/i.test(name)) return undefined;
  const mentions = mentionsIn(name.normalize('NFKC'), true);
  return plain(mentions.find(({ day }) => day) ?? mentions.find(({ isNumber }) => isNumber) ?? mentions[0]);
}

export function headAndTail(text: string): string {
  const isLong = text.length > HEAD_CHARACTERS + TAIL_CHARACTERS;
  return isLong ? `${text.slice(0, HEAD_CHARACTERS)}\n${text.slice(-TAIL_CHARACTERS)}` : text;
}

const DATE_LABEL =
  /(?:(?<!出生|截止|有效|失效|到期|入职|交货|交付|成立|毕业)日 ?期|(?:签订|签署|发布|发送|会议|填报)时间|(?:^|\s\s)(?:时间|dated?|sent))[ \t:】\]]*(?:[a-z]{3,9}, )?$/i;

/**
 * A text mentions many dates. Its own is, in this order: one headed 日期 or Date; one on a line of its own, as under a
 * signature; the year of its own document number; one in its first line; the first with a month; the first year.
 * The number of a document that it cites says nothing of its own date.
 */
export function dateInText(whole: string): FoundDate | undefined {
  const text = headAndTail(whole).normalize('NFKC').trim();
  const mentions = mentionsIn(text, false);
  const before = ({ start }: Mention): string => text.slice(text.lastIndexOf('\n', start) + 1, start);
  const after = ({ end }: Mention): string => /^.{0,40}/.exec(text.slice(end, end + 40))![0];
  const endsLine = (mention: Mention): boolean => /^\s*(?:$|印发|签发人)/.test(after(mention));
  const tests: ((mention: Mention) => unknown)[] = [
    (mention) => mention.month && DATE_LABEL.test(before(mention).slice(-30)),
    // The signer's name may stand before it, but no sentence.
    (mention) => mention.month && endsLine(mention) && /^\s*(?:[^,。:;\t]{0,30} )?$/.test(before(mention)),
    (mention) => mention.isNumber && endsLine(mention),
    (mention) => before(mention).length === mention.start && mention.start < 40 && !mention.isNumber,
    (mention) => mention.month,
    (mention) => !mention.isNumber,
  ];
  const own = tests.reduce<Mention | undefined>((found, test) => found ?? mentions.find(test), undefined);
  // A document number gives no month, but another date of that year may.
  return plain(
    own?.isNumber ? (mentions.findLast(({ year, month }) => year === own.year && month) ?? own) : own,
  );
}

/**
 * The year is the name's, else the text's, else the file's. Where that names no month, the text may add one of the
 * same year. `inText` is asked only if the name leaves something open.
 */
export function dateOfDocument(
  name: string,
  inText: () => FoundDate | undefined,
  modified: Date,
): FilingDate {
  const named = dateInName(name);
  const written = named?.day ? undefined : inText();
  if (named) {
    const agrees = written?.year === named.year && (!named.month || written.month === named.month);
    return { ...(agrees ? written : named), source: 'name' };
  }
  if (written) return { ...written, source: 'text' };
  return {
    year: modified.getFullYear(),
    month: modified.getMonth() + 1,
    day: modified.getDate(),
    source: 'file',
  };
}
