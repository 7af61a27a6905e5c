// Learning by itself. When labels have come, a model is trained, and classifies the batch on show, out of sight.
// It is shown with the next decision, or on request, so that no suggestion changes while its document is being read.
import { setImmediate } from 'node:timers/promises';
import { isLearned } from '../../../shared/classes/class-list';
import type { Learning } from '../../../shared/groups';
import type { Phase } from '../../../shared/jobs';
import { heededOptions } from '../../../shared/train/methods';
import { Classifier } from '../../learn/classifier';
import type { Library } from '../../store/database/library';
import { batchWithId } from '../../store/documents/batches';
import { listedClasses } from '../../store/documents/class-list';
import { countLackingVectors, FEW_VECTORS } from '../../store/documents/vectors';
import { readModel } from '../../store/files/model-file';
import { listClasses, tallyBatch, tallyLibrary } from '../../store/queries/tallies';
import { countSureUnder } from '../../store/results/batch-thresholds';
import {
  countChanges,
  countDecisions,
  countNewExamples,
  preparedLesson,
  putLesson,
  showLesson,
  shownLesson,
} from '../../store/results/lessons';
import {
  activateModel,
  deleteUnusedModels,
  listModels,
  modelInUse,
  modelPath,
  storedDetails,
} from '../../store/results/models';
import { putPredictions, unclassified } from '../../store/results/predictions';
import { assessPredictions } from '../classifying/assessing';
import { predictDocuments } from '../classifying/classifying';
import { queueForReview } from '../classifying/queue';
import { librarySet } from '../documents/library-set';
import type { Progress } from '../jobs/progress';
import type { Context } from '../library/context';
import { trainOnLibrary } from './library-training';

/** In a review, a model is due after so many decisions or, since a large library learns little from a few, this share of its size. */
const DECISIONS = 5;
const DECISION_SHARE = 0.005;
/** There is little left to gain when so many models in a row have each changed less than this share of the batch. */
const LEVEL_ROUNDS = 3;
const LEVEL_SHARE = 0.02;

/** When the newest model began. Whoever has gone back to an older one keeps it until there is more to learn. */
const lastTrainedAt = (library: Library): number =>
  Math.max(
    0,
    ...listModels(library).flatMap(({ imported, createdAt, seconds }) =>
      imported ? [] : createdAt - 1000 * seconds,
    ),
  );

/** Why a new model is due, if one is. The pack comes last, so that learning from the person never waits for vectors. */
function causeOf(
  { library, encoder }: Context,
  batchId: number | undefined,
  isEager: boolean,
): Learning['cause'] {
  const [model, since] = [modelInUse(library), lastTrainedAt(library)];
  const decisions = countDecisions(library, since);
  const needed = isEager ? 1 : Math.max(DECISIONS, DECISION_SHARE * (model?.documents ?? 0));
  // The tally is kept between calls, and spares most of them the search.
  const hasNewExamples = (): boolean =>
    !model || (tallyLibrary(library).newLabels > decisions && countNewExamples(library, since) >= needed);
  const learnsList = (model?.method ?? 'auto') === 'auto';
  const canLearn = (): boolean =>
    listClasses(library).filter((one) => one.examples || (learnsList && isLearned(one))).length > 1;
  // A list with no examples learns most from the very documents that it is to sort, so each batch gets a turn.
  const isListDue = model
    ? model.hasOldList || (!model.documents && batchId !== undefined && !shownLesson(library, batchId))
    : listedClasses(library).length > 0;
  // A model that was trained with the pack no longer wants it, even if meaning turned out not to help.
  const isPackDue = model && encoder.isInstalled && storedDetails(library, model.id).wantsPack;
  const cause =
    decisions >= needed || model?.staleClasses.length
      ? 'decisions'
      : isListDue
        ? 'list'
        : hasNewExamples()
          ? 'examples'
          : isPackDue
            ? 'pack'
            : undefined;
  // A list alone waits for its first documents.
  if (!model && !batchId && !listClasses(library).some(({ examples }) => examples)) return undefined;
  return cause && canLearn() ? cause : undefined;
}

function stateOf(
  context: Context,
  batchId: number | undefined,
  isEager: boolean,
): Pick<Learning, 'state' | 'cause'> {
  const { library } = context;
  if (modelInUse(library)?.imported) return { state: 'imported' };
  if (batchId && preparedLesson(library)?.batchId === batchId) return { state: 'ready' };
  const cause = causeOf(context, batchId, isEager);
  return cause ? { state: 'due', cause } : { state: 'idle' };
}

export function describeLearning(context: Context, batchId?: number, isEager = false): Learning {
  const { library } = context;
  const { state, cause } = stateOf(context, batchId, isEager);
  const shown = batchId ? shownLesson(library, batchId) : undefined;
  const lesson = state === 'ready' ? preparedLesson(library) : shown;
  return {
    state,
    cause,
    lackingVectors: cause === 'pack' ? countLackingVectors(library, batchId) : undefined,
    lesson: lesson
      ? {
          decisions: lesson.decisions,
          changed: lesson.changed,
          gained: lesson.gained,
          usesPack: Boolean(storedDetails(library, lesson.modelId).usesPack),
          isFirst: lesson.baseId === null,
        }
      : null,
    isLevel: (shown?.levelRounds ?? 0) >= LEVEL_ROUNDS,
  };
}

/** Returns false if it gave way to other work. */
export async function prepareModel(context: Context, batchId?: number, isEager = false): Promise<boolean> {
  const { library, jobs, encoder } = context;
  const isOnShow = Boolean(batchId ? batchWithId(library, batchId).modelId : modelInUse(library));
  let isDone = false;
  const lacksMany = (): boolean => encoder.isInstalled && countLackingVectors(library, batchId) > FEW_VECTORS;
  const learn = async ({ signal }: Progress): Promise<void> => {
    const { cause } = stateOf(context, batchId, isEager);
    isDone = !cause;
    if (!cause) return;
    await deleteUnusedModels(library);
    const base = modelInUse(library);
    const details = base && storedDetails(library, base.id);
    const [method, decisions] = [base?.method ?? 'auto', countDecisions(library, lastTrainedAt(library))];
    const options = details ? heededOptions([method], details.options) : {};
    const withoutPack = cause !== 'pack' && (details?.wantsPack || !isOnShow) && lacksMany();
    // Vectors may take minutes. They give way when another model falls due, and those made so far are kept.
    const report = (phase: Phase): void => {
      if (cause !== 'pack' || signal.aborted || (phase !== 'encoding' && phase !== 'classifying')) return;
      if (causeOf(context, batchId, isEager) !== 'pack' && lacksMany()) jobs.interrupt();
    };
    const progress = { signal, report };
    const modelId = await trainOnLibrary(context, { method, options, interim: true, withoutPack }, progress);
    if (batchId)
      await classifyInBackground(
        context,
        { batchId, modelId, baseId: base?.id ?? null, decisions },
        progress,
      );
    // A person may have chosen or imported another meanwhile.
    else if (modelInUse(library)?.id === base?.id) activateModel(library, modelId);
    isDone = true;
  };
  // The first suggestions come before the search index.
  await jobs.inBackground(learn, !isOnShow).finally(() => isOnShow || context.upkeep.wake());
  return isDone;
}

/** Stores a model's results for a batch beside those on show, and then how they differ. */
async function classifyInBackground(
  context: Context,
  round: { batchId: number; modelId: number; baseId: number | null; decisions: number },
  progress: Progress,
): Promise<void> {
  const { library } = context;
  const { batchId, modelId } = round;
  const classifier = new Classifier(await readModel(modelPath(library, modelId)));
  const set = librarySet(context, unclassified(library, batchId, modelId), { keepsCounts: true });
  for await (const results of predictDocuments(set, classifier, {}, progress))
    // Nothing that is on show changes.
    library.answers.during([], () => putPredictions(library, modelId, results));
  const counts = await assessPredictions(library, round, classifier.assess);
  await queueForReview(context, round, classifier, progress);

  const gained = countSureUnder(library, batchId, modelId, counts) - tallyBatch(library, batchId).sure;
  await setImmediate();
  const { open, changed } = countChanges(library, batchId, modelId);
  const isLevel =
    round.baseId !== null && round.decisions > 0 && Math.max(changed, gained) < LEVEL_SHARE * open;
  const levelRounds = isLevel ? 1 + (shownLesson(library, batchId)?.levelRounds ?? 0) : 0;
  progress.signal.throwIfAborted();
  putLesson(library, { ...round, changed, gained, levelRounds }, counts);
}

/** Does nothing unless a model is prepared, nor while a job relies on the one in use. */
export function showPrepared({ library, jobs }: Context): void {
  const lesson = preparedLesson(library);
  if (lesson && !jobs.list().length) showLesson(library, lesson);
}
