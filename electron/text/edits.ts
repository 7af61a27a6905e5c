// Whether a changed text is still the same document. docs/storage.md has the measurements behind the limits.
import { sampledRunsIn, sketchOf } from './sketch';

/**
 * `unclear` is a larger edit or another document on the same form, which the texts cannot tell apart. It is never a
 * person's decision: a label that they gave needs `edit` to be kept, and a model's guess needs `other` to become one.
 */
export type Change = 'edit' | 'unclear' | 'other';

/** Another document has less than this share of the old text's sampled runs, of which there must be enough to tell. */
const MAX_SHARED = 0.35;
const MIN_SAMPLED = 20;

/** The words that a correction may take out and put in, together. A long text may have one more in each hundred. */
const CORRECTED_WORDS = 10;
/** The words that may be only added, or only removed: a line or two, or a tenth of a long text. */
const LINE_WORDS = 60;
/** No longer difference is followed, which bounds the search. */
const MAX_HUNK_WORDS = 300;
/** So many equal words end a difference. Fewer are often equal by chance. */
const ANCHOR_WORDS = 3;
/** The start of a very long text says enough. */
const COMPARED_CHARACTERS = 200_000;

/** A Chinese character counts as a word. */
export const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu) ?? [];

const FIGURE = /[\p{N}零一二两三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟]+/gu;

/** Other dates, amounts and serial numbers do not make it another kind of document. */
const comparedWords = (text: string): string[] =>
  wordsOf(text.slice(0, COMPARED_CHARACTERS).replace(FIGURE, ' 0 '));

type Hunk = [removed: number, added: number];

/** The shortest difference from these places on, after which the texts agree again or both end. */
export function hunkAt(before: string[], i: number, after: string[], j: number): Hunk | undefined {
  for (let size = 1; size <= MAX_HUNK_WORDS; size++) {
    for (let removed = 0; removed <= size; removed++) {
      const [from, to] = [i + removed, j + size - removed];
      if (from > before.length || to > after.length) continue;
      let equal = 0;
      while (equal < ANCHOR_WORDS && before[from + equal] === after[to + equal]) equal++;
      if (equal === ANCHOR_WORDS) return [removed, size - removed];
    }
  }
  return undefined;
}

/** A form's boilerplate may be most of its text, so what counts is how much was replaced, not how much is left. */
function isSmallEdit(before: string[], after: string[]): boolean {
  let [kept, replaced, onlyRemoved, onlyAdded] = [0, 0, 0, 0];
  for (let i = 0, j = 0; i < before.length || j < after.length;) {
    if (before[i] === after[j]) {
      [i, j, kept] = [i + 1, j + 1, kept + 1];
      continue;
    }
    const hunk = hunkAt(before, i, after, j);
    if (!hunk) return false;
    const [removed, added] = hunk;
    if (!added) onlyRemoved += removed;
    else if (!removed) onlyAdded += added;
    else if (removed + added > CORRECTED_WORDS) return false;
    else replaced += removed + added;
    [i, j] = [i + removed, j + added];
    // To empty one field of a form and fill another is to replace it.
    if (replaced + 2 * Math.min(onlyRemoved, onlyAdded) > CORRECTED_WORDS + before.length / 100) return false;
  }
  return (
    Math.max(onlyRemoved, onlyAdded) <= Math.max(LINE_WORDS, before.length / 10) &&
    // A very short text is all but replaced by so few words.
    kept >= (2 / 3) * before.length &&
    kept > after.length / 5
  );
}

/** Where only a sketch of the old text is left, no change is known to be an edit. */
export function judgeChange(before: { text: string } | { sketch: string }, after: string): Change {
  const { sampled, found } = sampledRunsIn(after, 'text' in before ? sketchOf(before.text) : before.sketch);
  if (sampled >= MIN_SAMPLED && found < MAX_SHARED * sampled) return 'other';
  return 'text' in before && isSmallEdit(comparedWords(before.text), comparedWords(after))
    ? 'edit'
    : 'unclear';
}
