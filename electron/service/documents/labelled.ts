import { basename } from 'node:path';
import type { UnreadableReason } from '../../../shared/documents';
import { GuileiError } from '../../../shared/errors';
import { NO_LABEL } from '../../learn/features/corpus';
import type { DocumentName } from '../../learn/model';
import type { TermRule } from '../../learn/recipe';
import type { TermCounts } from '../../learn/features/terms';
import type { Entry } from '../../readers/entry';
import { readable } from '../../readers/names';
import { classFinder, classNames, requireFewEnough, unknownAmong } from './class-names';
import { CountBuffer } from './count-buffer';
import type { Progress } from '../jobs/progress';
import { inChunks, type Entries } from '../workers/chunks';
import { release } from '../workers/tasks';
import type { DocumentPool } from '../workers/document-pool';
import type { CountedChunk } from '../workers/document-worker';

export type Labelled = Entry & { label: string };

export function isLabelled(entry: Entry): entry is Labelled {
  return entry.label !== undefined;
}

export interface Unreadable {
  path: string;
  row?: number;
  reason: UnreadableReason;
}

export interface Counted {
  /** For each rule, its batches. */
  batches: TermCounts[][];
  /** Undefined for an unreadable document. */
  labels: (string | undefined)[];
  names: DocumentName[];
  unreadable: Unreadable[];
}

export function nameOf({ path, row }: Pick<Entry, 'path' | 'row'>): DocumentName {
  return { name: readable(basename(path)), row: row || null };
}

export async function countLabelled(
  workers: DocumentPool,
  entries: Entries<Labelled>,
  rules: TermRule[],
  progress: Progress,
): Promise<Counted> {
  const piles = rules.map(() => new CountBuffer());
  const counted: Omit<Counted, 'batches'> = { labels: [], names: [], unreadable: [] };
  const count = (batch: Entry[]): Promise<CountedChunk> => workers.count(batch, rules, progress.signal);
  for await (const [batch, { counts, reasons }] of inChunks(workers, entries, 'reading', progress, count)) {
    counts.forEach((terms, rule) => piles[rule]!.add(terms));
    release(counts);
    batch.forEach(({ path, row, label }, i) => {
      const reason = reasons[i];
      counted.labels.push(reason ? undefined : label);
      counted.names.push(nameOf({ path, row }));
      if (reason) counted.unreadable.push({ path, row, reason });
    });
  }
  return { ...counted, batches: piles.map((pile) => pile.finish()) };
}

export interface Numbered {
  /** Those that can be learned come first, then any that only test documents have. */
  classes: string[];
  learnedCount: number;
  numbers: Uint16Array;
}

/** Numbers the classes. The first `trainingCount` labels are of documents that may be trained on. */
export function numberLabels(labels: Counted['labels'], trainingCount = labels.length): Numbered {
  const present = (part: Counted['labels']): string[] => part.filter((label) => label !== undefined);
  const learned = classNames(present(labels.slice(0, trainingCount)));
  if (learned.length < 2) throw new GuileiError('too-few-classes', { count: learned.length });
  const classes = [...learned, ...unknownAmong(present(labels.slice(trainingCount)), learned)];
  requireFewEnough(classes);
  const findClass = classFinder(classes);
  const numberOf = new Map([...new Set(present(labels))].map((label) => [label, findClass(label)!]));
  const numbers = Uint16Array.from(labels, (label) =>
    label === undefined ? NO_LABEL : numberOf.get(label)!,
  );
  return { classes, learnedCount: learned.length, numbers };
}
