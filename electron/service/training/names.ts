import { NO_LABEL } from '../../learn/features/corpus';
import type { TermCounts } from '../../learn/features/terms';
import type { Names } from '../../learn/names/fit-names';
import { countFileNames } from '../../text/file-names';
import { classFinder, unknownAmong } from '../documents/class-names';
import { joinCounts } from '../documents/count-buffer';
import { fileNameOf, type Labelled } from '../documents/document-set';
import { chunksOf, createPacer } from '../jobs/pacing';

/** Fewer names than this, or than this share of the documents, are not worth a model. */
const [MIN_NAMES, MIN_SHARE] = [6, 0.02];
const NAMES_A_STEP = 5000;

/** The names to learn from, among documents whose readable ones have these classes. Undefined if there are too few. */
export async function namesOf(documents: Labelled[], classes: string[]): Promise<Names | undefined> {
  if (!documents.some(fileNameOf)) return undefined;
  const [parts, pace] = [[] as TermCounts[], createPacer()];
  for (const some of chunksOf(documents, NAMES_A_STEP)) {
    await pace();
    parts.push(countFileNames(some.map(fileNameOf)));
  }
  const counts = joinCounts(parts);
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
