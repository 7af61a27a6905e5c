import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { call } from '../common/host';
import { useLatest } from '../common/latest';
import { useOverview } from '../common/overview';

/** Positions in the confusion matrix: the true class, and the predicted one. */
export interface Cell {
  row: number;
  column: number;
}

export const useEvaluate = defineStore('evaluate', () => {
  const overview = useOverview();
  const modelId = ref<number>();
  const cell = shallowRef<Cell>();

  // A newly active model, or another library's, replaces the choice.
  watch([() => overview.library.path, () => overview.activeModel?.id], ([, id]) => (modelId.value = id), {
    immediate: true,
    flush: 'sync',
  });
  const path = computed(() => overview.library.path);
  const shown = useLatest(
    () => (modelId.value === undefined ? undefined : { modelId: modelId.value, path: path.value }),
    async ({ modelId }) => ({ modelId, ...(await call('models.evaluate', { modelId })) }),
  );
  watch(shown, () => (cell.value = undefined), { flush: 'sync' });

  return { modelId, shown, cell };
});
