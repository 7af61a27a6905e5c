import { basename } from 'node:path';
import type { Calibrated } from '../../learn/calibrate';
import { withBranchConfidences } from '../../learn/decision/branches';
import type { Corpus } from '../../learn/features/corpus';
import { didPileHarm, type WhyUnused } from '../../learn/pile/choice';
import { pileOf } from '../../learn/pile/pile';
import type { Estimator } from '../../learn/learners/estimator';
import { classSizesOf, range } from '../../learn/math/matrix';
import type { DocumentName, Model } from '../../learn/model';
import { recipeFor, type Recipe } from '../../learn/recipe';
import { readable } from '../../readers/names';
import {
  labelledIn,
  type DocumentSet,
  type Labelled,
  type Member,
  type Unreadable,
} from '../documents/document-set';
import type { Progress } from '../jobs/progress';
import { withCorpora, type Corpora } from './corpora';
import { namesOf } from './names';
import { pileIn } from './pile';

export interface Training<D> {
  model: Model;
  unreadable: Unreadable[];
  /** The document behind each of the model's held-out results. */
  heldOutDocuments: D[];
  /** Set unless the model learned from unlabelled documents. */
  pileUnused?: WhyUnused;
}

/**
 * From a set's documents to a calibrated model, for the window and the command line alike. Those without a label are
 * learned from too, where that helps, and so are file names. `unread` are labelled files that are in no set, for their names.
 */
export function trainModel<D extends Member>(
  set: DocumentSet<D>,
  asked: Recipe,
  progress: Progress,
  unread: Labelled[] = [],
): Promise<Training<D>> {
  const train = labelledIn(set);
  const { pile, unused } = pileIn(set, asked);
  return withCorpora({ train, pile }, [asked], progress, async (corpora) => {
    const { classes, unreadable } = corpora;
    const corpus = corpora.corpusFor(asked);
    const classSizes = classSizesOf({ ...corpus, rows: range(corpus.labels.length) });
    const {
      recipe,
      fitted,
      pileUnused = unused,
      calibrated: { origins, chances, ...calibrated },
    } = await fitBest(corpora, asked);
    const documentNames = nameDocuments(fitted.estimator, corpus, train.documents);
    const names =
      recipe.method === 'auto' && !corpus.labelSets
        ? await namesOf([...train.documents, ...unread], classes)
        : undefined;
    const text = {
      corpus,
      heldOut: withBranchConfidences(calibrated.heldOut, chances, classes),
      origins,
      chances,
      classes,
    };
    const named = names && (await corpora.pool.run('fitNames', [names, text, recipe]));
    const results = named ?? text;
    const heldOut = new Set(results.heldOut.fingerprints);
    const otherFingerprints = corpus.fingerprints.filter((fingerprint) => !heldOut.has(fingerprint));
    return {
      model: {
        recipe: recipeFor(recipe, Boolean(corpus.labelSets)),
        classes,
        classSizes,
        ...fitted,
        documentNames,
        ...calibrated,
        names: named?.names,
        heldOut: results.heldOut,
        otherFingerprints,
      },
      unreadable,
      pileUnused,
      heldOutDocuments: Array.from(results.origins, (origin) => train.documents[origin]!),
    };
  });
}

/**
 * The model's recipe fitted again without the document's fold. It is good for explaining those documents only: its
 * confidences are not calibrated. A class's only document has no fold, and gets the model itself.
 */
export function fitWithout<D extends Member>(
  set: DocumentSet<D>,
  document: D,
  whole: Model,
  progress: Progress,
): Promise<{ model: Model; leftOut: D[] }> {
  const { recipe } = whole;
  return withCorpora({ train: set }, [recipe], progress, async ({ pool, gauged, classes, corpusFor }) => {
    const corpus = corpusFor(recipe);
    const row = corpus.origins.indexOf(set.documents.indexOf(document));
    const split = (await pool.run('planCheck', [corpus, recipe.seed])).splits.find(({ test }) =>
      test.includes(row),
    );
    if (!split) return { model: whole, leftOut: [document] };
    const fitted = await gauged((gauge) => pool.run('fitRows', [corpus, split.train, recipe, gauge]));
    const model = {
      ...whole,
      ...fitted,
      classes,
      classWeights: new Float32Array(classes.length).fill(1),
      documentNames: nameDocuments(fitted.estimator, corpus, set.documents),
      guessed: undefined,
      labelSetRule: undefined,
    };
    return { model, leftOut: Array.from(split.test, (tested) => set.documents[corpus.origins[tested]!]!) };
  });
}

interface Fit {
  recipe: Recipe;
  fitted: Pick<Model, 'vocabulary' | 'estimator' | 'passages' | 'guessed'>;
  calibrated: Calibrated;
  pileUnused?: WhyUnused;
}

async function fitBest(
  { pool, gauged, corpusFor, withPileFor, crossValidate }: Corpora,
  asked: Recipe,
): Promise<Fit> {
  const [corpus, withPile] = [corpusFor(asked), withPileFor(asked)];
  const rows = range(corpus.labels.length);
  const [recipe, splits] = await Promise.all([
    pool.run('adaptRecipe', [corpus, rows, asked]),
    pool.run('heldOutSplits', [corpus, rows, asked.seed]),
  ]);

  const fitAll = (): Promise<Fit['fitted']> =>
    gauged((gauge) => pool.run('fitRows', [corpus, rows, recipe, gauge]));
  const pile = withPile && pileOf(corpus, withPile, splits);
  if (!pile) {
    // The folds go first, so that calibration runs while the whole is still being fitted.
    const [calibrated, fitted] = await Promise.all([crossValidate(recipe, splits), fitAll()]);
    return { recipe, fitted, calibrated, pileUnused: withPile && 'small-pile' };
  }

  // The teacher takes longest, so all that needs no guesses is done beside it.
  const [targets, vectors, alone] = await Promise.all([
    gauged(() => pool.run('guessPile', [pile, recipe])),
    gauged(() => pool.run('studentVectors', [pile, recipe])),
    crossValidate(recipe, splits),
  ]);
  // The pile has taught the class mix, which class weights would only distort.
  const unweighted = { ...recipe, wrcut: null };
  const [fitted, calibrated] = await Promise.all([
    pool.run('fitStudent', [pile, vectors, targets.whole]),
    pool
      .run('scoreStudents', [pile, vectors, targets.bySplit])
      .then((parts) => pool.run('calibrate', [corpus, parts, unweighted])),
  ]);
  return didPileHarm(alone.heldOut, calibrated.heldOut, fitted.guessed)
    ? { recipe, fitted: await fitAll(), calibrated: alone, pileUnused: 'harm' }
    : { recipe: unweighted, fitted, calibrated };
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
