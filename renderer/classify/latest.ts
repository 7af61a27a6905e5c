import { computed, type ComputedRef } from 'vue';
import { useLatest } from '../common/latest';
import { useNavigation } from '../common/stores/navigation';
import { useOverview } from '../common/stores/overview';
import { useClassify } from './store';

/** A larger batch is counted only when the user pauses, so that counting never holds up the next document. */
const COUNTED_AT_ONCE = 20_000;
const PAUSE_MILLISECONDS = 1500;

/** What `load` last gave for the batch on show. It is asked again after each change. */
export function useLatestOfBatch<Value>(
  load: (batchId: number) => Promise<Value>,
): ComputedRef<Value | undefined> {
  const [store, overview, navigation] = [useClassify(), useOverview(), useNavigation()];
  const latest = useLatest(
    () =>
      store.batch && store.hasResults && navigation.screen === 'classify'
        ? `${store.batch.id} ${overview.revision}`
        : undefined,
    async () => {
      const [{ id: batchId, documents }, revision] = [store.batch!, overview.revision];
      if (documents > COUNTED_AT_ONCE)
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
      // If the library has changed during the pause, a later run does the counting.
      if (revision !== overview.revision) return undefined;
      return { batchId, value: await load(batchId) };
    },
  );
  return computed(() => (latest.value?.batchId === store.batch?.id ? latest.value?.value : undefined));
}
