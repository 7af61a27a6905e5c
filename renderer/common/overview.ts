import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { Overview } from '../../shared/library';
import { call } from './host';

/** What the open library holds. Every screen reads it. */
export const useOverview = defineStore('overview', () => {
  const library = shallowRef<Overview>({
    path: '',
    isSample: false,
    classes: [],
    documents: 0,
    unlabelled: 0,
    unreadable: 0,
    sources: [],
    batches: [],
    models: [],
  });
  /** Goes up whenever the library may have changed, so that lists know to load again. */
  const revision = ref(0);
  const activeModel = computed(() => library.value.models.find((model) => model.active));

  async function refresh(): Promise<void> {
    library.value = await call('library.overview');
    revision.value++;
  }

  async function remove(sourceId: number): Promise<void> {
    await call('library.remove', { sourceId });
    await refresh();
  }

  return { library, revision, activeModel, refresh, remove };
});
