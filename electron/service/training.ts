import type { UnreadableReason } from '../../shared/documents';
import { GuileiError } from '../../shared/errors';
import { NO_LABEL } from '../learn/corpus';
import type { Model } from '../learn/model';
import type { Recipe, TermRule } from '../learn/recipe';
import type { TermCounts } from '../learn/terms';
import type { Entry } from '../readers/entry';
import { classFinder, classNames } from './class-names';
import { withLearning } from './learning-pool';
import type { Progress } from './progress';
import { inBatches, type Entries, type TextPool } from './reading';
import { buffersIn } from './tasks';
import type { CountedBatch } from './text-worker';

export const MAX_CLASSES = 1000;

export type Labelled = Entry & { label: string };

export interface Unreadable {
  path: string;
  row?: number;
  reason: UnreadableReason;
}

export interface Training {
  model: Model;
  unreadable: Unreadable[];
  /** For each of the model's held-out results, the position of its document among the entries. */
  heldOutPositions: Uint32Array;
}

export function isLabelled(entry: Entry): entry is Labelled {
  return entry.label !== undefined;
}

interface Counted {
  batches: TermCounts[];
  /** Undefined for an unreadable document. */
  labels: (string | undefined)[];
  unreadable: Unreadable[];
}

async function countLabelled(
  text: TextPool,
  entries: Entries<Labelled>,
  rule: TermRule,
  progress: Progress,
): Promise<Counted> {
  const counted: Counted = { batches: [], labels: [], unreadable: [] };
  const count = (batch: Entry[]): Promise<CountedBatch> => text.run('count', [batch, rule]);
  for await (const [batch, { counts, reasons }] of inBatches(text, entries, 'reading', progress, count)) {
    counted.batches.push(counts);
    batch.forEach(({ path, row, label }, i) => {
      const reason = reasons[i];
      counted.labels.push(reason ? undefined : label);
      if (reason) counted.unreadable.push({ path, row, reason });
    });
  }
  return counted;
}

/** From labelled documents to a calibrated model. The window and the command line both train through this. */
export async function trainModel(
  text: TextPool,
  entries: Entries<Labelled>,
  recipe: Recipe,
  progress: Progress,
): Promise<Training> {
  const { batches, labels, unreadable } = await countLabelled(text, entries, recipe.terms, progress);
  const classes = classNames(labels.filter((label) => label !== undefined));
  if (classes.length < 2) throw new GuileiError('too-few-classes', { count: classes.length });
  if (classes.length > MAX_CLASSES)
    throw new GuileiError('too-many-classes', { count: classes.length, limit: MAX_CLASSES });
  const findClass = classFinder(classes);
  const numbers = Uint16Array.from(labels, (label) => (label === undefined ? NO_LABEL : findClass(label)!));
  const classSizes = classes.map(() => 0);
  for (const number of numbers) if (number !== NO_LABEL) classSizes[number]!++;

  return withLearning(text.threads, progress, async ({ pool, gauged }) => {
    const corpus = await pool.run(
      'buildCorpus',
      [batches, numbers, classes.length],
      batches.flatMap(buffersIn),
    );
    const splits = await pool.run('planSplits', [corpus, recipe]);
    const [fitted, { origins, ...judged }] = await Promise.all([
      gauged((gauge) => pool.run('fitAll', [corpus, recipe, gauge])),
      Promise.all(
        splits.map((split) => gauged((gauge) => pool.run('scoreSplit', [corpus, split, recipe, gauge]))),
      ).then((parts) => pool.run('judge', [corpus, parts])),
    ]);
    return {
      model: { recipe, classes, classSizes, ...fitted, ...judged },
      unreadable,
      heldOutPositions: origins,
    };
  });
}
