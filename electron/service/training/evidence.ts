import { labelsOf } from '../../../shared/classes/label-sets';
import type { SourceKind } from '../../learn/evidence/sources';
import { classTexts } from '../../learn/features/class-names';
import type { TrainingData } from '../../learn/train';
import { classFinder, unknownAmong } from '../documents/class-names';
import type { DocumentSet, Labelled } from '../documents/document-set';
import { readInputs } from '../documents/evidence';
import type { Progress } from '../jobs/progress';
import { meaningsOf } from '../pack/meanings';

/** What the sources of evidence learn from. The first set is the examples; the labels of the other sets are not learned. */
export async function gatherEvidence(
  kinds: SourceKind[],
  sets: DocumentSet[],
  unread: Labelled[],
  told: Pick<TrainingData, 'classes' | 'descriptions'>,
  progress: Progress,
): Promise<TrainingData['evidence']> {
  const inputs = await readInputs(kinds, sets, unread, progress);
  if (!Object.values(inputs).some(Boolean)) return undefined;
  if (inputs.meaning)
    inputs.meaning.classes = (
      await meaningsOf(sets[0]!.encoder!, classTexts(told), { ...progress, report() {} })
    ).vectors;
  const labels = [
    ...sets.flatMap(({ documents }, n) => documents.map((one) => (n ? [] : labelsOf(one)))),
    ...unread.map(labelsOf),
  ];
  const names = [...new Set(labels.flat())];
  const otherClasses = unknownAmong(names, told.classes);
  const findClass = classFinder([...told.classes, ...otherClasses]);
  const numbers = new Map(names.map((name) => [name, findClass(name)!]));
  return { inputs, otherClasses, labelSets: labels.map((own) => own.map((name) => numbers.get(name)!)) };
}
