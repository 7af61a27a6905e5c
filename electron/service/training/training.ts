import { basename } from 'node:path';
import type { Corpus } from '../../learn/features/corpus';
import type { Estimator } from '../../learn/learners/estimator';
import { classSizesOf, range } from '../../learn/math/matrix';
import type { DocumentName, Model } from '../../learn/model';
import { recipeFor, type Recipe } from '../../learn/recipe';
import { readable } from '../../readers/names';
import { labelledIn, type DocumentSet, type Member, type Unreadable } from '../documents/document-set';
import type { Progress } from '../jobs/progress';
import { withCorpora } from './corpora';

export interface Training<D> {
  model: Model;
  unreadable: Unreadable[];
  /** The document behind each of the model's held-out results. */
  heldOutDocuments: D[];
}

/** From a set's labelled documents to a calibrated model, for the window and the command line alike. */
export function trainModel<D extends Member>(
  set: DocumentSet<D>,
  recipe: Recipe,
  progress: Progress,
): Promise<Training<D>> {
  const train = labelledIn(set);
  return withCorpora({ train }, [recipe], progress, async (corpora) => {
    const { pool, gauged, classes, unreadable, crossValidate } = corpora;
    const corpus = corpora.corpusFor(recipe);
    const rows = range(corpus.labels.length);
    const classSizes = classSizesOf({ ...corpus, rows });
    const splits = await pool.run('heldOutSplits', [corpus, rows, recipe.seed]);
    // The folds go first, so that calibration runs while the whole is still being fitted.
    const [{ origins, ...calibrated }, fitted] = await Promise.all([
      crossValidate(recipe, splits),
      gauged((gauge) => pool.run('fitAll', [corpus, recipe, gauge])),
    ]);
    const documentNames = nameDocuments(fitted.estimator, corpus, train.documents);
    const heldOut = new Set(calibrated.heldOut.fingerprints);
    const otherFingerprints = corpus.fingerprints.filter((fingerprint) => !heldOut.has(fingerprint));
    return {
      model: {
        recipe: recipeFor(recipe, Boolean(corpus.labelSets)),
        classes,
        classSizes,
        ...fitted,
        documentNames,
        ...calibrated,
        otherFingerprints,
      },
      unreadable,
      heldOutDocuments: Array.from(origins, (origin) => train.documents[origin]!),
    };
  });
}

function nameOf({ path, row }: Member): DocumentName {
  return { name: readable(basename(path)), row: row || null };
}

/** Copies all take the first of their names, so that the model does not depend on the order in which they came. */
function nameDocuments(
  estimator: Estimator,
  { fingerprints, origins }: Corpus,
  documents: Member[],
): DocumentName[] {
  if (estimator.kind !== 'knn') return [];
  const firstNames = new Map<number, DocumentName>();
  fingerprints.forEach((fingerprint, row) => {
    const [mine, first] = [nameOf(documents[origins[row]!]!), firstNames.get(fingerprint)];
    const isEarlier = !first || (mine.name === first.name ? mine.row! < first.row! : mine.name < first.name);
    if (isEarlier) firstNames.set(fingerprint, mine);
  });
  return Array.from(estimator.fingerprints, (fingerprint) => firstNames.get(fingerprint)!);
}
