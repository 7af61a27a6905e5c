import type { Corpus } from '../../learn/features/corpus';
import type { Estimator } from '../../learn/learners/estimator';
import { classSizesOf, range } from '../../learn/math/matrix';
import type { DocumentName, Model } from '../../learn/model';
import type { Recipe } from '../../learn/recipe';
import { fittingThreads } from '../workers/capacity';
import {
  countLabelled,
  numberLabels,
  type Counted,
  type Labelled,
  type Unreadable,
} from '../documents/labelled';
import { withLearning } from '../workers/learning-pool';
import type { Progress } from '../jobs/progress';
import type { Entries } from '../workers/chunks';
import type { DocumentPool } from '../workers/document-pool';
import { buffersIn } from '../workers/tasks';

export interface Training {
  model: Model;
  unreadable: Unreadable[];
  /** For each of the model's held-out results, the position of its document among the entries. */
  heldOutPositions: Uint32Array;
}

/** From labelled documents to a calibrated model. The window and the command line both train through this. */
export async function trainModel(
  workers: DocumentPool,
  entries: Entries<Labelled>,
  recipe: Recipe,
  progress: Progress,
): Promise<Training> {
  return trainCounted(
    await countLabelled(workers, entries, [recipe.terms], progress),
    recipe,
    workers.threads,
    progress,
  );
}

/** Uses up the counted batches. */
export function trainCounted(
  { batches, labels, names, unreadable }: Counted,
  recipe: Recipe,
  threads: number,
  progress: Progress,
): Promise<Training> {
  const { classes, numbers } = numberLabels(labels);

  return withLearning(fittingThreads(threads, batches[0]!), progress, async ({ pool, gauged }) => {
    const corpus = await pool.run(
      'buildCorpus',
      [batches[0]!, numbers, classes.length, recipe.weighting],
      buffersIn(batches),
    );
    const rows = range(corpus.labels.length);
    const classSizes = classSizesOf({ ...corpus, rows });
    const splits = await pool.run('heldOutSplits', [corpus, rows, recipe.seed]);
    // The folds go first, so that they are judged while the whole is being fitted.
    const [{ origins, ...judged }, fitted] = await Promise.all([
      Promise.all(
        splits.map((split) => gauged((gauge) => pool.run('scoreSplit', [corpus, split, recipe, gauge]))),
      ).then((parts) => pool.run('calibrate', [corpus, parts, recipe])),
      gauged((gauge) => pool.run('fitAll', [corpus, recipe, gauge])),
    ]);
    const documentNames = nameDocuments(fitted.machine, corpus, names);
    const heldOut = new Set(judged.heldOut.fingerprints);
    const otherFingerprints = corpus.fingerprints.filter((fingerprint) => !heldOut.has(fingerprint));
    return {
      model: { recipe, classes, classSizes, ...fitted, documentNames, ...judged, otherFingerprints },
      unreadable,
      heldOutPositions: origins,
    };
  });
}

/** Copies all take the first of their names, so that the model does not depend on the order in which they came. */
function nameDocuments(
  machine: Estimator,
  { fingerprints, origins }: Corpus,
  names: DocumentName[],
): DocumentName[] {
  if (machine.kind !== 'knn') return [];
  const firstNames = new Map<number, DocumentName>();
  fingerprints.forEach((fingerprint, row) => {
    const [mine, first] = [names[origins[row]!]!, firstNames.get(fingerprint)];
    const isEarlier = !first || (mine.name === first.name ? mine.row! < first.row! : mine.name < first.name);
    if (isEarlier) firstNames.set(fingerprint, mine);
  });
  return Array.from(machine.fingerprints, (fingerprint) => firstNames.get(fingerprint)!);
}
