import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { toGuileiError } from '../../../shared/errors';
import type { Learning } from '../../../shared/groups';
import { useClassList } from '../../common/class-list/store';
import { call, unlessSwitched } from '../../common/host';
import { useJobs } from '../../common/stores/jobs';
import { useModels } from '../../common/stores/models';
import { useNavigation } from '../../common/stores/navigation';
import { useOverview } from '../../common/stores/overview';
import { useGroups } from '../groups/store';
import { useClassify } from '../store';

/** How soon it looks again after giving way, and how often the count of texts still to be encoded is renewed. */
const AGAIN_MILLISECONDS = 1000;
/** Away from a review, learning waits for a pause in the edits: this long, or as long as the last training took. */
const PAUSE_SECONDS = 3;

/**
 * Keeps the model, and the batch on show, up to date. The service says when a model is due; this says when to learn it
 * and when to show it, so that nothing changes while it is being read.
 */
export const useLearning = defineStore('learning', () => {
  const [overview, classify, groups, jobs] = [useOverview(), useClassify(), useGroups(), useJobs()];
  const [navigation, models, classList] = [useNavigation(), useModels(), useClassList()];
  const status = shallowRef<Learning & { batchId?: number }>();
  /** Why a model is being learned, while one is. */
  const running = ref<Learning['cause']>();
  /** Nothing waits for a model that is learned only for the language pack's sake. */
  const isBehind = computed(() => {
    const { state, cause } = status.value ?? {};
    return !models.failure && (state === 'ready' || (state === 'due' && cause !== 'pack'));
  });
  const isInBatch = computed(() => navigation.screen === 'classify');
  /** The groups have been left before all their names were learned. */
  const owesResults = ref(false);
  /** Batches that were given to a model, as `batch model`. One that fails or is cancelled is not given to it again. */
  const updated = ref(new Set<string>());
  const updateKey = computed(() => {
    const [{ batch, waiting }, modelId] = [classify, overview.activeModel?.id];
    if (!batch || !modelId || batch.modelId === modelId) return undefined;
    const key = `${overview.library.path} ${batch.id} ${modelId}`;
    return waiting + batch.counts.sure + batch.counts.unsure && !updated.value.has(key) ? key : undefined;
  });
  /** The batch has nothing to show until the work in hand is done. */
  const isAwaited = computed(() => {
    if (owesResults.value && !groups.isOpen) return true;
    if (overview.activeModel) return !classify.batch?.modelId && Boolean(updateKey.value);
    if (classList.learnable.length < 2 || models.failure) return false;
    return classList.isEnough || !(classify.hasResults || (groups.isOpen && groups.all.length));
  });
  /** The library as it was when a model was last learned from it. */
  let learnedAt: number | undefined;
  /** The model in hand is for what the person has just added, and is shown without waiting for a decision. */
  let isForNews = false;
  let isUpdating = false;
  let [asked, timer] = [0, 0];

  const show = (): Promise<void> => overview.after(call('learning.show').catch(unlessSwitched));

  function later(milliseconds: number, hasPaused = false): void {
    clearTimeout(timer);
    timer = setTimeout(() => void catchUp(hasPaused), milliseconds);
  }

  async function learn(
    input: { batchId?: number; isEager: boolean },
    cause: Learning['cause'],
  ): Promise<void> {
    const { revision, library } = overview;
    [running.value, isForNews] = [cause, cause === 'examples' || cause === 'list'];
    const counting = cause === 'pack' ? setInterval(() => void catchUp(), 2 * AGAIN_MILLISECONDS) : undefined;
    const isDone = await call('learning.prepare', input).catch((error: unknown) => {
      if (library.path === overview.library.path) models.failure = toGuileiError(error).failure;
    });
    clearInterval(counting);
    running.value = undefined;
    if (!isDone) return later(AGAIN_MILLISECONDS);
    learnedAt = revision;
    await (input.batchId ? catchUp() : overview.refresh());
  }

  async function catchUp(hasPaused = false): Promise<void> {
    clearTimeout(timer);
    if (jobs.unfinished.length && !isInBatch.value) return;
    const isReviewing = isInBatch.value && !groups.isOpen && !owesResults.value;
    const [mine, input] = [++asked, { batchId: classify.batch?.id, isEager: !isReviewing }];
    const answer = await call('learning.state', input).catch(unlessSwitched);
    if (mine !== asked || !answer) return;
    status.value = { ...answer, batchId: input.batchId };
    const isInVain = answer.state === 'due' && learnedAt === overview.revision;
    owesResults.value =
      isBehind.value && !isInVain && isInBatch.value && (owesResults.value || Boolean(groups.isOpen));
    const model = overview.activeModel;
    // Under Evaluate, the model that is being studied stays until the person retrains it.
    if (running.value || isUpdating || jobs.unfinished.length || (model && navigation.place === 'evaluate'))
      return;
    if (document.querySelector('[role=dialog]')) return later(AGAIN_MILLISECONDS, hasPaused);

    if (answer.state === 'ready') {
      if (!isReviewing || isForNews || !classify.batch?.modelId || model?.hasOldList) await show();
    } else if (isInBatch.value && updateKey.value) {
      const key = updateKey.value;
      isUpdating = true;
      await classify.update().finally(() => {
        isUpdating = false;
        updated.value.add(key);
      });
    } else if (answer.state === 'due' && !models.failure && !isInVain) {
      if (model && !isInBatch.value && !hasPaused) later(1000 * Math.max(PAUSE_SECONDS, model.seconds), true);
      else await learn(input, answer.cause);
    }
  }

  watch(
    () => overview.revision,
    () => (models.failure = undefined),
  );
  watch(
    [
      () => overview.revision,
      () => classify.batch?.id,
      () => groups.isOpen,
      () => jobs.unfinished.length,
      () => navigation.screen,
      () => models.failure,
    ],
    () => void catchUp(),
    { immediate: true },
  );

  return { status, running, isBehind, isAwaited, show };
});
