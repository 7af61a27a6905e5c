import { computed, reactive, watch, type ComputedRef } from 'vue';
import type { ModelSummary } from '../../shared/library';
import { call } from '../common/host';
import { useOverview } from '../common/stores/overview';

export interface Estimates {
  /** By model. Null where there are too few documents at hand; absent until it is known. */
  accuracies: Map<number, number | null>;
  /** The best first once all are known, and else the newest. */
  ranked: ComputedRef<ModelSummary[]>;
}

/** Each model's expected accuracy on the documents at hand. They come one at a time, since each loads its model. */
export function useEstimates(): Estimates {
  const overview = useOverview();
  const accuracies = reactive(new Map<number, number | null>());
  watch(
    () => overview.library.path,
    () => accuracies.clear(),
  );
  watch(
    () => {
      const { path, models, batches, counts, newLabels } = overview.library;
      return JSON.stringify([
        path,
        models.map(({ id }) => id),
        batches.map(({ id }) => id),
        counts.confirmed,
        newLabels,
      ]);
    },
    async (_, __, onCleanup) => {
      let isStale = false;
      onCleanup(() => (isStale = true));
      for (const { id } of overview.library.models) {
        // A model that cannot be read says so when it is used; here it only lacks a figure.
        const accuracy = await call('estimates.accuracy', { modelId: id }).catch(() => null);
        if (isStale) return;
        accuracies.set(id, accuracy);
      }
    },
    { immediate: true },
  );
  const ranked = computed(() => {
    const { models } = overview.library;
    if (!models.every(({ id }) => accuracies.has(id))) return models;
    return models.toSorted((a, b) => (accuracies.get(b.id) ?? 0) - (accuracies.get(a.id) ?? 0));
  });
  return { accuracies, ranked };
}
