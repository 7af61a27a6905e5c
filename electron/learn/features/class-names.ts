// People name a class after what is in it, so in the default recipe its name is one more example, and so is its description.
// With no documents those are all there is to learn from; with three a class they are worth some points; with hundreds they
// are lost among them. They are never held out or counted as documents.
import { shownClass } from '../../../shared/classes/class-paths';
import { range, type Examples } from '../math/matrix';
import { TERMS } from '../tuning';
import type { Corpus } from './corpus';

export const classTexts = ({
  classes,
  descriptions,
}: {
  classes: string[];
  descriptions?: string[];
}): string[] => classes.map((name, k) => `${shownClass(name)} ${descriptions?.[k] ?? ''}`.trim());

/** Adds the rows that follow the corpus's documents: any descriptions, one for each class, and then the names. */
export function withClassNames(
  { offsets, labels: { length: documents } }: Corpus,
  examples: Examples,
): Examples {
  if (offsets.length === documents + 1 || !TERMS.learnsClassNames) return examples;
  const added = range(offsets.length - 1).subarray(documents);
  const labels = new Uint16Array(offsets.length - 1);
  labels.set(examples.labels);
  for (const row of added) labels[row] = (row - documents) % examples.classCount;
  const withTerms = added.filter((row) => offsets[row + 1]! > offsets[row]!);
  const rows = new Uint32Array(examples.rows.length + withTerms.length);
  rows.set(examples.rows);
  rows.set(withTerms, examples.rows.length);
  return { ...examples, rows, labels };
}
