import type { ListedClass } from '../../../shared/classes/class-list';
import type { Method, MethodOptions } from '../../../shared/train/methods';
import { exampleCount } from '../../learn/model';
import { makeRecipe } from '../../learn/recipe';
import { PILE } from '../../learn/tuning';
import { isComplete, storedWordLists } from '../../store/database/preferences';
import { listedClasses } from '../../store/documents/class-list';
import type { Stored } from '../../store/documents/documents';
import { listingTrainingDocuments, unreadExamples } from '../../store/documents/examples';
import { countTypical } from '../../store/documents/groups';
import { unsortedDocuments } from '../../store/documents/unsorted';
import { addModel, modelInUse } from '../../store/results/models';
import type { Steps } from '../../store/steps';
import { labelledIn, type DocumentSet, type Member } from '../documents/document-set';
import { librarySet } from '../documents/library-set';
import { inSteps } from '../jobs/pacing';
import type { Progress } from '../jobs/progress';
import type { Context } from '../library/context';
import { trainModel } from './training';

type LibraryDocument = Stored & Member & { id: number };

/** The library's examples, with its unsorted documents as their pile, and its class list. */
export function* listingMaterial(
  context: Context,
  keepsCounts = false,
): Steps<{
  set: DocumentSet<LibraryDocument>;
  unread: ReturnType<typeof unreadExamples>;
  listed: ListedClass[];
}> {
  const labelled = yield* listingTrainingDocuments(context.library);
  const documents = [...labelled, ...unsortedDocuments(context.library, PILE.maxSize)];
  yield;
  return {
    set: librarySet<LibraryDocument>(context, documents, { keepsCounts }),
    unread: unreadExamples(context.library),
    listed: listedClasses(context.library),
  };
}

interface Request {
  method: Method;
  options: MethodOptions;
  /** The model is not put in use. */
  interim?: boolean;
  withoutPack?: boolean;
}

/** Trains on all that the library holds, stores the model and returns its id. */
export async function trainOnLibrary(
  context: Context,
  { method, options, interim, withoutPack }: Request,
  progress: Progress,
): Promise<number> {
  const { library } = context;
  const startedAt = performance.now();
  const typical = countTypical(library);
  const material = await inSteps(listingMaterial(context, true), progress.signal);
  const recipe = {
    ...makeRecipe(method, options, storedWordLists(library)),
    isComplete: isComplete(library) || undefined,
  };
  // The terms answer first: a library's first suggestions do not wait for vectors.
  const isFirst = !modelInUse(library);
  const { model, heldOutDocuments } = await trainModel(
    { ...material, withoutPack: withoutPack || isFirst, recurs: true },
    recipe,
    progress,
  );
  progress.report('saving', 0);
  const typicalShare = Math.min(1, typical / exampleCount(model)) || undefined;
  return addModel(
    library,
    { ...model, typicalShare },
    {
      examples: [...labelledIn(material.set).documents, ...material.unread],
      listed: method === 'auto' ? material.listed : undefined,
      heldOutIds: heldOutDocuments.map(({ id }) => id),
      seconds: (performance.now() - startedAt) / 1000,
      interim,
    },
  );
}
