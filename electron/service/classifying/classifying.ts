import { sureBranch } from '../../learn/decision/branches';
import { EXPLAINED_CHARACTERS, type UnreadableReason } from '../../../shared/documents';
import type { Estimate } from '../../../shared/estimate';
import type { Explanation, Guess, SimilarDocument } from '../../../shared/explanation';
import type { ClassRule } from '../../../shared/rules/rules';
import { DEFAULT_PRECISION, whyUnsure, type Threshold, type UnsureCause } from '../../../shared/threshold';
import type { Classifier, Decision } from '../../learn/classifier';
import { estimateBatch, isRight, type Shown } from '../../learn/decision/estimate';
import { needsAnswers, thresholdOf, type Answer } from '../../learn/decision/threshold';
import type { Inputs } from '../../learn/evidence/sources';
import { fingerprintOf } from '../../learn/features/corpus';
import type { Vector } from '../../learn/math/matrix';
import { explain } from '../../learn/explain/explanation';
import type { DocumentSet, Member } from '../documents/document-set';
import { readInputs } from '../documents/evidence';
import type { Progress } from '../jobs/progress';
import { ruledBy, type Ruled } from '../rules/ruled';

/** What a model says of a document, whatever batch it is in. */
export interface Prediction extends Decision {
  explanation?: Explanation;
  similar?: SimilarDocument[];
  fingerprint: number;
  /** Whether it was among the model's examples. */
  isLearned: boolean;
}

export interface Classified extends Omit<
  Prediction,
  'fingerprint' | 'isLearned' | 'bySource' | 'lastSource' | 'isOnForm'
> {
  /** Where its file name counted: what the name alone says. */
  byName?: Guess;
  /** With the language pack: what its meaning alone says. */
  byMeaning?: Guess;
  status: 'sure' | 'unsure';
  decidedBy: 'model';
  reason?: UnsureCause;
  /** Of an unsure document: the lowest branch above its label that is sure. */
  branch?: Guess;
}

interface Unread {
  status: 'unreadable';
  label: null;
  confidence: null;
  reason: UnreadableReason;
  /** From its name alone, where the model has learned from names. */
  guess?: Guess;
}

export type Outcome = Classified | Ruled | Unread;

export const isByModel = (outcome: Outcome): outcome is Classified => outcome.confidence !== null;

/** The model has no label for a document with no text, nor for one that rules decide: that is no part of its batch. */
type Unpredicted = Unread | { label: null; ruled: Ruled };

export interface Wanted {
  precision?: number;
  explain?: boolean;
  /** These come before the model. Tests of a model give none. */
  rules?: ClassRule[];

  findSimilar?: (x: Vector, inputs: Inputs, d: number) => SimilarDocument[];
}

/** Yields the predictions in the order of the documents, a chunk at a time. */
export async function* predictDocuments<D extends Member>(
  set: DocumentSet<D>,
  classifier: Classifier,
  wanted: Wanted,
  progress: Progress,
): AsyncGenerator<[document: D, prediction: Prediction | Unpredicted][]> {
  const { model } = classifier;
  const kinds = model.sources.map(({ kind }) => kind);
  const laidOut = wanted.explain ? EXPLAINED_CHARACTERS : 0;
  const chunks = set.count(
    { rules: [model.recipe.terms], laidOut, classRules: wanted.rules, phase: 'classifying' },
    progress,
  );
  for await (const [documents, { counts, reasons, layouts, matches }] of chunks) {
    const inputs = await readInputs(kinds, [set.subset(documents)], [], { ...progress, report() {} });
    yield documents.map((document, d) => {
      if (matches?.[d]!.length) return [document, { label: null, ruled: ruledBy(matches[d]) }];
      if (reasons[d]) {
        const guess = classifier.decider.guessWithoutText(inputs, d);
        return [document, { status: 'unreadable', label: null, confidence: null, reason: reasons[d], guess }];
      }
      const working = classifier.predict(counts[0]!, d, inputs);
      const explanation = layouts[d] && explain(model, working, layouts[d]);
      const fingerprint = fingerprintOf(counts[0]!, d);
      const similar = wanted.findSimilar?.(working.vector, inputs, d);
      const isLearned = classifier.hasLearned(fingerprint);
      // A spread would give each result a shape of its own, which slows every later pass over a large batch.
      return [document, Object.assign(working.decision, { explanation, similar, fingerprint, isLearned })];
    });
  }
}

export interface ClassifiedBatch<D> {
  results: [document: D, outcome: Outcome][];
  threshold: Threshold;
  /** On random documents. */
  answers: Answer[];
  /** The batch differs from the examples, and fewer are sure until answers show what that does. */
  needsAnswers: boolean;
  estimate: () => Estimate;
  /** How many of its documents were among the model's examples. */
  learned: number;
}

/** What a person said of some documents of a batch. */
export interface Verdicts {
  /** Their true classes. They include copies, and documents of an earlier draw. */
  actual: Map<Prediction, string[]>;
  /** Those that are a random sample. */
  drawn: Set<Prediction>;
}

/** Marks each prediction sure or unsure, by what they show together. */
export function markSure<D>(
  predictions: [D, Prediction | Unpredicted][],
  { assess, model }: Classifier,
  { precision = DEFAULT_PRECISION }: Wanted,
  verdicts?: Verdicts,
): ClassifiedBatch<D> {
  const read = predictions.flatMap(([, found]) => (found.label === null ? [] : found));
  const { assessments, counts } = assess(read);
  const scored = new Map(
    read.flatMap((found, i) => {
      const actual = verdicts?.actual.get(found);
      const answer = actual && { trust: assessments[i]!.trust, predicted: found.labels, actual };
      return answer ? [[found, { ...answer, isRight: isRight(answer) }] as const] : [];
    }),
  );
  const answers = [...(verdicts?.drawn ?? [])].map((found) => scored.get(found)!);
  const threshold = thresholdOf(counts, precision, answers);
  let next = 0;
  const results = predictions.map(([document, found]): [D, Outcome] => {
    if (found.label === null) return [document, 'ruled' in found ? found.ruled : found];
    const i = next++;
    const { label, labels, confidence, top, familiar, restConfidence, bySource, explanation, similar } =
      found;
    const reason =
      scored.get(found)?.isRight === false
        ? 'corrected'
        : whyUnsure(assessments[i]!, threshold, found.isOnForm);
    const branch =
      reason && reason !== 'corrected' ? sureBranch(found, assessments[i]!, threshold) : undefined;
    return [
      document,
      {
        status: reason ? 'unsure' : 'sure',
        decidedBy: 'model',
        label,
        labels,
        confidence,
        top,
        familiar,
        restConfidence,
        byName: bySource?.name,
        byMeaning: bySource?.meaning,
        explanation,
        similar,
        reason,
        branch,
      },
    ];
  });
  return {
    results,
    threshold,
    answers,
    needsAnswers: needsAnswers(counts, answers.length),
    estimate() {
      const settled = (labels: string[], trust = 1): Shown => ({
        labels,
        documents: 1,
        trust,
        confidence: trust,
        isSettled: true,
      });
      const byModel = read.map((found, i) => {
        const [{ labels, confidence }, answer] = [found, scored.get(found)];
        return answer
          ? settled(answer.actual, Number(answer.isRight))
          : { labels, documents: 1, trust: assessments[i]!.trust, confidence, isSettled: false };
      });
      const byRule = results.flatMap(([, { label, confidence }]) =>
        label !== null && confidence === null ? settled([label]) : [],
      );
      return estimateBatch(model, [...byModel, ...byRule], answers, counts.outlierShare);
    },
    learned: read.filter(({ isLearned }) => isLearned).length,
  };
}

export async function predictAll<D extends Member>(
  set: DocumentSet<D>,
  classifier: Classifier,
  wanted: Wanted,
  progress: Progress,
): Promise<[D, Prediction | Unpredicted][]> {
  const predictions: [D, Prediction | Unpredicted][] = [];
  for await (const chunk of predictDocuments(set, classifier, wanted, progress)) predictions.push(...chunk);
  return predictions;
}

/** Classifies the documents as one batch, so no status is known before the last has been read. */
export async function classifyBatch<D extends Member>(
  set: DocumentSet<D>,
  classifier: Classifier,
  wanted: Wanted,
  progress: Progress,
): Promise<ClassifiedBatch<D>> {
  return markSure(await predictAll(set, classifier, wanted, progress), classifier, wanted);
}

/** Classifies each document as a batch of one, and yields the results a chunk at a time. */
export async function* classifyDocuments<D extends Member>(
  set: DocumentSet<D>,
  classifier: Classifier,
  wanted: Wanted,
  progress: Progress,
): AsyncGenerator<[document: D, outcome: Outcome][]> {
  for await (const chunk of predictDocuments(set, classifier, wanted, progress))
    yield chunk.flatMap((prediction) => markSure([prediction], classifier, wanted).results);
}
