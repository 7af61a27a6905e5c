// From sets of documents to what a corpus is built of: their terms, and a class number for each.
import { GuileiError } from '../../../shared/errors';
import { labelsOf } from '../../../shared/classes/label-sets';
import { NO_LABEL } from '../../learn/features/corpus';
import type { TermCounts } from '../../learn/features/terms';
import type { TermRule } from '../../learn/recipe';
import type { Progress } from '../jobs/progress';
import { release } from '../workers/tasks';
import { classFinder, classNames, requireFewEnough, unknownAmong } from './class-names';
import { CountBuffer } from './count-buffer';
import type { DocumentSet, Unreadable } from './document-set';

export interface Counted {
  /** For each rule, the terms of all the documents, in a few large chunks. */
  chunks: TermCounts[][];
  /** Each document's. An unreadable one has none. */
  labels: string[][];
  unreadable: Unreadable[];
}

/** Counts the sets one after another, as one list of documents. */
export async function countAll(sets: DocumentSet[], rules: TermRule[], progress: Progress): Promise<Counted> {
  const buffers = rules.map(() => new CountBuffer());
  const labels: Counted['labels'] = [];
  const unreadable: Unreadable[] = [];
  const total = sets.reduce((sum, { documents }) => sum + documents.length, 0);
  for (const set of sets) {
    const before = labels.length;
    const report: Progress['report'] = (phase, fraction) =>
      progress.report(phase, (before + fraction * set.documents.length) / (total || 1));
    for await (const [chunk, { counts, reasons }] of set.count({ rules }, { ...progress, report })) {
      counts.forEach((terms, rule) => buffers[rule]!.add(terms));
      release(counts);
      chunk.forEach((document, i) => {
        const { path, sheet, row } = document;
        const reason = reasons[i];
        labels.push(reason ? [] : labelsOf(document));
        if (reason) unreadable.push({ path, sheet, row, reason });
      });
    }
  }
  return { chunks: buffers.map((buffer) => buffer.finish()), labels, unreadable };
}

export interface Numbered {
  /** Those that can be learned come first, then any that only test documents have. */
  classes: string[];
  learnedCount: number;
  numbers: Uint16Array;
  /** Only where some document has several classes: all of each document's. */
  labelSets?: number[][];
}

/** Numbers the classes. The first `trainingCount` labels are of documents that may be trained on. `listed` classes need none. */
export function numberLabels(
  labels: Counted['labels'],
  trainingCount = labels.length,
  listed: string[] = [],
): Numbered {
  const present = (part: Counted['labels']): string[] => part.flat();
  const learned = classNames([...present(labels.slice(0, trainingCount)), ...listed]);
  if (learned.length < 2) throw new GuileiError('too-few-classes', { count: learned.length });
  const classes = [...learned, ...unknownAmong(present(labels.slice(trainingCount)), learned)];
  requireFewEnough(classes);
  const findClass = classFinder(classes);
  const numberOf = new Map([...new Set(present(labels))].map((label) => [label, findClass(label)!]));
  const sets = labels.map((some) => [...new Set(some.map((label) => numberOf.get(label)!))]);
  const hasSeveral = sets.some((set) => set.length > 1);
  if (hasSeveral) putRarestFirst(sets, trainingCount, classes.length);
  return {
    classes,
    learnedCount: learned.length,
    numbers: Uint16Array.from(sets, (set) => set[0] ?? NO_LABEL),
    labelSets: hasSeveral ? sets : undefined,
  };
}

/**
 * Puts the rarest class first. Folds are stratified by each document's first class, and a rare class needs that most.
 * Nothing that is learned then depends on the order in which a cell names its labels.
 */
function putRarestFirst(sets: number[][], trainingCount: number, classCount: number): void {
  const sizes = new Uint32Array(classCount);
  for (const k of sets.slice(0, trainingCount).flat()) sizes[k]!++;
  for (const set of sets) set.sort((a, b) => sizes[a]! - sizes[b]! || a - b);
}
