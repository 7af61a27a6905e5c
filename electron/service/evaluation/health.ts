// The jobs that look into a library's labels. Both use the default method, which is the most accurate.
import type { LearningCurve } from '../../../shared/evaluation';
import { GuileiError } from '../../../shared/errors';
import type { Corpus } from '../../learn/features/corpus';
import type { Calibrated } from '../../learn/fit';
import type { Split } from '../../learn/validation/folds';
import { computeMetrics } from '../../learn/validation/metrics';
import { makeRecipe } from '../../learn/recipe';
import { trainingDocuments, type TrainingDocument } from '../../store/documents/documents';
import { putFinding } from '../../store/results/findings';
import { putCopies, putSuspects } from '../../store/results/health';
import { storedWordLists } from '../../store/database/preferences';
import { fittingThreads } from '../workers/capacity';
import type { Context } from '../library/context';
import { numberLabels } from '../documents/labelled';
import { withLearning, type Learning } from '../workers/learning-pool';
import type { Progress } from '../jobs/progress';
import { countStored } from '../documents/stored-counts';
import { buffersIn } from '../workers/tasks';

interface Bench {
  documents: TrainingDocument[];
  classes: string[];
  corpus: Corpus;
  seed: number;
  pool: Learning['pool'];
  /** How the splits' test documents fare. */
  test: (splits: Split[]) => Promise<Calibrated>;
}

async function onBench(
  { library, workers }: Context,
  progress: Progress,
  work: (bench: Bench) => Promise<void>,
): Promise<void> {
  const recipe = makeRecipe('auto', {}, storedWordLists(library));
  const documents = trainingDocuments(library);
  const { batches, labels } = await countStored(library, workers, documents, recipe.terms, progress);
  const { classes, numbers } = numberLabels(labels);
  await withLearning(fittingThreads(workers.threads, batches[0]!), progress, async ({ pool, gauged }) => {
    const corpus = await pool.run(
      'buildCorpus',
      [batches[0]!, numbers, classes.length, recipe.weighting],
      buffersIn(batches),
    );
    async function test(splits: Split[]): Promise<Calibrated> {
      const parts = splits.map((split) =>
        gauged((gauge) => pool.run('scoreSplit', [corpus, split, recipe, gauge])),
      );
      return pool.run('calibrate', [corpus, await Promise.all(parts), recipe]);
    }
    await work({ documents, classes, corpus, seed: recipe.seed, pool, test });
  });
}

/** Scores every document with a model that has not seen it, and finds the near copies. */
export function checkHealth(context: Context, progress: Progress): Promise<void> {
  const { library } = context;
  return onBench(context, progress, async ({ documents, classes, corpus, seed, pool, test }) => {
    const { splits, families } = await pool.run('planCheck', [corpus, seed]);
    const { heldOut, origins } = await test(splits);
    library.transaction(() => {
      putSuspects(
        library,
        classes,
        heldOut,
        Array.from(origins, (origin) => documents[origin]!.id),
      );
      putCopies(
        library,
        Array.from(corpus.origins, (origin) => documents[origin]!.id),
        families,
      );
      putFinding(library, 'suspects', { isComplete: true });
      putFinding(library, 'copies', { checkedAt: Date.now() });
    });
  });
}

export function drawCurve(context: Context, progress: Progress): Promise<void> {
  return onBench(context, progress, async ({ classes, corpus, seed, pool, test }) => {
    const points = await pool.run('planCurve', [corpus, seed]);
    if (!points[0]!.length) throw new GuileiError('nothing-to-test');
    const curve = points.map(async (splits): Promise<LearningCurve[number]> => {
      const documents = Math.round(splits.reduce((sum, { train }) => sum + train.length, 0) / splits.length);
      const { actual, predicted } = (await test(splits)).heldOut;
      const { accuracy, macroF1 } = computeMetrics(classes, actual, predicted);
      return { documents, accuracy, macroF1 };
    });
    putFinding(context.library, 'curve', await Promise.all(curve));
  });
}
