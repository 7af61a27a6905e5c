// What a search looks for. Each pattern is said twice, and the two agree: to the index, and to find it in a text.
import { kindOf, LETTER } from '../normalise';
import { ACCENT, foldForSearch, foldName, searchTokens } from './tokens';
import { foundBy, longNumbersIn, partTokens, valuesIn, type Digits, type Value } from './values';

export interface Hit {
  start: number;
  end: number;
}

/** A text that is being searched. Each form of it is made once, if a pattern needs it. */
export class Searched {
  private readonly made: { folded?: string; values?: Value[]; longNumbers?: Digits[] } = {};

  constructor(
    readonly text: string,
    private readonly isName = false,
  ) {}

  get folded(): string {
    return (this.made.folded ??= foldForSearch(this.text));
  }

  get values(): Value[] {
    return (this.made.values ??= valuesIn(this.text, this.isName));
  }

  get longNumbers(): Digits[] {
    return (this.made.longNumbers ??= longNumbersIn(this.text));
  }
}

export interface Pattern {
  /** An FTS5 query. */
  match: string;
  find(searched: Searched): Hit[];
}

const isWord = (token = ' '): boolean => kindOf(token.charCodeAt(0)) === LETTER;

/** Without the punctuation around it. Empty if it is nothing else. */
export const bareOf = (typed: string): string => foldName(typed).replace(/^[· ]+|[· ]+$/g, '');

/** Those words in that order. With `isPrefix`, the last also finds longer words. */
export function phrase(typed: string, isPrefix = false): Pattern {
  // Folding leaves nothing that means anything to FTS5 or to a regular expression.
  const tokens = searchTokens(bareOf(typed)).trim().split(' ');
  const spell = (token: string): string =>
    token === '·' ? '·[· ]*' : isWord(token) ? token.replace(/./g, `$&${ACCENT}*`) : token;
  const spelled = new RegExp(tokens.map(spell).join(' *'), 'g');
  const [startsWord, endsWord] = [isWord(tokens[0]), isWord(tokens.at(-1))];
  return {
    match: `"${tokens.join(' ')}"${isPrefix && endsWord ? '*' : ''}`,
    find({ folded }) {
      const hits = [];
      for (let found; (found = spelled.exec(folded));) {
        const [start, end] = [found.index, spelled.lastIndex];
        const isPart =
          (startsWord && isWord(folded[start - 1])) || (endsWord && !isPrefix && isWord(folded[end]));
        if (isPart) spelled.lastIndex = start + 1;
        else hits.push({ start, end });
      }
      return hits;
    },
  };
}

/** A date or a number, however it is spelled. */
export const anySpelling = ({ keys }: Value): Pattern => ({
  match: `(${keys.map((key) => `"${key}"`).join(' OR ')})`,
  find: ({ values }) =>
    values
      .filter((value) => foundBy(value).some((key) => keys.includes(key)))
      .map(({ start, end }) => ({ start, end })),
});

export const partOfNumber = (part: string): Pattern => ({
  match: `"${partTokens(part)}"`,
  find: ({ longNumbers }) =>
    longNumbers.flatMap(({ start, end, digits }) => {
      const at = digits.indexOf(part);
      if (at < 0) return [];
      // A number that is written in groups is marked whole.
      return digits.length < end - start
        ? { start, end }
        : { start: start + at, end: start + at + part.length };
    }),
});

export const anyOf = (patterns: Pattern[]): Pattern => ({
  match: `(${patterns.map(({ match }) => match).join(' OR ')})`,
  find: (searched) => patterns.flatMap((pattern) => pattern.find(searched)),
});

export const allOf = (patterns: Pattern[]): Pattern => ({
  match: `(${patterns.map(({ match }) => match).join(' AND ')})`,
  find(searched) {
    const hits = patterns.map((pattern) => pattern.find(searched));
    return hits.every(({ length }) => length) ? hits.flat() : [];
  },
});

/** The first hits of any of the patterns, in order. Those that overlap are joined. */
export function hitsOf(patterns: Pattern[], searched: Searched, most = Infinity): Hit[] {
  const joined: Hit[] = [];
  for (const hit of patterns.flatMap((pattern) => pattern.find(searched)).sort((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && hit.start < last.end) last.end = Math.max(last.end, hit.end);
    else if (joined.push({ ...hit }) > most) return joined.slice(0, most);
  }
  return joined;
}
