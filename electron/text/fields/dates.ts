// Chooses the date that a document is from, among those that its name and its text mention.
import type { FilingDate, YearDoubts } from '../../../shared/filing';
import { mentionsIn, type FoundDate, type Mention } from './date-mentions';

/** What a text says of its date. */
export interface WrittenDate extends FoundDate {
  /** The file states it, as a mail's header does; or the text is headed, signed or numbered with it; or it is only mentioned. */
  kind: 'stated' | 'own' | 'mentioned';
  /** Every year that the text mentions. */
  years: number[];
}

/** A long text is searched at its start and its end, where it is headed and signed. */
const [HEAD_CHARACTERS, TAIL_CHARACTERS] = [6000, 2000];

export function headAndTail(text: string): string {
  const isLong = text.length > HEAD_CHARACTERS + TAIL_CHARACTERS;
  return isLong ? `${text.slice(0, HEAD_CHARACTERS)}\n${text.slice(-TAIL_CHARACTERS)}` : text;
}

/** What may stand between a label and its date: punctuation, a note in brackets, or a small word. */
const GAP = String.raw`(?:[\s:.*_|】\]/为是于-]|\([^()]*\)|\b(?:on|in|by|of|is|the|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,))*$`;
const label = (words: string): RegExp => new RegExp(`(?:${words})${GAP}`, 'i');
/** A label that names an event, with or without a word for "date" after it. */
const event = (han: string, english: string): RegExp =>
  label(String.raw`(?:(?:${han})[日期时间年月限至到]*|(?<![a-z])(?:${english}))(?:[ /]?date)?`);

/** Events that may lie decades from the document, and so never date it. */
const DISTANT = event(
  '出 ?生|生日|生于|成立|始建|有效期|失效|过期',
  'birth|birthday|born|d\\.?o\\.?b|founded|established|expir[a-z]+|valid (?:until|till|to|through|thru)',
);
/** Deadlines and the bounds of a period, which date a document only if nothing else does. */
const NEARBY = event(
  '截止|终止|到期|期限|最迟|不晚于|入职|毕业|交货|交付|还款|(?<!截)至|~',
  'due|deadline|payable|delivery|maturity|until|before|no later than|end',
);
const [DISTANT_AFTER, NEARBY_AFTER] = [/^ ?(?:出生|生(?!\p{Script=Han}))/u, /^ ?(?:[之以]?前|止|到期|截止)/u];
/** The writing, signing or issuing of the document itself. */
const OWN = label(
  String.raw`(?:签订|签署|签约|签字|签发|发文|成文|发布|发送|开票|开具|填表|填报|制表|申请|报告|收稿|会议)(?:日 ?期|时间)|签[订署]于|(?<![\u4e00-\u9fff])日 ?期|(?:^|\s\s|\t)(?:时间|date|sent)|\b(?:dated?(?: as)? of issue|signed|issued|(?:invoice|issue|report|statement|document|signing) date)`,
);
/** A contract's word on its own making, around an @ for the date. */
const SIGNED =
  /本(?:合同|协议)[^,。]{0,10}于@[^,。]{0,20}(?:签订|签署|订立)|\bthis [a-z ]+ (?:is )?(?:made|entered into|dated)(?: on| as of)?(?: the)? @/i;
const ANY_DATE = label(String.raw`日 ?期|(?:^|\s\s)dated|\bdate(?: of [a-z]+| \d+(?=/))?`);
const LABEL_CHARACTERS = 40;
/** A sentence that ends in "is due." is no label of the date after it, as "Date of birth." is. */
const SENTENCE_END = /(?:\S+ ){3}[a-z]+\.\s*$/;
/** Two parties may sign on different days. More dates on lines of their own are a list, or a diary. */
const MAX_SIGNING_DAYS = 2;

const lineBefore = (text: string, at: number): string =>
  at ? text.slice(text.lastIndexOf('\n', at - 1) + 1, at) : '';

/** The words before a date on its line. A form may have them on the line above instead, and a table atop the column. */
function labelsOf(text: string, { start }: Mention): string[] {
  const before = lineBefore(text, start);
  const isInTable = before.includes('\t') || /^.*\t/.test(text.slice(start, start + LABEL_CHARACTERS));
  const above =
    isInTable || !before.trim()
      ? text
          .slice(0, start - before.length)
          .trimEnd()
          .split('\n')
      : [];
  const header = above[above.findLastIndex((line) => !line.includes('\t')) + 1];
  const heading = isInTable ? header?.split('\t')[before.split('\t').length - 1] : above.at(-1);
  return [before, heading ?? '']
    .map((words) => words.slice(-LABEL_CHARACTERS))
    .filter((words) => !SENTENCE_END.test(words));
}

function isOfEvent(text: string, mention: Mention, before: RegExp, after: RegExp): boolean {
  return (
    after.test(text.slice(mention.end, mention.end + 4)) ||
    labelsOf(text, mention).some((words) => before.test(words))
  );
}

/** Beside one of these, four digits are the year that a document covers. */
const PERIOD = /总结|预算|决算|年报|年会|台账|annual|budget|tax|accounts|fiscal/i;

/** A whole day says when it was written, and so does a document number. A year alone may be what it is about. */
export function dateInName(whole: string): (FoundDate & { isWeak: boolean }) | undefined {
  // Files that are merely numbered reach 2019.txt too.
  if (/^\d{4}(?:\.[a-z]\w*)?$/i.test(whole)) return undefined;
  const name = whole.normalize('NFKC');
  const mentions = mentionsIn(name, true);
  const firm = mentions.filter(
    (mention) =>
      !(mention.isBare && !PERIOD.test(name)) &&
      !isOfEvent(name, mention, DISTANT, DISTANT_AFTER) &&
      !isOfEvent(name, mention, NEARBY, NEARBY_AFTER),
  );
  const best = firm.find(({ day }) => day) ?? firm.find(({ isNumber }) => isNumber) ?? firm[0] ?? mentions[0];
  return best && { ...plain(best), isWeak: !firm.length };
}

const plain = ({ year, month, day }: FoundDate): FoundDate => ({ year, month, day });

type Test = (mention: Mention) => unknown;
const firstBy = (tests: Test[], mentions: Mention[]): Mention | undefined =>
  tests.reduce<Mention | undefined>((found, test) => found ?? mentions.find(test), undefined);

/** A text mentions many dates, and the tests below rank them. A cited document's number says nothing of this one. */
export function dateInText(whole: string, stated?: string): WrittenDate | undefined {
  if (stated) return { ...partsOf(stated), kind: 'stated', years: [] };
  // A form's digits are often drawn, or recognised, one by one: 2 0 2 4年0 5月.
  const text = headAndTail(whole)
    .normalize('NFKC')
    .trim()
    .replace(/(?<![\d.])(?:\d \d \d \d(?= ?年)|(?<=[年月] ?)\d \d(?= ?[月日]))/g, (digits) =>
      digits.replaceAll(' ', ''),
    );
  const all = mentionsIn(text, false).filter((mention) => !isOfEvent(text, mention, DISTANT, DISTANT_AFTER));
  const mentions = all.filter((mention) => !isOfEvent(text, mention, NEARBY, NEARBY_AFTER));
  const before = ({ start }: Mention): string => lineBefore(text, start);
  const after = ({ end }: Mention): string => /^.{0,40}/.exec(text.slice(end, end + 40))![0];
  const endsLine: Test = (mention) => /^\s*(?:$|印发|签发人)/.test(after(mention));
  const isHeaded = (mention: Mention, words: RegExp): boolean =>
    mention.isPrecise && words.test(before(mention).slice(-LABEL_CHARACTERS));
  const opensText: Test = (mention) =>
    before(mention).length === mention.start && mention.start < 40 && !mention.isNumber;

  // A line of its own, as under a signature. The signer's name may stand before it, but no sentence or other date.
  const standsAlone: Test = (mention) =>
    mention.isPrecise && endsLine(mention) && /^\s*(?:[^,。:;\t]{0,30}(?<![-–—]) )?$/.test(before(mention));
  const isList = new Set(mentions.filter(standsAlone).map(isoDate)).size > MAX_SIGNING_DAYS;

  const own = firstBy(
    [
      (mention) => isHeaded(mention, OWN),
      (mention) =>
        mention.day &&
        !mention.isNumber &&
        SIGNED.test(`${before(mention).slice(-LABEL_CHARACTERS)}@${after(mention)}`),
      (mention) => !isList && standsAlone(mention),
      (mention) => mention.isNumber && endsLine(mention),
      (mention) => isHeaded(mention, ANY_DATE),
      // A title, and not a first sentence or a row of cells.
      (mention) => opensText(mention) && !/[,。;\t】]/.test(before(mention) + after(mention)),
    ],
    mentions,
  );
  const best =
    own ??
    firstBy([opensText, ({ isPrecise }) => isPrecise, ({ isNumber }) => !isNumber], mentions) ??
    all.find(({ isNumber }) => !isNumber);
  if (!best) return undefined;
  // A document number gives no month, but another date of that year may.
  const fuller = best.isNumber && all.findLast(({ year, month }) => year === best.year && month);
  return { ...plain(fuller || best), kind: own ? 'own' : 'mentioned', years: all.map(({ year }) => year) };
}

/** The date that a document is filed by, and any doubt of its year. */
export function dateOfDocument(
  name: string,
  written: WrittenDate | undefined,
  modified: Date,
): { date: FilingDate } & YearDoubts {
  const named = dateInName(name);
  const from = (date: FoundDate, source: FilingDate['source']): FilingDate => ({ ...plain(date), source });
  if (!written) return { date: named ? from(named, 'name') : from(dayOf(modified), 'file') };
  if (!named) {
    const isVague = !written.month || written.years.some((year) => year !== written.year);
    const isGuess = written.kind === 'mentioned' && isVague && written.year !== modified.getFullYear();
    return { date: from(written, 'text'), isYearGuessed: isGuess || undefined };
  }
  // A whole day in a name is often that of a download or a scan.
  const isOtherDay =
    written.kind === 'own' && written.day && named.day && isoDate(named) !== isoDate(written);
  const overrules = written.kind === 'stated' || isOtherDay;
  if (named.year === written.year) {
    if (overrules) return { date: from(written, 'text') };
    const isFuller = !named.day && (!named.month || written.month === named.month);
    return { date: from(isFuller ? written : named, 'name') };
  }
  // Bare digits in the name count as a year if the text uses them as one: 2023工作计划 is then read as 2023年工作计划.
  const isConfirmed = written.years.includes(named.year);
  const isWeak = named.isWeak && !isConfirmed;
  const isFirm = written.kind !== 'mentioned' || (!isConfirmed && written.month !== undefined);
  if (overrules || (isWeak && isFirm)) return { date: from(written, 'text'), otherYear: named.year };
  return { date: from(named, 'name'), otherYear: isFirm || isWeak ? written.year : undefined };
}

/** The date that a text gives itself. A name may make it fuller, as 2024-03-05 does 2024年工作计划. */
export function dateField(name: string, written: WrittenDate | undefined): string | undefined {
  if (!written || written.kind === 'mentioned') return undefined;
  const [own, named] = [isoDate(written), dateInName(name)];
  return named?.day && isoDate(named).startsWith(own) ? isoDate(named) : own;
}

export const isoDate = ({ year, month, day }: FoundDate): string =>
  [year, month, day].flatMap((part) => (part ? String(part).padStart(2, '0') : [])).join('-');

/** A date with nothing around it but a time of day, as it is typed or stands in a cell. 03/04/2024 is in doubt. */
export function parseDate(typed: string): FoundDate | undefined {
  const text = typed
    .normalize('NFKC')
    .replace(/[ T]+\d\d?:\d\d.*$/, '')
    .trim();
  if (/^(?:19|20)\d\d$/.test(text)) return { year: Number(text) };
  const [found] = mentionsIn(text, true);
  const isWhole = found?.start === 0 && found.end === text.length;
  return isWhole && found.isPrecise === Boolean(found.month) ? plain(found) : undefined;
}

export function partsOf(iso: string): FoundDate {
  const [year, month, day] = iso.split('-').map(Number);
  return { year: year!, month, day };
}

export const dayOf = (time: Date): FoundDate => ({
  year: time.getFullYear(),
  month: time.getMonth() + 1,
  day: time.getDate(),
});
