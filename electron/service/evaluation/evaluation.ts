import type { Evaluation } from '../../../shared/evaluate/evaluation';
import { labelsOf } from '../../../shared/classes/label-sets';
import type { Classifier } from '../../learn/classifier';
import type { HeldOut } from '../../learn/model';
import { evaluatePredictions } from '../../learn/validation/evaluation';
import { resultsOfSets } from '../../learn/validation/metrics';
import { classFinder, unknownAmong } from '../documents/class-names';
import { classifyBatch, isByModel, type Outcome } from '../classifying/classifying';
import {
  labelledIn,
  type DocumentSet,
  type Labelled,
  type Member,
  type Unreadable,
} from '../documents/document-set';
import type { Progress } from '../jobs/progress';

export interface Tested<D> {
  evaluation: Evaluation;
  unreadable: Unreadable[];
  /** Of every labelled document. */
  outcomes: [D, Outcome][];
  /** Of the readable ones, as positions in `classes`. */
  results: Omit<HeldOut, 'fingerprints'>;
  classes: string[];
}

/** Scores the labels of every readable document, sure or not. `rename` is applied to both labels and classes. */
export async function evaluateModel<D extends Member>(
  set: DocumentSet<D>,
  classifier: Classifier,
  progress: Progress,
  rename = (label: string): string => label,
): Promise<Tested<Labelled<D>>> {
  const { results: outcomes, learned } = await classifyBatch(labelledIn(set), classifier, {}, progress);

  const { classes: known } = classifier.model;
  const [findKnown, findRenamed] = [classFinder(known), classFinder(known.map(rename))];
  const asKnown = (label: string): string =>
    known[findKnown(label) ?? findRenamed(rename(label)) ?? -1] ?? label;
  const unreadable = outcomes.flatMap(([{ path, sheet, row }, { status, reason }]) =>
    status === 'unreadable' ? { path, sheet, row, reason } : [],
  );
  const read = outcomes.flatMap(([document, outcome]) =>
    isByModel(outcome) ? { ...outcome, actual: labelsOf(document).map(asKnown) } : [],
  );

  const unknownClasses = unknownAmong(
    read.flatMap(({ actual }) => actual),
    known,
  );
  const classes = [...known, ...unknownClasses];
  const findClass = classFinder(classes);
  const numbers = (labels: string[]): number[] => [...new Set(labels.map((label) => findClass(label)!))];
  const { sets, ...pairs } = resultsOfSets(
    read.map(({ actual }) => numbers(actual)),
    read.map(({ labels }) => numbers(labels)),
  );
  const hasSeveral = classifier.model.labelSetRule ?? sets.actual.some((labels) => labels.length > 1);
  const results = {
    ...pairs,
    sets: hasSeveral ? sets : undefined,
    confidences: Float32Array.from(read, ({ confidence }) => confidence),
    familiar: Uint16Array.from(read, ({ familiar }) => Number(familiar)),
  };

  const evaluation = {
    ...evaluatePredictions(classes, results),
    unknownClasses,
    seenDocuments: learned,
    unreadableDocuments: unreadable.length,
  };
  return { evaluation, unreadable, outcomes, results, classes };
}
