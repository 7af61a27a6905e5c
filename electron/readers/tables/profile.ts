// What a column's cells say about it.
import { possibleLabels } from './labels';
import { cellText, isErrorValue, isFilled, textWidth, type Cell } from './sheet';

export interface Profile {
  /** The filled cells that were looked at, and how many different ones there are among them. */
  size: number;
  distinct: number;
  meanWidth: number;
  /** What most of its cells are. */
  holds: 'words' | 'integers' | 'other';
  /** Most of its cells have a value that occurs again. */
  repeats: boolean;
  /** Most of the parts between its cells' separators occur again, even if the whole cells differ. */
  readonly partsRepeat: boolean;
}

const SAMPLE_SIZE = 2000;
/** Several labels in a cell make it wide. */
const MAX_LABEL_WIDTH = 60;
const MIN_TEXT_WIDTH = 10;

/** A number, an amount, a date or a time. */
export const isFigure = (cell: Cell): boolean =>
  typeof cell === 'object' || /^[-+(¥￥$€£]*\d[\d\s.,:/%)年月日时分秒TZ+-]*$/.test(cell.trim());

/** A serial number, a link or a mail address is long and varied like a text, and has no words. */
const isCode = (text: string): boolean => /^[!-~]+$/.test(text) && /\d{4}|\d[a-z]+\d|@|:\/\//i.test(text);

function kindOf(cell: Cell): Profile['holds'] {
  const text = cellText(cell).trim().slice(0, 200);
  if (typeof cell === 'object' && typeof cell.value === 'boolean') return 'integers';
  if (isFigure(cell)) return /^-?\d{1,6}(\.0+)?$/.test(text) ? 'integers' : 'other';
  return /\p{L}/u.test(text) && !isCode(text) ? 'words' : 'other';
}

/** The sample is spread over the column's filled cells, since the labelled rows may all lie together. */
export function profileOf(rows: Cell[][], column: number): Profile {
  const filled: Cell[] = [];
  for (const row of rows) if (isFilled(row[column])) filled.push(row[column]!);
  const step = Math.max(1, filled.length / SAMPLE_SIZE);
  // The golden ratio moves each pick within its step, so that a cycle in the rows is not sampled at one point.
  const sample = Array.from(
    { length: Math.min(filled.length, SAMPLE_SIZE) },
    (_, i) => filled[Math.floor(step * (i + ((i * 0.618034) % 1)))]!,
  ).filter((cell) => !isErrorValue(cellText(cell)));

  const uses = new Map<string, number>();
  const kinds = { words: 0, integers: 0, other: 0 };
  let width = 0;
  for (const cell of sample) {
    const text = cellText(cell).trim();
    uses.set(text, (uses.get(text) ?? 0) + 1);
    kinds[kindOf(cell)]++;
    width += textWidth(text.slice(0, 1000));
  }
  const size = sample.length;
  const single = [...uses.values()].filter((count) => count === 1).length;
  return {
    size,
    distinct: uses.size,
    meanWidth: width / (size || 1),
    holds: kinds.words > size / 2 ? 'words' : kinds.integers > 0.9 * size ? 'integers' : 'other',
    repeats: size > 0 && single <= size / 2,
    get partsRepeat() {
      const parts = sample.flatMap((cell) => possibleLabels(cellText(cell).slice(0, 1000)));
      return parts.length > size && new Set(parts).size <= parts.length / 3;
    },
  };
}

/** A few short values, each used again and again. */
export const holdsLabels = ({ distinct, repeats, meanWidth }: Profile): boolean =>
  distinct > 1 && repeats && meanWidth <= MAX_LABEL_WIDTH;

/** Words that differ from row to row, though a table may well have each text a few times. */
export const holdsVariedWords = ({ holds, distinct, size }: Profile): boolean =>
  holds === 'words' && distinct >= Math.min(0.3 * size, 100);

export const holdsTexts = (profile: Profile): boolean =>
  holdsVariedWords(profile) && profile.meanWidth >= MIN_TEXT_WIDTH;
