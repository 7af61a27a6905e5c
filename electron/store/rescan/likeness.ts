// Whether one text could be an edit of another, judged by the runs of words that they share.

/** Two texts at least this alike are one document, if they are also in the same place. */
export const EDIT_LIKENESS = 0.6;

/** The start of a long text says enough. */
const COMPARED_CHARACTERS = 50_000;
/** A text that has grown to more than five times its length is another text, even if it quotes the first. */
const MIN_LENGTH_RATIO = 0.2;

/** A Chinese character counts as a word. */
export function wordsOf(text: string): string[] {
  return (
    text
      .slice(0, COMPARED_CHARACTERS)
      .toLowerCase()
      .match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu) ?? []
  );
}

export function runsOf(words: string[], length: number): Set<string> {
  const runs = new Set<string>();
  for (let at = 0; at + length <= words.length; at++) runs.add(words.slice(at, at + length).join(' '));
  return runs;
}

/**
 * From 0 to 1: the share of the shorter text's runs that the longer has too, so appending a line costs nothing. Long
 * texts on one topic share most of their short runs, while one typo breaks most of a short text's long runs. The length
 * of a run therefore grows with the texts.
 */
export function likeness(a: string, b: string): number {
  if (a === b) return 1;
  const [shorter = [], longer = []] = [wordsOf(a), wordsOf(b)].sort((x, y) => x.length - y.length);
  if (!shorter.length || shorter.length < MIN_LENGTH_RATIO * longer.length) return 0;
  const length = shorter.length < 6 ? 1 : shorter.length < 40 ? 2 : 4;
  const [few, many] = [runsOf(shorter, length), runsOf(longer, length)];
  return [...few].filter((run) => many.has(run)).length / few.size;
}
