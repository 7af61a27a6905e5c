// What filing takes from a document's text: its date for the layout, and its title and number for the register.
import { sentTime } from '../../../readers/sent-time';
import type { Particulars } from '../../../store/files/journal-format';
import { sketchOf } from '../../../text/sketch';
import { NUMBER_PATTERN, type FoundDate } from './date-mentions';
import { dateInName, dateInText, dayOf, headAndTail, type WrittenDate } from './dates';

export interface Facts {
  date?: WrittenDate;
  particulars?: Particulars;
  sketch?: string;
}

/** The title and the number stand among the first lines. */
const HEAD_LINES = 12;
/** A long official title is often broken after the issuer's name, so more than the first line is tried. */
const TITLE_LINES = 3;
const MAX_TITLE_LENGTH = 80;

/** An issuer's short name, a year in brackets and a serial, alone on a line. In a sentence it cites another document. */
const OWN_NUMBER = new RegExp(
  `^(?:(?:发文字号|文号):? ?)?([\\p{Script=Han}A-Z]{0,14} ?${NUMBER_PATTERN})\\s*(?:签发人.*)?$`,
  'u',
);
/** Above an official document's title: the letterhead, the copy's serial, and how secret or urgent it is. */
const LETTERHEAD =
  /^(?!.*关于).*文件$|^[\d\W]*$(?<!\p{L}.*)|^(?:绝密|机密|秘密|内部|特急|加急|急件|附件).{0,6}$|^签发人/u;
const OFFICIAL_TITLE = /^(?!.*[。,;]).*关于.+的.{1,6}$/;

const isoDate = ({ year, month, day }: FoundDate): string =>
  [year, month, day].flatMap((part) => (part ? String(part).padStart(2, '0') : [])).join('-');

/** For a document whose text has no date. A year or month alone in a name may be what it is about. */
export function wholeDateInName(name: string): string | undefined {
  const date = dateInName(name);
  return date?.day ? isoDate(date) : undefined;
}

/** Adds a mail's date, which is read from its file because its text, which models see, has no headers. */
export async function withSentDate(facts: Facts, path: string): Promise<Facts> {
  const sent = await sentTime(path);
  if (!sent) return facts;
  const date: WrittenDate = { ...dayOf(sent), kind: 'sent', years: [] };
  return { ...facts, date, particulars: { ...facts.particulars, date: isoDate(date) } };
}

export function factsIn(text: string): Facts {
  const lines: string[] = [];
  for (const [line] of headAndTail(text).matchAll(/\S[^\n]*/g))
    if (lines.push(line.trim()) === HEAD_LINES) break;
  const fold = (line = ''): string => line.slice(0, 2 * MAX_TITLE_LENGTH).normalize('NFKC');
  const numberAt = lines.findIndex((line) => line.includes('号') && OWN_NUMBER.test(fold(line)));
  const number = OWN_NUMBER.exec(fold(lines[numberAt]))?.[1]
    ?.replace(/[[(【](\d+)[\])】]/, '〔$1〕')
    .replaceAll(' ', '');

  const candidates: number[] = [];
  for (let i = 0; i < lines.length && candidates.length < TITLE_LINES; i++)
    if (i !== numberAt && !LETTERHEAD.test(fold(lines[i]))) candidates.push(i);
  const titleAt = candidates.find((i) => OFFICIAL_TITLE.test(fold(lines[i]))) ?? candidates[0];
  const line = lines[titleAt ?? -1]?.replace(/^#+ |^(?:标题|主题|subject|title)[:：] ?/i, '');
  // A sentence, or a row of cells, is no title.
  const title = line && line.length <= MAX_TITLE_LENGTH && !/[。\t]|[:：]$/.test(line) ? line : undefined;

  const date = dateInText(text);
  return { date, particulars: { title, number, date: date && isoDate(date) }, sketch: sketchOf(text) };
}
