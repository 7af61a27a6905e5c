// The jobs that read a source. A job cut short by a crash or a quit starts again when the library next opens.
import { basename, join } from 'node:path';
import { GuileiError, toGuileiError } from '../../../shared/errors';
import type { Job } from '../../../shared/jobs';
import type { Library } from '../../store/database/library';
import { listModels, modelInUse } from '../../store/results/models';
import { putPredictions, showModel, unclassified } from '../../store/results/predictions';
import { findBatch, listBatches } from '../../store/documents/batches';
import { findSuccessors, findSuccessorsByText } from '../../store/documents/successors';
import {
  findSource,
  isBare,
  listSources,
  markSource,
  removeSource,
  type Role,
  type Source,
} from '../../store/documents/sources';
import { journalPaths } from '../../store/files/journal';
import { seenPaths } from '../../store/rescan/known';
import { storedRules } from '../../store/rules/rules';
import { assessSource } from '../classifying/assessing';
import { predictDocuments } from '../classifying/classifying';
import { queueForReview } from '../classifying/queue';
import { librarySet } from '../documents/library-set';
import type { Subject } from '../jobs/jobs';
import { loadClassifier, type Context } from './context';
import { importSource, isOffline, type Changes, type Import } from './importing';
import { snapshotOf } from './inbox';
import { historyOf, placeInSource } from './roles';
import { isFolderAt } from '../../readers/units';
import { overlap } from '../paths';
import type { Progress } from '../jobs/progress';

const SHOW_MILLISECONDS = 700;

interface Place extends Pick<Import, 'path' | 'choice' | 'restore' | 'reread'> {
  /** The job ends with no outcome, so the window announces nothing. */
  isQuiet?: boolean;
  /** The person has agreed to all that it changes, and can undo it. */
  isConfirmed?: boolean;
}

/** A throttle: the function returned is true at most once an interval, and not straight away. */
function createBeat(): () => boolean {
  let next = performance.now() + SHOW_MILLISECONDS / 4;
  return () => {
    if (performance.now() < next) return false;
    next = performance.now() + SHOW_MILLISECONDS;
    return true;
  };
}

/** A job's source need not be in the library until the job has listed it. */
export function sourceSubject(library: Library, role: Role, path: string): Subject {
  return { name: basename(path), findSourceId: () => findSource(library, role, path)?.id };
}

/** A rescan that would change much waits for the person's word. One after a filing does not: they have just given it. */
async function importAsking(
  { library, workers, history, heldRescans }: Context,
  request: Import & Place,
  progress: Progress,
): ReturnType<typeof importSource> {
  const { role, path, choice, restore, reread, isQuiet, isConfirmed } = request;
  const id = findSource(library, role, path)?.id;
  if (id === undefined) return importSource(library, workers, request, progress);
  heldRescans.delete(id);
  if (isConfirmed)
    return importSource(library, workers, { ...request, record: history.recorder('rescan', id) }, progress);
  // An earlier rescan cannot be undone once this one has built on it.
  let hasWritten = true;
  try {
    const result = await importSource(library, workers, { ...request, asksFirst: !isQuiet }, progress);
    hasWritten = Object.values(result.changes).some(Boolean);
    return result;
  } catch (error) {
    hasWritten = !findSource(library, role, path)?.complete;
    if (toGuileiError(error).failure.code === 'rescan-held') heldRescans.set(id, { choice, restore, reread });
    throw error;
  } finally {
    if (hasWritten) history.forget('rescan', id);
  }
}

function startReading(
  context: Context,
  kind: Job['kind'],
  { role, path, isQuiet }: Import & Place,
  work: (progress: Progress) => Promise<Changes | null>,
): Job {
  const { library, jobs, closing } = context;
  return jobs.start(kind, sourceSubject(library, role, path), async (progress) => {
    try {
      const changes = await work(progress);
      return isQuiet ? null : changes;
    } finally {
      const source = findSource(library, role, path);
      if (source && !closing.signal.aborted) {
        markSource(library, source.id, 'resumes', false);
        // A reading that was cancelled or failed has not come to these.
        if (!source.complete) for (const find of [findSuccessors, findSuccessorsByText]) find(library);
      }
    }
  });
}

/** Nested sources would give the same file two labels. */
export function requireApart({ library }: Context, path: string, except: string): void {
  const other = listSources(library, 'sorted').find(
    (source) => source.path !== except && overlap(path, source.path),
  );
  if (other) throw new GuileiError('source-overlaps', { path, other: other.path });
}

export function startImport(context: Context, place: Place): Job {
  const { library, emit } = context;
  const isDue = createBeat();
  const request: Import & Place = {
    ...place,
    role: 'sorted',
    onStored: () => void (isDue() && emit({ type: 'changed' })),
  };
  return startReading(context, 'import', request, async (progress) => {
    requireApart(context, place.path, place.path);
    const { source, changes, inboxes = [] } = await importAsking(context, request, progress);
    // Such a folder joined with its first filing, which has been undone.
    if (!inboxes.length && isBare(library, source) && journalPaths(source.path).length)
      removeSource(library, source);
    if (changes.added || changes.changed || changes.returned) context.keyTerms.forget();
    suggestClasses(context, place.path);
    for (const path of context.closing.signal.aborted ? [] : inboxes) {
      // A new inbox is part of adding the source. What has arrived in a renamed one is news.
      const batch = findSource(library, 'batch', path);
      if (!batch?.complete) startBatch(context, { role: 'batch', path, isQuiet: !batch });
    }
    context.inboxes.update();
    return changes;
  });
}

/**
 * Classifies what the model in use has not classified yet, after reading the source again unless it `isRead`. Results
 * are shown as they come. With no model yet the source is only read, ready to be grouped.
 */
function startBatch(context: Context, request: Place & { role: Role }, isRead = false): Job {
  const { library, emit } = context;
  const { role, path } = request;
  return startReading(context, 'classify', request, async (progress) => {
    const isReady = (file: string): boolean => context.inboxes.isReady(path, file);
    const model = modelInUse(library);
    if (!model)
      return isRead ? null : (await importAsking(context, { ...request, isReady }, progress)).changes;
    const modelId = model.id;
    const classifier = await loadClassifier(context, modelId);
    const isDue = createBeat();
    let hasNews = false;

    async function catchUp({ id }: Source, progress: Progress): Promise<void> {
      showModel(library, id, modelId);
      const set = librarySet(context, unclassified(library, id));
      hasNews ||= set.documents.length > 0;
      for await (const results of predictDocuments(set, classifier, {}, progress)) {
        putPredictions(library, modelId, results);
        if (isDue()) emit({ type: 'changed' });
      }
    }

    // Looking for the unclassified takes longer as the batch grows, so the pauses grow too.
    let [pause, since] = [SHOW_MILLISECONDS / 4, performance.now()];
    const onStored = async (source: Source): Promise<void> => {
      if (performance.now() - since < pause) return;
      await catchUp(source, { signal: progress.signal, report() {} });
      [pause, since] = [1.3 * pause, performance.now()];
    };
    try {
      const { source, changes } = isRead
        ? { source: findSource(library, role, path)!, changes: null }
        : await importAsking(context, { ...request, onStored, isReady }, progress);
      if (role === 'sorted' && (changes?.added || changes?.changed || changes?.returned))
        context.keyTerms.forget();
      markSource(library, source.id, 'resumes', true);
      await catchUp(source, progress);
      return changes;
    } finally {
      // What a cancelled job has classified is assessed too. After a quit, the job that resumes does it.
      const source = !context.closing.signal.aborted && findSource(library, role, path);
      if (source && source.modelId === modelId) {
        await assessSource(library, source.id, modelId, classifier.assess);
        if (hasNews && !progress.signal.aborted)
          await queueForReview(context, { batchId: source.id, modelId }, classifier, progress);
      }
    }
  });
}

/** A sorted source that has documents with no class is not added a second time: those are its batch. */
export function startClassifying(context: Context, place: Place): Job {
  const known = place.choice?.files ? undefined : findBatch(context.library, place.path);
  const within =
    !known && !place.choice?.files && isFolderAt(place.path) && placeInSource(context.library, place.path);
  if (within) {
    // A folder of a sorted source that is classified is that source's inbox from now on.
    const roles = [{ path: within.path, role: 'inbox' as const }];
    startImport(context, {
      path: within.source.path,
      choice: { ...within.source.choice, roles },
      isQuiet: true,
    });
  }
  if (known?.role !== 'sorted') return startBatch(context, { ...place, role: 'batch' });
  return startBatch(context, { ...place, choice: undefined, role: 'sorted' }, isOffline(known));
}

export const startUpdating = (context: Context, { role, path }: Source): Job =>
  startBatch(context, { role, path }, true);

/** Classifies the unlabelled documents of all sorted sources, or of the one at a path. Does nothing without a model. */
export function suggestClasses(context: Context, path?: string): void {
  const { library, closing } = context;
  const model = !closing.signal.aborted && modelInUse(library);
  if (!model) return;
  for (const source of listBatches(library)) {
    if (source.role !== 'sorted' || source.path !== (path ?? source.path)) continue;
    if (source.modelId !== model.id || unclassified(library, source.id).length)
      startUpdating(context, source);
  }
}

/** For a watched folder. It waits for a model or a rule, and for other jobs: a busy folder would queue rescans without end. */
export function classifyArrivals(context: Context, path: string): boolean {
  const canStart =
    !context.jobs.list().length &&
    (listModels(context.library).length > 0 || storedRules(context.library).length > 0);
  if (canStart) startClassifying(context, { path });
  return canStart;
}

/** Files may have come into a batch's folder while Guilei was closed. Returns whether that started a rescan. */
export async function lookForArrivals(context: Context, source: Source): Promise<boolean> {
  const { library, workers, closing } = context;
  const { id, path, watched, complete, choice } = source;
  if (watched || !complete || choice?.files || !isFolderAt(path)) return false;
  const files = await snapshotOf(workers, path, closing.signal, historyOf(library, source));
  const seen = new Set(seenPaths(library, id).map((inner) => join(path, inner)));
  return [...(files?.keys() ?? [])].some((file) => !seen.has(file)) && classifyArrivals(context, path);
}

export function startRescan(
  context: Context,
  { role, path }: Source,
  options: Omit<Place, 'path'> = {},
): Job {
  return (role === 'batch' ? startClassifying : startImport)(context, { ...options, path });
}

/** Rescans after a filing or its undo, with no announcement: files that an undo took back would be reported as gone. */
export function startQuietRescan(context: Context, source: Source): Job {
  return startRescan(context, source, { isQuiet: true });
}

export function resumeReading(context: Context): void {
  for (const source of listSources(context.library))
    if (source.resumes && source.role !== 'test' && !isOffline(source)) startRescan(context, source);
}
