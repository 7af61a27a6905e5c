// Plain text, mail and PDFs often break every line at a fixed width. In a pane of another width that leaves stubs of a
// character or two, so those breaks are taken out of what is shown.
import type { MarkedStretch } from '../marks';

/** In columns, of which a Chinese character takes two. Shorter lines are verse or lists, and longer ones paragraphs. */
const WRAP_WIDTHS = { least: 36, most: 140 };
/** A full line is within this share of the wrap width. */
const SLACK = 0.15;
const MIN_FULL_LINES = 3;

const WIDE = /[\u2e80-\uffef]/gu;
const SENTENCE_END = /[。！？；：.!?:][”’"）)]?$/u;
/** An indent, a bullet, a quoting mark, or a number such as `2.`, `（二）` or `第三条`. */
const NEW_BLOCK =
  /^(?:\s|[-*•·●>]|[（(]?[\d０-９一二三四五六七八九十]+[.．、)）](?![\d０-９])|第.{1,4}[条章节])/u;

const widthOf = (line: string): number => line.length + (line.match(WIDE)?.length ?? 0);

/** False for a rule of dashes, and for cells parted by tabs. */
const isWriting = (line: string): boolean => /\p{L}/u.test(line) && !line.includes('\t');

/** For each line, whether the next one goes on from it. */
function findWrapped(lines: string[]): boolean[] {
  const widths = lines.map(widthOf);
  const sorted = widths.filter(Boolean).sort((a, b) => a - b);
  const wrap = sorted[Math.floor(0.75 * sorted.length)] ?? 0;
  const isWrapped = lines.map((line, i) => {
    const next = lines[i + 1];
    const isFull = Math.abs(widths[i]! - wrap) <= SLACK * wrap && isWriting(line);
    return isFull && !SENTENCE_END.test(line) && Boolean(next) && !NEW_BLOCK.test(next!);
  });
  // The rows of a register may be equally long too, but few of them hold a sentence's punctuation.
  const prose = lines.filter((line, i) => isWrapped[i] && /[，。、；]|[,.] /u.test(line)).length;
  const isHardWrapped =
    wrap >= WRAP_WIDTHS.least &&
    wrap <= WRAP_WIDTHS.most &&
    prose >= Math.max(MIN_FULL_LINES, sorted.length / 5);
  return isHardWrapped ? isWrapped : [];
}

/** Joins hard-wrapped lines, and moves the marks with their words. Any other text comes back as it is. */
export function unwrap({ text, marks }: MarkedStretch): MarkedStretch {
  const lines = text.split('\n');
  const isWrapped = findWrapped(lines);
  /** The places in `text` of the breaks that are dropped. Between Latin words a break becomes a space instead. */
  const dropped: number[] = [];
  let [joined, at] = ['', 0];
  lines.forEach((line, i) => {
    joined += line;
    at += line.length + 1;
    if (i + 1 === lines.length) return;
    if (!isWrapped[i]) joined += '\n';
    else if (widthOf(line.at(-1)! + lines[i + 1]![0]!) === 2) joined += ' ';
    else dropped.push(at - 1);
  });
  const moved = (place: number): number => place - 1 - dropped.findLastIndex((drop) => drop < place);
  return {
    text: joined,
    marks: marks.map((mark) => ({ ...mark, start: moved(mark.start), end: moved(mark.end) })),
  };
}
