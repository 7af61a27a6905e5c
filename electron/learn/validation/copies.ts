// Groups of copies and near copies, found from the rows' sketches without comparing all pairs.
import type { Corpus } from '../features/corpus';
import { BINS, isNearCopy } from '../features/sketch';
import { range } from '../math/matrix';
import { mix } from '../math/random';
import { FOLDS } from '../tuning';

/** Only documents that agree in a whole band of bins are compared; at an overlap of 0.8, all but 1 in 4,000 pairs do. */
const BAND = 4;

/** Calls `join` for each row that nearly copies the last one before it to agree in the band. */
function joinInBand(
  sketches: Uint16Array,
  rows: Uint32Array,
  band: number,
  join: (row: number, other: number) => void,
): void {
  // An open hash table of pairs: a band's hash, and the last row with it plus one.
  const lastWith = new Int32Array(2 ** Math.ceil(Math.log2(4 * rows.length + 4)));
  const mask = lastWith.length - 1;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i]!;
    let hash = 0;
    for (let bin = band; bin < band + BAND; bin++)
      hash = (Math.imul(hash, 0x01000193) + sketches[row * BINS + bin]!) >> 1;
    let at = (mix(hash) << 1) & mask;
    while (lastWith[at + 1] && lastWith[at] !== hash) at = (at + 2) & mask;
    const other = lastWith[at + 1]! - 1;
    lastWith[at] = hash;
    lastWith[at + 1] = row + 1;
    if (other >= 0 && isNearCopy(sketches, row, other)) join(row, other);
  }
}

/** For each of the rows, a number that it shares with its copies and near copies among them. */
export function groupCopies(
  { sketches, fingerprints, labels, classCount }: Corpus,
  rows: Uint32Array,
): Float64Array {
  const parents = range(labels.length);
  const rootOf = (row: number): number => {
    while (parents[row] !== row) row = parents[row] = parents[parents[row]!]!;
    return row;
  };
  // The first row names its group, whatever the order in which the others joined, and so the group keeps its fold.
  const join = (row: number, other: number): void => {
    const roots = [rootOf(row), rootOf(other)];
    parents[Math.max(...roots)] = Math.min(...roots);
  };
  for (let band = 0; band < BINS; band += BAND) joinInBand(sketches, rows, band, join);

  // Filled-in copies of a form are not grouped. New documents will use the same form, so the model must be
  // tested on it, and could not learn it if one fold held every copy.
  const classSizes = new Uint32Array(classCount);
  const texts = new Map<number, Set<number>>();
  for (const row of rows) {
    classSizes[labels[row]!]!++;
    const root = rootOf(row);
    if (root !== row)
      texts.set(root, (texts.get(root) ?? new Set([fingerprints[root]!])).add(fingerprints[row]!));
  }
  const groups = new Float64Array(labels.length);
  for (const row of rows) {
    const root = rootOf(row);
    const isForm = (texts.get(root)?.size ?? 1) >= Math.max(FOLDS.formSize, classSizes[labels[root]!]! / 4);
    groups[row] = fingerprints[isForm ? row : root]!;
  }
  return groups;
}
