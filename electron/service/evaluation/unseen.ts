// A model that has learned a document explains it by the document's own label: a networking article misfiled under Art
// has taught it that “TCP” means Art. So a labelled document is explained by a model fitted without its fold.
import { Classifier } from '../../learn/classifier';
import { classListOf } from '../../learn/model';
import { currentNames } from '../../store/documents/classes';
import { atOnce } from '../../store/steps';
import { loadClassifier, type Context } from '../library/context';
import { listingMaterial } from '../training/library-training';
import { fitWithout } from '../training/training';

export async function classifierWithout(
  context: Context,
  modelId: number,
  documentId: number,
): Promise<Classifier> {
  const whole = await loadClassifier(context, modelId);
  const folds = await context.folds.get(String(modelId), () => Promise.resolve([]));
  // One fit is under way at a time, and each serves all the documents of its fold.
  for (let n = 0; n < folds.length; n++) {
    const fold = await folds[n]!.catch(() => undefined);
    if (fold?.ids.has(documentId)) return fold.classifier;
  }
  // Not in steps: another call could then start a fit of the same fold.
  const { set } = atOnce(listingMaterial(context));
  const document = set.documents.find(({ id, label }) => id === documentId && label !== undefined);
  if (!document) return whole;
  const listed = classListOf(whole.model, currentNames(context.library));
  const fitting = fitWithout({ set, listed }, document, whole.model, context.closing).then(
    ({ model, leftOut }) => ({
      ids: new Set(leftOut.map(({ id }) => id)),
      classifier: model === whole.model ? whole : new Classifier(model),
    }),
  );
  folds.push(fitting);
  return (await fitting).classifier;
}
