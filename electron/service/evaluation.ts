import type { Metrics } from '../../shared/metrics';
import { Classifier } from '../learn/classifier';
import { computeMetrics } from '../learn/metrics';
import type { Model } from '../learn/model';
import { classFinder, unknownAmong } from './class-names';
import { classifyEntries, type Outcome } from './classifying';
import type { Progress } from './progress';
import type { TextPool } from './text-pool';
import type { Labelled, Unreadable } from './labelled';

export interface Evaluation {
  metrics: Metrics;
  /** Classes among the documents that the model never learned; all their documents count as wrong. */
  unknownClasses: string[];
  unreadable: Unreadable[];
  results: [Labelled, Outcome][];
}

/** Scores the best label of every readable document, sure or not. */
export async function evaluateModel(
  text: TextPool,
  model: Model,
  entries: Labelled[],
  progress: Progress,
): Promise<Evaluation> {
  const results: Evaluation['results'] = [];
  for await (const batch of classifyEntries(text, new Classifier(model), entries, {}, progress))
    results.push(...batch);

  const unreadable: Unreadable[] = [];
  const actual: string[] = [];
  const predicted: string[] = [];
  for (const [{ path, row, label }, outcome] of results) {
    if (outcome.status === 'unreadable') {
      unreadable.push({ path, row, reason: outcome.reason });
    } else {
      actual.push(label);
      predicted.push(outcome.label);
    }
  }
  const unknownClasses = unknownAmong(actual, model.classes);
  const classes = [...model.classes, ...unknownClasses];
  const findClass = classFinder(classes);
  const numbers = (labels: string[]): number[] => labels.map((label) => findClass(label)!);
  return {
    metrics: computeMetrics(classes, numbers(actual), numbers(predicted)),
    unknownClasses,
    unreadable,
    results,
  };
}
