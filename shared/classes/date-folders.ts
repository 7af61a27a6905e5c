// Folders that are named for a year, quarter, month or day. They say when a document is from, never what it is.
import { nameKey } from '../names';

/** A date, known as far as its parts go. */
export interface DateParts {
  year?: number;
  quarter?: number;
  month?: number;
  day?: number;
}

export interface DateFolder {
  parts: DateParts;
  /** How it is spelled: 2024年度 gives `{year}年度`, and 3月 gives `{month:1}月`. */
  template: string;
  /** The first and last year of a folder that holds several, such as 2022年及以前. */
  span?: [number, number];
}

const HAN_DIGITS = '〇一二三四五六七八九';
export const MONTH_NAMES = [
  ...['January', 'February', 'March', 'April', 'May', 'June'],
  ...['July', 'August', 'September', 'October', 'November', 'December'],
];

/** Patterns for the numbers in a date. The zero of 二〇二四 is typed in many ways. */
export const HAN_YEAR = '(?:一九|二[〇○零O0])[〇○零O0一二三四五六七八九]{2}';
export const HAN_NUMBER = '(?:[二三]?十[一二三四五六七八九]?|[一二三四五六七八九])';

/** Reads 03, 二〇二四, 二十一 or March. */
export function dateNumber(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  if (/^[a-z]{3}/i.test(text))
    return 1 + MONTH_NAMES.findIndex((name) => name.toLowerCase().startsWith(text.toLowerCase()));
  const digits = text.replace(/^十/, '一十').replace(/十$/, '〇').replace('十', '');
  return Number([...digits].map((digit) => Math.max(0, HAN_DIGITS.indexOf(digit))).join(''));
}

const hanDigits = (n: number): string => [...String(n)].map((digit) => HAN_DIGITS[Number(digit)]).join('');
const hanMonth = (n: number): string => (n < 10 ? hanDigits(n) : `十${n > 10 ? hanDigits(n - 10) : ''}`);
const padded = (n: number): string => String(n).padStart(2, '0');

/** What may stand in braces in a template, and how each writes its part of a date. */
const PLACEHOLDERS: Record<string, (n: number) => string> = {
  year: String,
  'year:zh': hanDigits,
  quarter: String,
  'quarter:zh': hanDigits,
  month: padded,
  'month:1': String,
  'month:zh': hanMonth,
  'month:en': (n) => MONTH_NAMES[n - 1]!,
  day: padded,
  'day:1': String,
};

export const isDatePlaceholder = (name: string): boolean => Object.hasOwn(PLACEHOLDERS, name);

/** The parts of a date that a template names. */
export const partsIn = (template: string): (keyof DateParts)[] =>
  (['year', 'quarter', 'month', 'day'] as const).filter((part) => template.includes(`{${part}`));

export const partOf = (date: DateParts, part: keyof DateParts): number | undefined =>
  date[part] ?? (part === 'quarter' && date.month ? Math.ceil(date.month / 3) : undefined);

/** The folder's name for a date. Undefined if the date lacks a part that the template needs. */
export function spellDate(template: string, date: DateParts): string | undefined {
  if (partsIn(template).some((part) => !partOf(date, part))) return undefined;
  return template.replace(/\{((\w+)(?::\w+)?)\}/g, (_, name: string, part: keyof DateParts) =>
    PLACEHOLDERS[name]!(partOf(date, part)!),
  );
}

const YEAR = `(?<year>(?:19|20)\\d\\d|${HAN_YEAR})`;
const MONTH = `(?<month>0?[1-9]|1[0-2]|十[一二]?|[一二三四五六七八九])`;
const MONTH_NAME = `(?<month>${MONTH_NAMES.flatMap((name) => [name, name.slice(0, 3)]).join('|')})`;
const DAY = '(?<day>0?[1-9]|[12]\\d|3[01])';
const QUARTER = '(?:Q(?=\\d)|第?(?=.季度))(?<quarter>[1-4一二三四])(?:季度)?';

const whole = (...patterns: string[]): RegExp[] => patterns.map((text) => new RegExp(`^${text}$`, 'di'));

const ANYWHERE = whole(
  `(?:FY ?)?${YEAR} ?(?:年度?|财年)?`,
  `${YEAR}[-._ 年]?${QUARTER}`,
  `${YEAR}年${MONTH}月(?:份|${DAY}日)?`,
  `${YEAR}[-._ ]${MONTH}(?:[-._ ]${DAY})?`,
  `${YEAR}(?<month>0[1-9]|1[0-2])(?<day>0[1-9]|[12]\\d|3[01])?`,
  `${MONTH_NAME} ${YEAR}`,
  `${MONTH}月(?:份|${DAY}日)?`,
);
/** Elsewhere 03 may be a numbered class, May a person, and Q1 a product. */
const UNDER_YEAR = whole(MONTH, MONTH_NAME, QUARTER);
const UNDER_MONTH = whole(`${DAY}日?`);

const ANY_YEAR = `(?:(?:19|20)\\d\\d|${HAN_YEAR})`;
const SPANS = whole(
  `(?<to>${ANY_YEAR}) ?(?:年度?)?(?:\\(?[及含]?[以之]?前\\)?|(?:and|or|&) (?:earlier|before|older))`,
  `(?:before|until|up to|pre)[- ]?(?<to>${ANY_YEAR})`,
  `(?<from>${ANY_YEAR}) ?(?:年度?)?(?:及?[以之]后|至今|以来|onwards?|and later)`,
  `(?<from>${ANY_YEAR})年? ?(?:[-–—~至到]|to) ?(?<to>${ANY_YEAR})(?:年度?)?`,
);

function spanFolder(text: string): DateFolder | undefined {
  const years = SPANS.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  if (!years) return undefined;
  const [from, to] = [years.from ? dateNumber(years.from) : 0, years.to ? dateNumber(years.to) : Infinity];
  // 2022年以前 ends with 2021.
  const last = to - Number(/^(before|pre)|(?<![及含][以之]?)前$/i.test(text));
  const template = text.includes('年') ? '{year}年' : '{year}';
  return from < to ? { parts: { year: years.to ? last : from }, template, span: [from, last] } : undefined;
}

function placeholderFor(part: string, text: string, after: string): string {
  if (/^[a-z]{3}/i.test(text)) return '{month:en}';
  if (!/^\d+$/.test(text)) return `{${part}:zh}`;
  // 12 does not show whether 3 would be padded. It usually is, except before 月 or 日.
  const isUnpadded = text.length === 1 || (!text.startsWith('0') && /^[月日]/.test(after));
  return (part === 'month' || part === 'day') && isUnpadded ? `{${part}:1}` : `{${part}}`;
}

/** Reads a folder's name as a date, if it is one. `parent` is the folder that holds it, if that is a date too. */
export function dateFolder(name: string, parent?: DateFolder): DateFolder | undefined {
  const text = name.normalize('NFKC').trim();
  const nested = !parent || parent.parts.day ? [] : parent.parts.month ? UNDER_MONTH : UNDER_YEAR;
  for (const pattern of [...ANYWHERE, ...nested]) {
    const places = pattern.exec(text)?.indices?.groups;
    if (!places) continue;
    const found = Object.entries(places).flatMap(([part, at]) =>
      at ? { part, from: at[0], to: at[1] } : [],
    );
    const parts: DateParts = {};
    let template = text;
    for (const { part, from, to } of found.sort((a, b) => b.from - a.from)) {
      parts[part as keyof DateParts] = dateNumber(text.slice(from, to));
      const placeholder = placeholderFor(part, text.slice(from, to), text.slice(to));
      template = template.slice(0, from) + placeholder + template.slice(to);
    }
    return { parts, template };
  }
  return spanFolder(text);
}

/** In 2023年终总结 the 年 belongs to the words, and 上半年 or 3月 says no more than when. */
const DATED_NAME = new RegExp(
  `^(${ANY_YEAR}(?:年度|年(?![度终初末底])|(?=[-_ ])))([-_ ]*)(?![上下]半年|第?.季度)(\\p{L}.+)$`,
  'u',
);

/** Parts a name such as 2023年会议纪要 into its words and the template for what stands before them. */
export function datedName(name: string): { template: string; words: string } | undefined {
  const [, year, gap, words] = DATED_NAME.exec(name.normalize('NFKC').trim()) ?? [];
  const date = words && !dateFolder(name) && dateFolder(year!);
  return date ? { template: date.template + gap!, words } : undefined;
}

/** Whether the words say only what a folder above has said. */
export const repeats = (words: string, above: string[]): boolean =>
  above.some((name) => nameKey(name).includes(nameKey(words)));

/**
 * What a folder such as 2023年会议纪要 adds to a class's path. That is nothing under 会议纪要; its words alone beside other years
 * of them, or beside 2022年及以前; and otherwise its whole name, as for a single 2024年新员工培训.
 */
export function levelOfDated(name: string, above: string[], siblings: string[]): string | undefined {
  const words = datedName(name)?.words;
  if (!words) return name;
  if (repeats(words, above)) return undefined;
  const isOtherYear = (other: string): boolean =>
    other !== name && (datedName(other)?.words === words || Boolean(dateFolder(other)?.span));
  return siblings.some(isOtherYear) ? words : name;
}

/** For each folder on a path, from the top: the date that it names, or undefined if it is no date. */
export function dateFolders(names: string[]): (DateFolder | undefined)[] {
  let parent: DateFolder | undefined;
  return names.map((name) => (parent = dateFolder(name, parent)));
}

/** For each folder on a path, what it adds to a class's path, as far as the path alone shows. */
export function levelsOfFolders(names: string[]): (string | undefined)[] {
  const dates = dateFolders(names);
  return names.map((name, i) => (dates[i] ? undefined : levelOfDated(name, names.slice(0, i), [])));
}

/** The folders on a path that are no dates: 财务/2024/报销/03月 gives 财务 and 报销. */
export const withoutDates = (names: string[]): string[] =>
  levelsOfFolders(names).flatMap((level) => level ?? []);
