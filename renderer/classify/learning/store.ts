import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { Learning } from '../../../shared/groups';
import { useClassList } from '../../common/class-list/store';
import { call, unlessSwitched } from '../../common/host';
import { useJobs } from '../../common/stores/jobs';
import { useOverview } from '../../common/stores/overview';
import { useGroups } from '../groups/store';
import { useClassify } from '../store';

/** How often the count of texts still to be encoded is brought up to date. */
const COUNT_MILLISECONDS = 2000;

/** Learning in the background, for the batch on show. The service decides when a model is due. */
export const useLearning = defineStore('learning', () => {
  const [overview, classify, groups, jobs] = [useOverview(), useClassify(), useGroups(), useJobs()];
  const status = shallowRef<Learning & { batchId: number }>();
  const classList = useClassList();
  /** Why a model is being learned, while one is. */
  const running = ref<Learning['cause']>();
  /** Nothing waits for a model that is learned only for the language pack's sake. */
  const isRunning = computed(() => Boolean(running.value) && running.value !== 'pack');
  /** The batch waits for its first suggestions, from the class list. */
  const isStarting = computed(
    () =>
      classList.isEnough && !classify.batch?.modelId && (isRunning.value || status.value?.state === 'ready'),
  );
  /** Each state of the library is tried once, so that a training that fails is not repeated without end. */
  let triedAt: number | undefined;
  let asked = 0;

  const show = (): Promise<void> => overview.after(call('learning.show').catch(unlessSwitched));

  /** Runs after every change. Among groups, a model is learned after each answer and shown at once. */
  async function catchUp(): Promise<void> {
    if (!classify.batch) return;
    const [mine, input] = [++asked, { batchId: classify.batch.id, isEager: groups.isOpen }];
    const answer = await call('learning.state', input).catch(unlessSwitched);
    if (mine !== asked || !answer) return;
    status.value = { ...answer, batchId: input.batchId };
    if (running.value || jobs.unfinished.length || document.querySelector('[role=dialog]')) return;
    // What a person has just changed in the class list is shown without waiting for a decision.
    const isAwaited = groups.isOpen || !classify.batch?.modelId || overview.activeModel?.hasOldList;
    if (answer.state === 'ready' && isAwaited) return show();
    if (answer.state !== 'due' || triedAt === overview.revision) return;
    if (!overview.activeModel && !groups.all.length && !classList.isEnough) return;

    [running.value, triedAt] = [answer.cause, overview.revision];
    const counting =
      answer.cause === 'pack' ? setInterval(() => void catchUp(), COUNT_MILLISECONDS) : undefined;
    // Nobody asked for this work, so its failure is not shown. Retraining by hand would report the same one.
    await call('learning.prepare', input).catch(() => {});
    clearInterval(counting);
    running.value = undefined;
    await catchUp();
  }

  return { status, running, isRunning, isStarting, catchUp, show };
});
