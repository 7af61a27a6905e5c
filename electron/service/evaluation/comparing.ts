import type { Comparison, ComparisonPlan } from '../../../shared/comparison';
import { GuileiError } from '../../../shared/errors';
import { DEFAULTS } from '../../../shared/methods';
import type { WordLists } from '../../../shared/word-lists';
import type { Corpus } from '../../learn/features/corpus';
import { makeSplits, type Split } from '../../learn/validation/folds';
import { range } from '../../learn/math/matrix';
import { makeRecipe, type Recipe } from '../../learn/recipe';
import { fittingThreads } from '../workers/capacity';
import { countLabelled, numberLabels, type Labelled, type Unreadable } from '../documents/labelled';
import { withLearning } from '../workers/learning-pool';
import type { Progress } from '../jobs/progress';
import type { Entries } from '../workers/chunks';
import type { DocumentPool } from '../workers/document-pool';
import { buffersIn } from '../workers/tasks';

function recipesOf({ methods, options, sweep }: ComparisonPlan, lists: WordLists): Recipe[] {
  const counts = sweep.length ? [...new Set(sweep)].sort((a, b) => a - b) : [options.features];
  return [...new Set(methods)].flatMap((method) =>
    method === 'auto'
      ? makeRecipe(method, options, lists)
      : counts.map((features) => makeRecipe(method, { ...options, features }, lists)),
  );
}

/** Runs every method on the same documents and splits. `test` holds the documents of the plan's test source. */
export async function compareMethods(
  workers: DocumentPool,
  entries: Entries<Labelled>,
  test: Labelled[],
  plan: ComparisonPlan,
  lists: WordLists,
  progress: Progress,
): Promise<{ comparison: Comparison; unreadable: Unreadable[] }> {
  const recipes = recipesOf(plan, lists);
  // One corpus for each way of counting, sized for the recipe with the most features.
  const kinds = [...new Map(recipes.map((recipe) => [recipe.terms.kind, recipe])).values()];
  const all = {
    length: entries.length + test.length,
    *[Symbol.iterator]() {
      yield* entries;
      yield* test;
    },
  };
  const startedAt = performance.now();
  const { batches, labels, unreadable } = await countLabelled(
    workers,
    all,
    kinds.map(({ terms }) => terms),
    progress,
  );
  const readSeconds = (performance.now() - startedAt) / 1000;
  const { classes, learnedCount, numbers } = numberLabels(labels, entries.length);

  return withLearning(fittingThreads(workers.threads, batches.flat()), progress, async ({ pool, gauged }) => {
    const corpora = await Promise.all(
      kinds.map(({ weighting }, n) =>
        pool.run('buildCorpus', [batches[n]!, numbers, learnedCount, weighting], buffersIn(batches[n])),
      ),
    );
    // Every method gets the splits of one corpus: that of words if there is one, as it takes more texts for copies.
    const reference = corpora[kinds.findIndex(({ terms }) => terms.kind !== 'ngrams')] ?? corpora[0]!;
    const splits = splitCorpus(reference, plan, entries.length);
    if (!splits.length) throw new GuileiError('nothing-to-test');

    const contenders = await Promise.all(
      recipes.map(async (recipe) => {
        const corpus = corpora[kinds.findIndex(({ terms }) => terms.kind === recipe.terms.kind)]!;
        const toRows = rowFinder(reference, corpus);
        const trials = splits.map(({ train, test }) => {
          const split = { train: toRows(train).sort(), test: toRows(test) };
          return gauged((gauge) => pool.run('runTrial', [corpus, split, recipe, gauge]));
        });
        return { recipe, trials: await Promise.all(trials) };
      }),
    );
    const actual = Uint16Array.from(
      splits.flatMap((split) => [...split.test]),
      (row) => reference.labels[row]!,
    );
    const trained = new Set(Array.from(splits[0]!.train, (row) => reference.fingerprints[row]));
    const comparison = {
      plan,
      documents: reference.origins.filter((origin) => origin < entries.length).length,
      testDocuments: actual.length,
      seenDocuments: splits[0]!.test.filter((row) => trained.has(reference.fingerprints[row])).length,
      unreadableDocuments: unreadable.length,
      readSeconds,
      ...(await pool.run('summarise', [classes, actual, splits, contenders])),
    };
    return { comparison, unreadable };
  });
}

function splitCorpus(corpus: Corpus, { split, options }: ComparisonPlan, trainingCount: number): Split[] {
  const rows = range(corpus.labels.length);
  const seed = options.seed ?? DEFAULTS.seed;
  if (split.kind === 'thirds') return makeSplits(corpus, rows, 3, 1, seed);
  if (split.kind === 'folds') return makeSplits(corpus, rows, split.count, split.count, seed);
  const test = rows.filter((row) => corpus.origins[row]! >= trainingCount);
  return test.length ? [{ train: rows.filter((row) => corpus.origins[row]! < trainingCount), test }] : [];
}

/** Returns the function from rows of one corpus to the rows of the same documents in another. */
function rowFinder(from: Corpus, to: Corpus): (rows: Uint32Array) => Uint32Array {
  const rowAt = new Map(Array.from(to.origins, (origin, row) => [origin, row]));
  return (rows) => rows.map((row) => rowAt.get(from.origins[row]!)!);
}
