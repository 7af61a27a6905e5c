import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import type { Overview } from '../../../shared/library';
import { DEFAULT_NAMING } from '../../../shared/filing';
import { call, expectLibrary } from '../host';

/** What the open library holds. Every screen reads it. */
export const useOverview = defineStore('overview', () => {
  const library = shallowRef<Overview>({
    path: '',
    isSample: false,
    recent: [],
    classes: [],
    documents: 0,
    counts: { confirmed: 0, filed: 0, unlabelled: 0, unreadable: 0, missing: 0 },
    removed: 0,
    severalLabels: 0,
    types: [],
    newLabels: 0,
    examples: 0,
    prefersMove: false,
    isComplete: false,
    naming: DEFAULT_NAMING,
    unindexed: 0,
    unencoded: 0,
    searches: [],
    lastEdit: null,
    sources: [],
    batches: [],
    tests: [],
    models: [],
    filings: [],
  });
  /** Goes up whenever the library may have changed, so that lists know to load again. */
  const revision = ref(0);
  const activeModel = computed(() => library.value.models.find((model) => model.active));
  let asked = 0;

  async function refresh(): Promise<void> {
    const mine = ++asked;
    const answer = await call('library.overview');
    if (mine < revision.value) return;
    expectLibrary(answer.path);
    [library.value, revision.value] = [answer, mine];
  }

  /** Waits for a call, then shows what it changed. */
  async function after(called: Promise<unknown>): Promise<void> {
    await called;
    await refresh();
  }

  // Drives and filed files change while the user is in other windows.
  window.addEventListener('focus', () => {
    void refresh();
    if (library.value.filings.length) void call('documents.checkFiled');
  });

  return { library, revision, activeModel, refresh, after };
});
