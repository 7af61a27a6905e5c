// What to call a group. Its telling words are those that many of its documents use, and few of the other groups'. Among
// them, nouns in titles and file names say best what kind of document it is. Before them come the ending that the titles
// share, and a known class that fits.
import type { ListedClass } from '../../../shared/classes/class-list';
import type { Layout } from '../explain/explanation';

const WORDS = 8;
/** Added to both shares of documents before their ratio is taken, so that a word that others never use gains only so much. */
const SMOOTHING = 0.05;
/** A first line longer than this is no title. */
const MAX_TITLE = 60;
/** What a word gains in a document by being in its title or file name, and by ending one. Once in the text is worth 1. */
const GAINS = { title: 1, ending: 2 };
/** An ending names a group if this share of its documents have it. */
const SHARED_ENDING = 0.7;
/** The factor for a word that is not known as a common noun. */
const NOT_A_NOUN = 0.3;
/** A document fits a class by two of its words, or by one in a short text. A group fits if this share of it does. */
const FIT = { words: 2, shortText: 80, share: 0.4 };

/** The start of a document. */
export interface Opening {
  /** Without its ending. Empty for a table's row. */
  fileName: string;
  text: string;
  words: Layout['words'];
}

interface Use {
  spelling: string;
  documents: number;
  /** The sum over those documents of 1 + ln(occurrences), and of its gains. */
  weight: number;
  /** It was seen in lower case, as a person's name never is. */
  isLowerCase: boolean;
}

/** The label of a form's field, such as 名称： or Subject:, which says nothing of the document. */
const isLabel = (text: string, end: number): boolean =>
  /^\p{Script=Han}{0,2} ?[:：]/u.test(text.slice(end, end + 4));

/** Its file name and any heading, without what follows the last word, such as a date or （草稿）. */
function titlesOf({ fileName, text }: Opening): string[] {
  const firstLine = text.split('\n', 1)[0]!;
  const heading =
    firstLine.length <= MAX_TITLE && firstLine !== text && !/[:：]/.test(firstLine) ? firstLine : '';
  return [fileName, heading].map((title) => title.replace(/\s*[(（].*|\P{L}+$/gu, ''));
}

/** The last few words of each title, or in Chinese its last few characters, back to any date. */
function endingsOf(opening: Opening): Set<string> {
  const endings = titlesOf(opening).flatMap((title) => {
    const han = /(?<!\d(?=[年月日]))\p{Script=Han}{2,6}$/u.exec(title)?.[0];
    if (han) return Array.from(han.slice(1), (_, i) => han.slice(i));
    return [/\b\p{L}{4,}$/u, /\b\p{L}{3,} \p{L}{4,}$/u].flatMap((last) => last.exec(title)?.[0] ?? []);
  });
  return new Set(endings);
}

/** The endings that most titles share, the longest first: a dictionary would cut up 送货单, or not know it. */
function sharedEndings(documents: Opening[]): string[] {
  const endings = documents.map(endingsOf);
  const least = Math.max(3, SHARED_ENDING * documents.length);
  return [...new Set(endings.flatMap((some) => [...some]))]
    .filter((ending) => endings.filter((some) => some.has(ending)).length >= least)
    .sort((a, b) => b.length - a.length);
}

function usesIn(documents: Opening[]): Map<string, Use> {
  const uses = new Map<string, Use>();
  for (const opening of documents) {
    const { text, words } = opening;
    const titles = titlesOf(opening).map((title) => title.toLowerCase());
    const counts = new Map<string, number>();
    for (const { key, spelling, end } of words) {
      // A code or a date is no name for a group.
      if (/\d/.test(key) || isLabel(text, end)) continue;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      if (!uses.has(key)) uses.set(key, { spelling, documents: 0, weight: 0, isLowerCase: false });
      uses.get(key)!.isLowerCase ||= spelling === key;
    }
    counts.forEach((count, key) => {
      const use = uses.get(key)!;
      use.documents++;
      use.weight += 1 + Math.log(count);
      if (titles.some((title) => title.includes(key))) use.weight += GAINS.title;
      if (titles.some((title) => title.endsWith(key))) use.weight += GAINS.ending;
    });
  }
  return uses;
}

/** Returns the function that finds the class, if any, whose description's words most of some documents use. */
function createClassFinder(classes: ListedClass[]): (documents: Opening[]) => string | undefined {
  const patterns = classes.map(({ description }) => {
    const words = description
      .split(/\s*[,、]\s*/)
      .map((word) => (/^[a-z]/i.test(word) ? `\\b${word}(?=s?\\b)` : word));
    return new RegExp(words.join('|'), 'gi');
  });
  return (documents) => {
    const texts = documents.map(({ fileName, text }) => `${fileName}\n${text}`.toLowerCase());
    const scores = patterns.map((pattern) => {
      const hits = texts.map((text) => new Set(text.match(pattern)).size);
      const fitting = hits.filter((size, d) => size >= (texts[d]!.length < FIT.shortText ? 1 : FIT.words));
      return fitting.length >= Math.max(2, FIT.share * texts.length) ? fitting.reduce((a, b) => a + b) : 0;
    });
    const best = Math.max(...scores);
    return best > 0 ? classes[scores.indexOf(best)]!.name : undefined;
  };
}

/** From some documents of each group, to each group's words, the best name first. `nouns` are the Chinese ones. */
export function tellingWords(groups: Opening[][], nouns: Set<string>, known: ListedClass[]): string[][] {
  const uses = groups.map(usesIn);
  const total = groups.reduce((sum, { length }) => sum + length, 0);
  const everywhere = new Map<string, number>();
  const lowerCase = new Set<string>();
  for (const own of uses)
    own.forEach(({ documents, isLowerCase }, key) => {
      everywhere.set(key, (everywhere.get(key) ?? 0) + documents);
      if (isLowerCase) lowerCase.add(key);
    });
  const mayBeNoun = (key: string): boolean => (/\p{Script=Han}/u.test(key) ? nouns : lowerCase).has(key);
  const fitting = groups.map(createClassFinder(known));
  const endings = groups.map(sharedEndings);

  return uses.map((own, k) => {
    const size = groups[k]!.length;
    const words = [...own]
      .map(([key, { spelling, documents, weight }]) => {
        const elsewhere = (everywhere.get(key)! - documents) / (total - size || 1);
        const contrast = Math.log((documents / size + SMOOTHING) / (elsewhere + SMOOTHING));
        return {
          spelling,
          isShared: documents > 1,
          score: weight * contrast * (mayBeNoun(key) ? 1 : NOT_A_NOUN),
        };
      })
      .filter(({ score }) => score > 0)
      .sort((a, b) => Number(b.isShared) - Number(a.isShared) || b.score - a.score)
      .map(({ spelling }) => spelling);
    // An ending that many groups share is a letterhead, or a scanner's name for its files.
    const ending = endings[k]!.find(
      (one) => endings.filter((some) => some.includes(one)).length < Math.min(3, groups.length),
    );
    // Where many groups are all “Papers”, their own words tell them apart.
    const isCommon = fitting.filter((name) => name === fitting[k]).length > Math.max(2, groups.length / 4);
    const names = [ending, isCommon ? words[0] : undefined, fitting[k], ...words].filter(
      (name) => name !== undefined,
    );
    const keys = names.map((name) => name.toLowerCase());
    return names.filter((_, i) => keys.indexOf(keys[i]!) === i).slice(0, WORDS);
  });
}
