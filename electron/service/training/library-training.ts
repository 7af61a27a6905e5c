import type { Recipe } from '../../learn/recipe';
import { trainingDocuments } from '../../store/documents/documents';
import type { Library } from '../../store/database/library';
import { addModel } from '../../store/results/models';
import type { Progress } from '../jobs/progress';
import { countStored } from '../documents/stored-counts';
import type { DocumentPool } from '../workers/document-pool';
import { trainCounted } from './training';

/** Trains on the library's labelled documents, and puts the model in use. */
export async function trainLibrary(
  library: Library,
  workers: DocumentPool,
  recipe: Recipe,
  progress: Progress,
): Promise<void> {
  const startedAt = performance.now();
  const documents = trainingDocuments(library);
  const counted = await countStored(library, workers, documents, recipe.terms, progress);
  const { model, heldOutPositions } = await trainCounted(counted, recipe, workers.threads, progress);
  progress.report('saving', 0);
  const heldOutIds = Array.from(heldOutPositions, (position) => documents[position]!.id);
  await addModel(library, model, { heldOutIds, seconds: (performance.now() - startedAt) / 1000 });
}
