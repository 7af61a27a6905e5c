import { NO_LABEL } from '../../learn/features/corpus';
import type { Names } from '../../learn/names/fit-names';
import { countFileNames } from '../../text/file-names';
import { classFinder, unknownAmong } from '../documents/class-names';
import { fileNameOf, type Labelled } from '../documents/document-set';

/** Fewer names than this, or than this share of the documents, are not worth a model. */
const [MIN_NAMES, MIN_SHARE] = [6, 0.02];

/** The names to learn from, among documents whose readable ones have these classes. Undefined if there are too few. */
export function namesOf(documents: Labelled[], classes: string[]): Names | undefined {
  const names = documents.map(fileNameOf);
  if (!names.some(Boolean)) return undefined;
  const counts = countFileNames(names);
  const hasTerms = (d: number): boolean => counts.offsets[d + 1]! > counts.offsets[d]!;
  const named = documents.filter((_, d) => hasTerms(d));
  if (named.length < Math.max(MIN_NAMES, MIN_SHARE * documents.length)) return undefined;
  const otherClasses = unknownAmong(
    named.map(({ label }) => label),
    classes,
  );
  const findClass = classFinder([...classes, ...otherClasses]);
  const labels = Uint16Array.from(documents, ({ label }, d) => (hasTerms(d) ? findClass(label)! : NO_LABEL));
  return { counts, labels, otherClasses };
}
