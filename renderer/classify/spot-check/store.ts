import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import type { Batch } from '../../../shared/library';
import { call } from '../../common/host';
import { useOverview } from '../../common/stores/overview';
import { useClassify } from '../store';

/** Whether a spot check was finished, and drawn from all of the batch's open documents. */
export const isChecked = ({ spotCheck }: Batch): boolean => Boolean(spotCheck?.isFair && !spotCheck.arrivals);

export const useSpotCheck = defineStore('spotCheck', () => {
  const [classify, overview] = [useClassify(), useOverview()];
  /** The check's tab is open, in place of one of the batch's lists. */
  const isOpen = ref(false);
  watch(
    () => `${overview.library.path} ${classify.batch?.id}`,
    () => (isOpen.value = false),
  );

  /** Goes on with an unfinished check, or else draws more documents. */
  async function start(): Promise<void> {
    const { id, spotCheck } = classify.batch!;
    if (!spotCheck?.left) await overview.after(call('spotChecks.draw', { batchId: id }));
    isOpen.value = true;
  }

  return { isOpen, start };
});
