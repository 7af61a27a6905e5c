// Whether two files are versions of one document. Two leases on one form are more alike than most drafts of one report,
// so likeness cannot say. Either the names call them versions, or one text only adds to the other. In doubt they are two.
import { hunkAt } from '../edits';
import { fieldsOf } from '../fields/fields';
import { byRank, marksOf, newestFirst, type NamedFile } from './marks';

export interface Versioned extends NamedFile {
  text: string;
}

/** A shorter text, such as a picture's caption, does not stand for its file. */
const MIN_CHARACTERS = 30;
/** Longer texts are not compared word by word. */
const MAX_CHARACTERS = 100_000;
/** Files that are named as versions must still share this much of the shorter one's wording, judged by their openings. */
const MIN_SHARED = 0.6;
const OPENING_CHARACTERS = 20_000;
/** Fewer words are a blank that was filled in, or a longer name. */
const MIN_ADDED_WORDS = 4;
/** The later text is at most this many times as long. */
const MAX_GROWTH = 1.5;
/** A file that has grown more than this has gained what its text does not show, such as a signed page or photos. */
const MAX_FILE_GROWTH = { share: 0.1, bytes: 16_384 };
/** A file is compared with only so many documents, which bounds the work on a long series. */
const MAX_COMPARED = 20;

/** Every figure, word and sign. Unlike in an edit, another amount or a ticked box counts. */
const tokensOf = (text: string): string[] =>
  text.match(/[\p{N}零一二两三四五六七八九十百千万亿]+|(?:(?!\p{sc=Han})\p{L})+|\S/gu) ?? [];

/** Whether one text is the other with phrases or lines added, and nothing replaced. */
function onlyAdds(a: string, b: string): boolean {
  if (a === b || Math.max(a.length, b.length) > MAX_CHARACTERS) return a === b;
  const [before, after] = [tokensOf(a), tokensOf(b)].sort((x, y) => x.length - y.length) as [
    string[],
    string[],
  ];
  if (after.length > MAX_GROWTH * before.length) return false;
  for (let i = 0, j = 0; i < before.length || j < after.length;) {
    if (before[i] === after[j]) [i, j] = [i + 1, j + 1];
    else {
      const hunk = i < before.length ? hunkAt(before, i, after, j) : ([0, after.length - j] as const);
      if (!hunk || hunk[0] || hunk[1] < MIN_ADDED_WORDS) return false;
      j += hunk[1];
    }
  }
  return true;
}

/** The runs of four tokens in a text's opening. Unrelated texts share few of that length. */
function runsOf(text: string): Set<string> {
  const tokens = tokensOf(text.slice(0, OPENING_CHARACTERS));
  return new Set(tokens.slice(3).map((last, i) => tokens[i]! + tokens[i + 1]! + tokens[i + 2]! + last));
}

function sharedWording(a: string, b: string): number {
  const [fewer, more] = [runsOf(a), runsOf(b)].sort((x, y) => x.size - y.size) as [Set<string>, Set<string>];
  return [...fewer].filter((run) => more.has(run)).length / fewer.size;
}

/** A draft may lack a number or a party that the final text has, or part of its title, but it does not have another. */
function nameOthers(a: Versioned, b: Versioned): boolean {
  const [mine, theirs] = [a, b].map((file) => {
    const { title = '', number, parties = [] } = fieldsOf(file);
    return { title: marksOf(title).key, names: number ? [...parties, number] : parties };
  });
  const hasMore = (one: typeof mine, other: typeof mine): boolean =>
    one!.names.some((name) => !other!.names.includes(name));
  return (
    (hasMore(mine, theirs) && hasMore(theirs, mine)) ||
    !(mine!.title.includes(theirs!.title) || theirs!.title.includes(mine!.title))
  );
}

export function areVersions(a: Versioned, b: Versioned): boolean {
  if (Math.min(a.text.length, b.text.length) < MIN_CHARACTERS) return false;
  const marks = [marksOf(a.name), marksOf(b.name)] as const;
  if (marks[0].key === marks[1].key && byRank(...marks))
    return sharedWording(a.text, b.text) >= MIN_SHARED && !nameOthers(a, b);
  const [small, large] = [a, b].map(({ stamp }) => parseInt(stamp ?? '0')).sort((x, y) => x - y) as [
    number,
    number,
  ];
  return (
    large - small <= MAX_FILE_GROWTH.bytes + MAX_FILE_GROWTH.share * small &&
    onlyAdds(a.text, b.text) &&
    !nameOthers(a, b)
  );
}

/**
 * Parts the files into documents, each with its newest version first. Every other version is matched with that one, so a
 * blank form does not join two that were filled in.
 */
export function* groupingVersions<File extends Versioned>(files: File[]): Generator<void, File[][]> {
  const groups: File[][] = [];
  for (const file of newestFirst(files)) {
    let own: File[] | undefined;
    for (const group of groups.slice(-MAX_COMPARED)) {
      yield;
      if (!own && areVersions(group[0]!, file)) own = group;
    }
    if (own) own.push(file);
    else groups.push([file]);
  }
  return groups;
}
