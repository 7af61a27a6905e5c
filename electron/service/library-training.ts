import type { Recipe, TermRule } from '../learn/recipe';
import { trainingDocuments, withTexts, type TrainingDocument } from '../store/documents';
import type { Library } from '../store/library';
import { addModel } from '../store/models';
import { countLabelled, type Counted } from './labelled';
import type { Progress } from './progress';
import type { TextPool } from './text-pool';
import { trainModel } from './training';

/** The terms of some of the library's documents, in their order. */
export function countStored(
  library: Library,
  text: TextPool,
  documents: TrainingDocument[],
  rule: TermRule,
  progress: Progress,
): Promise<Counted> {
  return countLabelled(text, withTexts(library, documents), [rule], progress);
}

/** Trains on the library's labelled documents, and puts the model in use. */
export async function trainLibrary(
  library: Library,
  text: TextPool,
  recipe: Recipe,
  progress: Progress,
): Promise<void> {
  const startedAt = performance.now();
  const documents = trainingDocuments(library);
  const { model, heldOutPositions } = await trainModel(text, withTexts(library, documents), recipe, progress);
  progress.report('saving', 0);
  const heldOutIds = Array.from(heldOutPositions, (position) => documents[position]!.id);
  await addModel(library, model, { heldOutIds, seconds: (performance.now() - startedAt) / 1000 });
}
