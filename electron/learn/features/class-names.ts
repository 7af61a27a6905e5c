// People name a class after what is in it, so in the default recipe its name, with any description, is one more example. With
// no documents that is all there is to learn from; with three a class it is worth some points; with hundreds it is lost
// among them. It is never held out or counted as a document.
import { shownClass } from '../../../shared/classes/class-paths';
import type { Examples } from '../math/matrix';
import type { Corpus } from './corpus';
import { TERMS } from '../tuning';

export const classTexts = ({
  classes,
  descriptions,
}: {
  classes: string[];
  descriptions?: string[];
}): string[] => classes.map((name, k) => `${shownClass(name)} ${descriptions?.[k] ?? ''}`.trim());

/** Adds the corpus's rows of class names, if it has them. */
export function withClassNames(
  { offsets, labels: { length: documents } }: Corpus,
  examples: Examples,
): Examples {
  if (offsets.length === documents + 1 || !TERMS.learnsClassNames) return examples;
  const classes = [...Array(examples.classCount).keys()];
  const hasTerms = (row: number): boolean => offsets[row + 1]! > offsets[row]!;
  const names = classes.filter((k) => hasTerms(documents + k)).map((k) => documents + k);
  const labels = new Uint16Array(documents + classes.length);
  labels.set(examples.labels);
  labels.set(classes, documents);
  const rows = new Uint32Array(examples.rows.length + names.length);
  rows.set(examples.rows);
  rows.set(names, examples.rows.length);
  return { ...examples, rows, labels };
}
