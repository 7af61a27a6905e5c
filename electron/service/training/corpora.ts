// The first steps of anything that learns: count the documents, number their classes, and build a corpus of them.
import type { Calibrated } from '../../learn/calibrate';
import type { Corpus } from '../../learn/features/corpus';
import type { Recipe } from '../../learn/recipe';
import type { Split } from '../../learn/validation/folds';
import { countAll, numberLabels } from '../documents/counting';
import type { DocumentSet, Unreadable } from '../documents/document-set';
import type { Progress } from '../jobs/progress';
import { entriesIn, fittingThreads } from '../workers/capacity';
import { startLearners, withLearning, type Learning } from '../workers/learning-pool';
import { buffersIn } from '../workers/tasks';

export interface Corpora extends Learning {
  /** Those that can be learned come first, then any that only test documents have. */
  classes: string[];
  /** A corpus's `origins` are positions among the training documents followed by the test documents. */
  corpusFor: (recipe: Recipe) => Corpus;
  /** The same with the unsorted documents among its rows, if any were given. */
  withPileFor: (recipe: Recipe) => Corpus | undefined;
  unreadable: Unreadable[];
  readSeconds: number;
  /** Fits the recipe on each split, and says how the splits' test documents fare. */
  crossValidate: (recipe: Recipe, splits: Split[]) => Promise<Calibrated>;
}

interface Sets {
  train: DocumentSet;
  test?: DocumentSet;
  pile?: DocumentSet;
}

/** In distinct terms, summed over documents. */
const LARGE_JOB = 20_000_000;

const termsKey = ({ terms }: Recipe): string => JSON.stringify(terms);

/** Lends `work` the corpora and the threads to learn on. Recipes that count alike share the corpus of the last of them. */
export async function withCorpora<T>(
  sets: Sets,
  recipes: Recipe[],
  progress: Progress,
  work: (corpora: Corpora) => Promise<T>,
): Promise<T> {
  const early = startLearners(sets.train.threads);
  try {
    return await countAndLend(sets, recipes, early, progress, work);
  } finally {
    early.kill().catch(() => {});
  }
}

async function countAndLend<T>(
  { train, test, pile }: Sets,
  recipes: Recipe[],
  early: Learning['pool'],
  progress: Progress,
  work: (corpora: Corpora) => Promise<T>,
): Promise<T> {
  const distinct = [...new Map(recipes.map((recipe) => [termsKey(recipe), recipe])).values()];
  const startedAt = performance.now();
  const { chunks, labels, ...counted } = await countAll(
    [train, test, pile].filter((set) => set !== undefined),
    distinct.map(({ terms }) => terms),
    progress,
  );
  const readSeconds = (performance.now() - startedAt) / 1000;
  const pileStart = labels.length - (pile?.documents.length ?? 0);
  // The pile's unreadable documents come last. They are reported when they are classified.
  const unreadable = pile
    ? counted.unreadable.slice(0, labels.slice(0, pileStart).filter((own) => !own.length).length)
    : counted.unreadable;
  const testStart = train.documents.length;
  const { classes, learnedCount, numbers, labelSets } = numberLabels(labels, testStart);

  const threads = fittingThreads(train.threads, chunks.flat());
  // Only the end of its thread is sure to free the table that numbered the terms, so a large job is fitted on new threads.
  const isLarge = threads < early.threads || entriesIn(chunks.flat()) > LARGE_JOB;
  return withLearning(isLarge ? startLearners(threads) : early, progress, async ({ pool, gauged }) => {
    const built = await Promise.all(
      distinct.map((recipe, n) =>
        early.run(
          'buildCorpora',
          [
            { chunks: chunks[n]!, numbers, labelSets, testStart, pileStart },
            classes.slice(0, learnedCount),
            recipe,
          ],
          buffersIn(chunks[n]),
        ),
      ),
    );
    if (isLarge) await early.kill();
    const builtFor = (recipe: Recipe): (typeof built)[number] =>
      built[distinct.map(termsKey).indexOf(termsKey(recipe))]!;
    const corpusFor = (recipe: Recipe): Corpus => builtFor(recipe).corpus;
    const withPileFor = (recipe: Recipe): Corpus | undefined => builtFor(recipe).withPile;

    async function crossValidate(recipe: Recipe, splits: Split[]): Promise<Calibrated> {
      const corpus = corpusFor(recipe);
      const parts = splits.map((split) =>
        gauged((gauge) => pool.run('scoreSplit', [corpus, split, recipe, gauge])),
      );
      return pool.run('calibrate', [corpus, await Promise.all(parts), recipe]);
    }
    return work({ pool, gauged, classes, corpusFor, withPileFor, unreadable, readSeconds, crossValidate });
  });
}
