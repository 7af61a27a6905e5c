// What a file's name says of its being a copy or a version: “报告 v2”, “报告（终稿）”, “报告 - 副本”, “report (1)”.
import { saysNothing } from '../file-names';

export interface Marks {
  /** The name without its marks. The versions of a document share it. */
  key: string;
  /** Its stage, its number and how often it was revised. A later version has a higher rank. */
  rank: [stage: number, number: number, revisions: number];
  /** It has a mark that a browser or a file manager adds, which tells nothing of its age. */
  isCopy: boolean;
}

const word = (words: string): string => `(?<![a-z])(?:${words})`;
const DIGITS = '一二三四五六七八九十';
const MARK = [
  `(?<copy>\\(\\d{1,3}\\)|(?:的?副本|复件|拷贝|${word('copy(?: of)?')})(?: ?\\d{1,2})?)`,
  `(?:${word('v|ver|version|rev')}|版本)[. ]?(?<number>\\d{1,3}(?:\\.\\d{1,3})*)版?`,
  `第(?<ordinal>\\d{1,2}|[${DIGITS}])[版稿]|(?<nth>[${DIGITS}])稿`,
  `(?<draft>初稿|草稿|(?:征求意见|送审|讨论)稿|旧版|${word('draft|old')})`,
  `(?:(?<final>最终[版稿]?|终[版稿]|定稿|正式[版稿]|最新版?|${word('final|latest')})|` +
    `(?<revised>修[改订][版稿后]?|新版|(?<!\\p{L})[改新]|${word('revised|edited|updated')}))(?<count>\\d)?`,
].join('|');
const GAP = '[\\s_.,—-]*';
const AT_END = new RegExp(`${GAP}[([【]?(?:${MARK})[)\\]】]?${GAP}$`, 'u');
/** A name that only begins with a mark's letters, such as 修改意见, has no mark. */
const AT_START = new RegExp(`^[([【]?(?:${MARK})[)\\]】\\s_-]+`, 'u');

/** A part of a version's number has at most three digits, so 1.10 comes after 1.9. */
const valueOf = (number: string): number =>
  DIGITS.indexOf(number) + 1 || number.split('.').reduce((sum, part, i) => sum + Number(part) / 1000 ** i, 0);

export function marksOf(name: string): Marks {
  const [, whole = '', ending = ''] = /^([^]*?)(\.[a-z][a-z\d]{0,4})?$/.exec(
    name.normalize('NFKC').toLowerCase(),
  )!;
  // A name with no number is the first version.
  let [stem, stage, number, revisions, isCopy] = [whole, 0, 1, 0, false];
  for (let mark; (mark = AT_END.exec(stem) ?? AT_START.exec(stem));) {
    stem = stem.slice(0, mark.index) + stem.slice(mark.index + mark[0].length);
    const { copy, draft, final, revised, count = '1', ...numbers } = mark.groups!;
    const given = numbers.number ?? numbers.ordinal ?? numbers.nth;
    if (given) number = valueOf(given);
    if (draft || final) stage = final ? 1 : -1;
    if (final || revised) revisions += Number(count);
    isCopy ||= Boolean(copy);
  }
  return { key: stem.trim() + ending, rank: [stage, number, revisions], isCopy };
}

export interface NamedFile {
  name: string;
  /** Its size and time. */
  stamp: string | null;
}

/** Negative if the first names a later version, and 0 if the names do not say. */
export const byRank = (a: Marks, b: Marks): number =>
  b.rank.map((part, i) => part - a.rank[i]!).find(Boolean) ?? 0;

/** Files that were unpacked or copied together differ in time by less than this, which tells nothing. */
const SAME_TIME_MILLISECONDS = 60_000;
export const timeOf = ({ stamp }: NamedFile): number => Number(stamp?.split(' ')[1] ?? 0);

/** Sorts by the version that the names give, then by `byTime`, and then puts the best name first. */
function ordered<File extends NamedFile>(files: File[], byTime: (a: File, b: File) => number): File[] {
  return files
    .map((file) => ({ file, ...marksOf(file.name), isBlank: saysNothing(file.name) }))
    .sort(
      (a, b) =>
        byRank(a, b) ||
        byTime(a.file, b.file) ||
        Number(a.isBlank) - Number(b.isBlank) ||
        Number(a.isCopy) - Number(b.isCopy),
    )
    .map(({ file }) => file);
}

/** For versions of one document. */
export const newestFirst = <File extends NamedFile>(files: File[]): File[] =>
  ordered(files, (a, b) => Math.trunc((timeOf(b) - timeOf(a)) / SAME_TIME_MILLISECONDS));

/** For identical files, of which only the name is worth choosing. */
export const originalFirst = <File extends NamedFile>(files: File[]): File[] => ordered(files, () => 0);
