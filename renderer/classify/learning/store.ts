import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { Learning } from '../../../shared/groups';
import { useClassList } from '../../common/class-list/store';
import { call, unlessSwitched } from '../../common/host';
import { useJobs } from '../../common/stores/jobs';
import { useOverview } from '../../common/stores/overview';
import { useGroups } from '../groups/store';
import { useClassify } from '../store';

/** Learning in the background, for the batch on show. The service decides when a model is due. */
export const useLearning = defineStore('learning', () => {
  const [overview, classify, groups, jobs] = [useOverview(), useClassify(), useGroups(), useJobs()];
  const status = shallowRef<Learning & { batchId: number }>();
  const classList = useClassList();
  const isRunning = ref(false);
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
    if (isRunning.value || jobs.unfinished.length || document.querySelector('[role=dialog]')) return;
    // What a person has just changed in the class list is shown without waiting for a decision.
    const isAwaited = groups.isOpen || !classify.batch?.modelId || overview.activeModel?.hasOldList;
    if (answer.state === 'ready' && isAwaited) return show();
    if (answer.state !== 'due' || triedAt === overview.revision) return;
    if (!overview.activeModel && !groups.all.length && !classList.isEnough) return;

    [isRunning.value, triedAt] = [true, overview.revision];
    // Nobody asked for this work, so its failure is not shown. Retraining by hand would report the same one.
    await call('learning.prepare', input).catch(() => {});
    isRunning.value = false;
    await catchUp();
  }

  return { status, isRunning, isStarting, catchUp, show };
});
