// Which boilerplate is a form. A letterhead or a signature stands around one passage of a document's own, and must not decide
// its class. A form's print is what makes an invoice an invoice: it begins with a title, and the document's own words are
// scattered in its blanks. The opening shows the order of its terms, since each counts for more the earlier it comes.
import { FORM } from '../tuning';
import { BLOCKS } from './blocks';
import type { Corpus } from './corpus';
import { blockOf } from './terms';

/** A piece of boilerplate: the rows that hold it, and the numbers of its terms, as `Boilerplate` divides them. */
export interface Piece {
  holding: number[];
  marks: number[];
  terms: number[];
}

/** The marks of the piece's title, or none if it is no form. */
export function formTitle({ keys, offsets, indices, counts, sizes }: Corpus, piece: Piece): number[] {
  const [printed, marks] = [new Set(piece.terms), new Set(piece.marks)];
  function titleIn(row: number): number[] {
    if (printed.size < FORM.printedShare * sizes[row]!) return [];
    const opening = Array.from(indices.subarray(offsets[row], offsets[row + 1]), (term, i) => ({
      term,
      count: counts[offsets[row]! + i]!,
    }))
      .filter(({ term }) => blockOf(keys[term]!) === BLOCKS.opening)
      .sort((a, b) => b.count - a.count);
    const own = opening.filter(({ term }) => !printed.has(term));
    const hasOwn = own.length >= FORM.minOwnTerms;
    // The outer fifths are left out, since a repeated term seems earlier than it is.
    const [early, late] = [0.2, 0.8].map((share) =>
      hasOwn ? own[Math.floor(share * own.length)]!.count : 0,
    );
    const amid = opening.filter(({ term, count }) => printed.has(term) && count < early! && count > late!);
    if (hasOwn && amid.length < Math.max(FORM.minAmid, FORM.amidShare * own.length)) return [];
    const title = opening.filter(({ term, count }) => marks.has(term) && count > early!);
    return title.length < FORM.minTitleMarks ? [] : title.slice(0, FORM.titleMarks).map(({ term }) => term);
  }
  const tested = piece.holding.slice(0, FORM.testedHolders);
  const titles = tested.map(titleIn).filter((title) => title.length);
  return 2 * titles.length > tested.length ? titles[0]! : [];
}
