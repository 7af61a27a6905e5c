// The jobs that look into a library's labels. Both use the default method, which is the most accurate.
import type { LearningCurve } from '../../../shared/evaluate/evaluation';
import { GuileiError } from '../../../shared/errors';
import { groupBy } from '../../../shared/group-by';
import type { Calibrated } from '../../learn/calibrate';
import type { Corpus } from '../../learn/features/corpus';
import { crossValidate } from '../../learn/train';
import type { Split } from '../../learn/validation/folds';
import { metricsOf } from '../../learn/validation/metrics';
import { makeRecipe } from '../../learn/recipe';
import { labelsDigest } from '../../store/results/changes';
import { putFinding } from '../../store/results/findings';
import { namedFiles, putCopies, putSuspects } from '../../store/results/health';
import { storedWordLists } from '../../store/database/preferences';
import type { Library } from '../../store/database/library';
import type { Steps } from '../../store/steps';
import { originalFirst } from '../../text/versions/marks';
import { groupingFiles } from '../library/copies';
import type { Context } from '../library/context';
import { inSteps } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import { withCorpora, type Corpora } from '../training/corpora';
import { listingMaterial } from '../training/library-training';

/** The library's labelled documents as one corpus, and how any splits of it fare under the default recipe. */
interface Inspection extends Corpora<{ id: number }> {
  corpus: Corpus;
  seed: number;
  test: (splits: Split[]) => Promise<Calibrated>;
}

async function inspect(
  context: Context,
  progress: Progress,
  work: (inspection: Inspection) => Promise<void>,
): Promise<void> {
  const recipe = makeRecipe('auto', {}, storedWordLists(context.library));
  const material = await inSteps(listingMaterial(context, true), progress.signal);
  return withCorpora(material, [recipe], progress, (corpora) => {
    const data = corpora.dataFor(recipe);
    const test: Inspection['test'] = (splits) => crossValidate(data, recipe, corpora.run, splits);
    return work({ ...corpora, corpus: data.corpus, seed: recipe.seed, test });
  });
}

/** Documents that are alike share a fold, but two on one form are not copies. So each family is parted into versions. */
function* partingForms(library: Library, families: number[][]): Steps<number[][]> {
  const parted: number[][] = [];
  for (const ids of families.filter(({ length }) => length > 1)) {
    yield;
    const byText = groupBy(namedFiles(library, ids), ({ contentId }) => contentId);
    const sameAs = new Map([...byText.values()].map(originalFirst).map((same) => [same[0]!.id, same]));
    const groups = yield* groupingFiles(
      library,
      [...sameAs.values()].map(([first]) => first!),
    );
    for (const group of groups) parted.push(group.flatMap((first) => sameAs.get(first)!.map(({ id }) => id)));
  }
  return parted;
}

/** Scores every document with a model that has not seen it, and finds the near copies. */
export function checkHealth(context: Context, progress: Progress): Promise<void> {
  const { library } = context;
  return inspect(context, progress, async ({ examples, classes, corpus, seed, pool, test }) => {
    const { splits, families } = await pool.run('planCheck', [corpus, seed]);
    const { heldOut, origins } = await test(splits);
    const ids = Array.from(corpus.origins, (origin) => examples[origin]!.id);
    const alike = [...groupBy(ids.keys(), (row) => families[row]!).values()].map((rows) =>
      rows.map((row) => ids[row]!),
    );
    const versions = await inSteps(partingForms(library, alike), progress.signal);
    library.transaction(() => {
      putSuspects(
        library,
        classes,
        heldOut,
        Array.from(origins, (origin) => examples[origin]!.id),
      );
      putCopies(library, versions);
      const at = Date.now();
      putFinding(library, 'suspects', { isComplete: true, at });
      putFinding(library, 'copies', { checkedAt: at });
    });
  });
}

export function drawCurve(context: Context, progress: Progress): Promise<void> {
  const digest = labelsDigest(context.library);
  return inspect(context, progress, async ({ classes, corpus, seed, pool, test }) => {
    const points = await pool.run('planCurve', [corpus, seed]);
    if (!points[0]!.length) throw new GuileiError('nothing-to-test');
    const curve = points.map(async (splits): Promise<LearningCurve[number]> => {
      const documents = Math.round(splits.reduce((sum, { train }) => sum + train.length, 0) / splits.length);
      const { accuracy, macroF1 } = metricsOf(classes, (await test(splits)).heldOut);
      return { documents, accuracy, macroF1 };
    });
    putFinding(context.library, 'curve', await Promise.all(curve));
    putFinding(context.library, 'curveLabels', digest);
  });
}
