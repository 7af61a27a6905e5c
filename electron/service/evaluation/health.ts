// The jobs that look into a library's labels. Both use the default method, which is the most accurate.
import type { LearningCurve } from '../../../shared/evaluate/evaluation';
import { GuileiError } from '../../../shared/errors';
import type { Corpus } from '../../learn/features/corpus';
import { metricsOf } from '../../learn/validation/metrics';
import { range } from '../../learn/math/matrix';
import { makeRecipe, type Recipe } from '../../learn/recipe';
import { listingTrainingDocuments, type TrainingDocument } from '../../store/documents/examples';
import { labelsDigest } from '../../store/results/changes';
import { putFinding } from '../../store/results/findings';
import { putCopies, putSuspects } from '../../store/results/health';
import { storedWordLists } from '../../store/database/preferences';
import { librarySet } from '../documents/library-set';
import type { Context } from '../library/context';
import { inSteps } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import { withCorpora, type Corpora } from '../training/corpora';

/** The library's labelled documents as one corpus, under the default recipe. */
interface Inspection extends Corpora {
  documents: TrainingDocument[];
  corpus: Corpus;
  recipe: Recipe;
}

async function inspect(
  context: Context,
  progress: Progress,
  work: (inspection: Inspection) => Promise<void>,
): Promise<void> {
  const asked = makeRecipe('auto', {}, storedWordLists(context.library));
  const documents = await inSteps(listingTrainingDocuments(context.library), progress.signal);
  const train = librarySet(context, documents, { keepsCounts: true });
  return withCorpora({ train }, [asked], progress, async (corpora) => {
    const corpus = corpora.corpusFor(asked);
    const recipe = await corpora.pool.run('adaptRecipe', [corpus, range(corpus.labels.length), asked]);
    await work({ ...corpora, documents, recipe, corpus });
  });
}

/** Scores every document with a model that has not seen it, and finds the near copies. */
export function checkHealth(context: Context, progress: Progress): Promise<void> {
  const { library } = context;
  return inspect(context, progress, async ({ documents, classes, corpus, recipe, pool, crossValidate }) => {
    const { splits, families } = await pool.run('planCheck', [corpus, recipe.seed]);
    const { heldOut, origins } = await crossValidate(recipe, splits);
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
  const digest = labelsDigest(context.library);
  return inspect(context, progress, async ({ classes, corpus, recipe, pool, crossValidate }) => {
    const points = await pool.run('planCurve', [corpus, recipe.seed]);
    if (!points[0]!.length) throw new GuileiError('nothing-to-test');
    const curve = points.map(async (splits): Promise<LearningCurve[number]> => {
      const documents = Math.round(splits.reduce((sum, { train }) => sum + train.length, 0) / splits.length);
      const { accuracy, macroF1 } = metricsOf(classes, (await crossValidate(recipe, splits)).heldOut);
      return { documents, accuracy, macroF1 };
    });
    putFinding(context.library, 'curve', await Promise.all(curve));
    putFinding(context.library, 'curveLabels', digest);
  });
}
