import { basename } from 'node:path';
import type { Corpus } from '../../learn/features/corpus';
import { recipeOf, type DocumentName, type Model } from '../../learn/model';
import type { WhyUnused } from '../../learn/pile/choice';
import type { Recipe } from '../../learn/recipe';
import { train } from '../../learn/train';
import { readable } from '../../readers/names';
import { labelledIn, type Member, type Unreadable } from '../documents/document-set';
import type { Progress } from '../jobs/progress';
import { withCorpora, type Material } from './corpora';

export interface Training<D> {
  model: Model;
  unreadable: Unreadable[];
  /** The document behind each of the model's held-out results. */
  heldOutDocuments: D[];
  /** Set unless the model learned from unlabelled documents. */
  pileUnused?: WhyUnused;
}

/** From documents to a calibrated model, for the window and the command line alike. */
export function trainModel<D extends Member>(
  material: Material<D>,
  recipe: Recipe,
  progress: Progress,
): Promise<Training<D>> {
  return withCorpora(
    material,
    [recipe],
    progress,
    async ({ dataFor, run, examples, unreadable, pileUnused, wantsPack }) => {
      const data = dataFor(recipe);
      const trained = await train(data, recipe, run);
      return {
        model: withDocumentNames(
          { ...trained.model, wantsPack: wantsPack || undefined },
          data.corpus,
          examples,
        ),
        unreadable,
        pileUnused: pileUnused ?? trained.pileUnused,
        heldOutDocuments: Array.from(trained.origins, (origin) => examples[origin]!),
      };
    },
  );
}

/**
 * The model's terms learned again without the document's fold, from the pile too if the model learned from one. It is good
 * for explaining those documents only, and is not calibrated. A class's only document has no fold, and gets the model itself.
 */
export function fitWithout<D extends Member>(
  { set, listed }: Material<D>,
  document: D,
  whole: Model,
  progress: Progress,
): Promise<{ model: Model; leftOut: D[] }> {
  const recipe = recipeOf(whole);
  return withCorpora(
    { set: whole.pile ? set : labelledIn(set), listed, withoutPack: true },
    [recipe],
    progress,
    async ({ pool, run, dataFor, examples }) => {
      const data = { ...dataFor(recipe), evidence: undefined };
      const { corpus } = data;
      const row = corpus.origins.indexOf((examples as D[]).indexOf(document));
      const { splits } = await pool.run('planCheck', [corpus, recipe.seed]);
      const split = splits.find(({ test }) => test.includes(row));
      if (!split) return { model: whole, leftOut: [document] };
      const { model } = await train(data, recipe, run, { rows: split.train, splits: [] });
      return {
        model: withDocumentNames(model, corpus, examples),
        leftOut: Array.from(split.test, (tested) => examples[corpus.origins[tested]!]!),
      };
    },
  );
}

function nameOf({ path, row }: Member): DocumentName {
  return { name: readable(basename(path)), row: row || null };
}

/** For KNN's neighbours. Copies all take the first of their names, so that the model does not depend on the order in which they came. */
function withDocumentNames(model: Model, { fingerprints, origins }: Corpus, documents: Member[]): Model {
  const { estimator } = model;
  if (estimator.kind !== 'knn') return model;
  const firstNames = new Map<number, DocumentName>();
  fingerprints.forEach((fingerprint, row) => {
    const [mine, first] = [nameOf(documents[origins[row]!]!), firstNames.get(fingerprint)];
    const isEarlier = !first || (mine.name === first.name ? mine.row! < first.row! : mine.name < first.name);
    if (isEarlier) firstNames.set(fingerprint, mine);
  });
  return {
    ...model,
    documentNames: Array.from(estimator.fingerprints, (fingerprint) => firstNames.get(fingerprint)!),
  };
}
