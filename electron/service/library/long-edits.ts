// An edit of very many documents is made in parts, and so is its undo. Between the parts the window may look, but a call
// that could change something waits for the end.
import type { Edit } from '../../../shared/library';
import type { Library } from '../../store/database/library';
import type { Steps } from '../../store/steps';
import { chunksOf, inSteps } from '../jobs/pacing';
import type { Context } from './context';

/** Undoing so many takes about half of the 100 ms for which the thread may be held. */
export const DOCUMENTS_A_PART = 500;

const ONLY_LOOKS =
  /^(settings|jobs|folders|pages|pack|explanations)\.|\.(overview|outdated|list|ids|position|facets|totals|text|copies|state|of|batch)$/;

const underWay = new WeakMap<Library, Promise<unknown>>();

/** What a call of this name must wait for, if anything. */
export const editAhead = (library: Library, call: string): Promise<unknown> | undefined =>
  ONLY_LOOKS.test(call) ? undefined : underWay.get(library);

export function runEdit<T>(library: Library, steps: Steps<T>): Promise<T> {
  const result = inSteps(steps).finally(() => underWay.delete(library));
  underWay.set(
    library,
    result.catch(() => {}),
  );
  return result;
}

/** One step of the history, however many parts it takes. Returns what the work gave for each. */
export function* editingInParts<T>(
  { history }: Context,
  edit: Edit,
  ids: number[],
  work: (some: number[]) => T,
): Steps<T[]> {
  const [record, results] = [history.recorder(edit), [] as T[]];
  for (const some of chunksOf(ids, DOCUMENTS_A_PART)) {
    if (results.length) yield;
    results.push(record(() => work(some), some));
  }
  return results;
}
