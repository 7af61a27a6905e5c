import { defineStore } from 'pinia';
import { computed, watch } from 'vue';
import { GuileiError } from '../../../shared/errors';
import { call } from '../host';
import { useLatest } from '../latest';
import { useOverview } from './overview';

/** The reading of scans in the background. */
export const useScans = defineStore('scans', () => {
  const overview = useOverview();
  const state = useLatest(
    () => overview.revision || undefined,
    () => call('scans.state'),
  );
  const isStopped = computed(() => Boolean(state.value?.isPaused || state.value?.failure));
  const pause = (isPaused: boolean): Promise<void> => overview.after(call('scans.pause', { isPaused }));

  // It is shown as any failed call is.
  watch(
    () => state.value?.failure?.code,
    (code) => {
      if (code) throw new GuileiError(code, state.value!.failure!.params);
    },
  );

  return { state, isStopped, pause };
});
