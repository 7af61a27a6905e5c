import type { Method, MethodOptions } from '../../../shared/train/methods';
import { MAX_PILE } from '../../learn/pile/choice';
import { makeRecipe } from '../../learn/recipe';
import { storedWordLists } from '../../store/database/preferences';
import { listingTrainingDocuments, unreadExamples } from '../../store/documents/examples';
import { unsortedDocuments } from '../../store/documents/unsorted';
import { addModel } from '../../store/results/models';
import { librarySet } from '../documents/library-set';
import { inSteps, nextTurn } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import type { Context } from '../library/context';
import { trainModel } from './training';

/** Trains on all that the library holds, stores the model and returns its id. An `interim` one is not put in use. */
export async function trainOnLibrary(
  context: Context,
  { method, options, interim }: { method: Method; options: MethodOptions; interim?: boolean },
  progress: Progress,
): Promise<number> {
  const { library } = context;
  const startedAt = performance.now();
  const labelled = await inSteps(listingTrainingDocuments(library), progress.signal);
  const unread = unreadExamples(library);
  const documents = [...labelled, ...unsortedDocuments(library, MAX_PILE)];
  // That has taken a whole turn in a large library.
  await nextTurn();
  const set = librarySet(context, documents, { keepsCounts: true });
  const recipe = makeRecipe(method, options, storedWordLists(library));
  const { model, heldOutDocuments } = await trainModel(set, recipe, progress, unread);
  progress.report('saving', 0);
  return addModel(library, model, {
    examples: [...labelled, ...unread],
    heldOutIds: heldOutDocuments.map(({ id }) => id),
    seconds: (performance.now() - startedAt) / 1000,
    interim,
  });
}
