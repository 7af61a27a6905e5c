import type { Comparison, ComparisonPlan, ComparisonPredictions } from '../../../shared/evaluate/comparison';
import { GuileiError } from '../../../shared/errors';
import { canSweep, DEFAULTS, type ComparedMethod } from '../../../shared/train/methods';
import type { WordLists } from '../../../shared/train/word-lists';
import type { Corpus } from '../../learn/features/corpus';
import { makeSplits, type Split } from '../../learn/validation/folds';
import type { Answer } from '../../learn/validation/metrics';
import { range } from '../../learn/math/matrix';
import { makeRecipe, type Recipe } from '../../learn/recipe';
import { labelledIn, type DocumentSet, type Unreadable } from '../documents/document-set';
import type { Progress } from '../jobs/progress';
import { withCorpora, type Material } from '../training/corpora';

/** A method's recipes rise in size, so the corpus that they share is built for the largest. */
function recipesOf(
  { methods, options, sweep, sweepOver = 'features' }: ComparisonPlan,
  lists: WordLists,
): Recipe[] {
  const values = [...new Set(sweep)].sort((a, b) => a - b);
  const isSwept = (method: ComparedMethod): boolean =>
    values.length > 0 && canSweep(method, sweepOver, options);
  return [...new Set(methods)].flatMap((method) =>
    isSwept(method)
      ? values.map((value) => makeRecipe(method, { ...options, [sweepOver]: value }, lists))
      : makeRecipe(method, options, lists),
  );
}

/** Runs every method on the same documents and splits. `test` is the plan's test source. */
export function compareMethods(
  material: Material & { test?: DocumentSet },
  plan: ComparisonPlan,
  lists: WordLists,
  progress: Progress,
): Promise<{ comparison: Comparison; predictions: ComparisonPredictions; unreadable: Unreadable[] }> {
  const recipes = recipesOf(plan, lists);
  return withCorpora(material, recipes, progress, async (corpora) => {
    const { pool, gauged, classes, examples, dataFor, unreadable, readSeconds } = corpora;
    const trainingCount = examples.length;
    // Every method gets the splits of one corpus: that of words if there is one, as it takes more texts for copies.
    const reference = dataFor(recipes.find(({ method }) => method !== 'auto') ?? recipes[0]!).corpus;
    const splits = splitCorpus(reference, plan, trainingCount);
    if (!splits.length) throw new GuileiError('nothing-to-test');

    const contenders = await Promise.all(
      recipes.map(async (recipe) => {
        const data = dataFor(recipe);
        const toRows = rowFinder(reference, data.corpus);
        const trials = splits.map(({ train, test }) => {
          const split = { train: toRows(train).sort(), test: toRows(test) };
          return gauged((gauge) => pool.run('runTrial', [data, split, recipe, gauge]));
        });
        return { recipe, trials: await Promise.all(trials) };
      }),
    );
    const answerOf = (row: number): Answer => reference.labelSets?.[row] ?? reference.labels[row]!;
    const actual = splits.flatMap((split) => Array.from(split.test, answerOf));
    const trained = new Set(Array.from(splits[0]!.train, (row) => reference.fingerprints[row]));
    const comparison = {
      plan,
      documents: reference.origins.filter((origin) => origin < trainingCount).length,
      testDocuments: actual.length,
      seenDocuments: splits[0]!.test.filter((row) => trained.has(reference.fingerprints[row])).length,
      unreadableDocuments: unreadable.length,
      unknownClasses: classes.slice(reference.classCount),
      readSeconds,
      ...(await pool.run('summarise', [classes, actual, splits, contenders, plan])),
    };
    const members = [...examples, ...(material.test ? labelledIn(material.test).documents : [])];
    const documents = splits.flatMap((split, n) =>
      Array.from(split.test, (row) => {
        const member = members[reference.origins[row]!]!;
        return {
          path: member.path,
          row: member.row || undefined,
          fold: n + 1,
          actual: answerOf(row),
        };
      }),
    );
    const predicted = contenders.map(({ trials }) => trials.flatMap((trial) => trial.predicted));
    return { comparison, predictions: { classes, documents, predicted }, unreadable };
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
