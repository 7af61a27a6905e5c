// People name a class after what is in it, so in the default recipe its name is one more example. With three documents a
// class that is worth some points; with hundreds it is lost among them. A name is never held out or counted as a document.
import { rowsByClass, type Examples } from '../math/matrix';
import type { Corpus } from './corpus';
import { TERMS } from '../tuning';

/** Adds the corpus's rows of class names, if it has them, for the classes that have examples. */
export function withClassNames(
  { offsets, labels: { length: documents } }: Corpus,
  examples: Examples,
): Examples {
  if (offsets.length === documents + 1 || !TERMS.learnsClassNames) return examples;
  const classes = [...Array(examples.classCount).keys()];
  const members = rowsByClass(examples);
  const hasTerms = (row: number): boolean => offsets[row + 1]! > offsets[row]!;
  const names = classes
    .filter((k) => members[k]!.length && hasTerms(documents + k))
    .map((k) => documents + k);
  const labels = new Uint16Array(documents + classes.length);
  labels.set(examples.labels);
  labels.set(classes, documents);
  const rows = new Uint32Array(examples.rows.length + names.length);
  rows.set(examples.rows);
  rows.set(names, examples.rows.length);
  return { ...examples, rows, labels };
}
