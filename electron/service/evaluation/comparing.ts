import type { Comparison, ComparisonPlan, ComparisonPredictions } from '../../../shared/evaluate/comparison';
import { GuileiError } from '../../../shared/errors';
import { canSweep, DEFAULTS, needsPack, type ComparedMethod } from '../../../shared/train/methods';
import type { WordLists } from '../../../shared/train/word-lists';
import type { Corpus } from '../../learn/features/corpus';
import { makeSplits, type Split } from '../../learn/validation/folds';
import type { Answer } from '../../learn/validation/metrics';
import { range } from '../../learn/math/matrix';
import { makeRecipe } from '../../learn/recipe';
import type { TrainingData } from '../../learn/train';
import type { Contender } from '../../learn/validation/comparison';
import { labelledIn, type DocumentSet, type Unreadable } from '../documents/document-set';
import { readInputs } from '../documents/evidence';
import type { Progress } from '../jobs/progress';
import { withCorpora, type Material } from '../training/corpora';

/**
 * A method's recipes rise in size, so the corpus that they share is built for the largest. The pack's methods share the
 * default's.
 */
function entrantsOf(
  { methods, options, sweep, sweepOver = 'features' }: ComparisonPlan,
  lists: WordLists,
): Omit<Contender, 'trials'>[] {
  const values = [...new Set(sweep)].sort((a, b) => a - b);
  const isSwept = (method: ComparedMethod): boolean =>
    values.length > 0 && canSweep(method, sweepOver, options);
  return [...new Set(methods)].flatMap((method) =>
    isSwept(method)
      ? values.map((value) => ({
          method,
          recipe: makeRecipe(method, { ...options, [sweepOver]: value }, lists),
        }))
      : { method, recipe: makeRecipe(needsPack(method) ? 'auto' : method, options, lists) },
  );
}

function withoutMeaning({ evidence, ...data }: TrainingData): TrainingData {
  return {
    ...data,
    evidence: evidence && { ...evidence, inputs: { ...evidence.inputs, meaning: undefined } },
  };
}

/** Runs every method on the same documents and splits. `test` is the plan's test source. */
export async function compareMethods(
  material: Material & { test?: DocumentSet },
  plan: ComparisonPlan,
  lists: WordLists,
  progress: Progress,
): Promise<{ comparison: Comparison; predictions: ComparisonPredictions; unreadable: Unreadable[] }> {
  const { methods } = plan;
  if (methods.some(needsPack) && !material.set.encoder?.isInstalled) throw new GuileiError('no-pack');
  const entrants = entrantsOf(plan, lists);
  const recipes = entrants.map(({ recipe }) => recipe);
  const labelled = [material.set, material.test].flatMap((set) => (set ? labelledIn(set) : []));
  return withCorpora(
    { ...material, withoutPack: !methods.includes('auto') },
    recipes,
    progress,
    async (corpora) => {
      const { pool, gauged, classes, examples, dataFor, unreadable, readSeconds } = corpora;
      const trainingCount = examples.length;
      // Every method gets the splits of one corpus: that of words if there is one, as it takes more texts for copies.
      const reference = dataFor(recipes.find(({ method }) => method !== 'auto') ?? recipes[0]!).corpus;
      const splits = splitCorpus(reference, plan, trainingCount);
      if (!splits.length) throw new GuileiError('nothing-to-test');

      let { encodeSeconds } = corpora;
      let meanings = recipes.map((recipe) => dataFor(recipe).evidence?.inputs.meaning).find(Boolean);
      // The default method does without vectors in a large library.
      if (!meanings && methods.includes('encoder')) {
        const startedAt = performance.now();
        meanings = (await readInputs(['meaning'], labelled, [], progress)).meaning;
        encodeSeconds = (performance.now() - startedAt) / 1000;
      }

      const contenders = await Promise.all(
        entrants.map(async ({ method, recipe }) => {
          const data = method === 'auto-no-pack' ? withoutMeaning(dataFor(recipe)) : dataFor(recipe);
          const toRows = rowFinder(reference, data.corpus);
          const trials = splits.map(({ train, test }) => {
            const split = { train: toRows(train).sort(), test: toRows(test) };
            return gauged((gauge) =>
              method === 'encoder'
                ? pool.run('runEncoderTrial', [data.corpus, meanings!.vectors, split])
                : pool.run('runTrial', [data, split, recipe, gauge]),
            );
          });
          return { method, recipe, trials: await Promise.all(trials) };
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
        encodeSeconds,
        ...(await pool.run('summarise', [classes, actual, splits, contenders, plan])),
      };
      const members = labelled.flatMap(({ documents }) => documents);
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
    },
  );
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
