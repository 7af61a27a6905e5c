import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { compareNames } from '../../shared/names';
import type { DocumentQuery, Facet } from '../../shared/library';
import { useEdits } from '../common/documents/edits';
import { call } from '../common/host';
import { useOverview } from '../common/stores/overview';
import { useLatestOfBatch } from './latest';
import { useClassify, type Tab } from './store';

const total = (facets: Facet[]): number => facets.reduce((sum, { documents }) => sum + documents, 0);

/** The class, status and type filters of the batch on show. The counts beside each take the other two into account. */
export const useFilters = defineStore('batch-filters', () => {
  const [store, overview] = [useClassify(), useOverview()];
  const label = ref<string>();
  const status = computed(() =>
    store.status === 'all' || store.status === 'untraced' ? undefined : store.status,
  );

  const facets = useLatestOfBatch((batchId) => call('documents.facets', { batchId }));
  const ofType = computed(() => facets.value?.filter(({ type }) => type === (store.view.type ?? type)) ?? []);
  const types = computed(() => facets.value && [...new Set(facets.value.map(({ type }) => type))].sort());

  /** The tab that the classes are counted in. One with no document of any class would give only zeros, so all are counted. */
  const countedIn = computed(() =>
    facets.value?.some((facet) => facet.label && facet.status === status.value) ? status.value : undefined,
  );

  /** A second click ends the filter. The list that opens is the one that was counted. */
  function toggleClass(name: string): void {
    label.value = name === label.value ? undefined : name;
    if (label.value && !countedIn.value) store.chosenStatus = 'all';
  }

  /** Every class in the batch, even with none in the open tab, so that the list keeps still. */
  const classes = computed(() => {
    const sizes = new Map(
      facets.value?.flatMap((facet) => (facet.label ? [[facet.label, 0] as [string, number]] : [])),
    );
    for (const facet of ofType.value)
      if (facet.label && facet.status === (countedIn.value ?? facet.status))
        sizes.set(facet.label, sizes.get(facet.label)! + facet.documents);
    return [...sizes]
      .map(([name, documents]) => ({ name, documents }))
      .sort((a, b) => compareNames(a.name, b.name));
  });

  function sizeOf(tab: Tab): number {
    if (tab === 'untraced') return store.batch!.untraced;
    if (label.value === undefined && store.view.type === undefined) {
      const { counts, documents } = store.batch!;
      return tab === 'all' ? documents - store.waiting : counts[tab];
    }
    return total(
      ofType.value.filter(
        (facet) => (tab === 'all' || facet.status === tab) && facet.label === (label.value ?? facet.label),
      ),
    );
  }

  watch(
    () => `${overview.library.path} ${store.batch?.id}`,
    () => (label.value = undefined),
  );
  // Untraced documents are not counted by class, so their tab has no such filter.
  watch(
    () => store.status,
    (tab) => tab === 'untraced' && (label.value = undefined),
  );
  // The class may have been renamed or merged, or its last document given another.
  watch(facets, (now) => {
    if (now && !now.some((facet) => facet.label === label.value)) label.value = undefined;
  });

  const isNarrowed = computed(() => (label.value ?? store.view.type ?? store.view.search) !== undefined);
  /** The review, in its own order, also asks about the sure documents that were drawn at random. */
  const isReview = computed(() => !isNarrowed.value && !store.view.sort);
  const drawnSure = computed(() => (isReview.value ? (store.batch?.review.waitingSure ?? 0) : 0));

  const query = computed((): DocumentQuery => {
    const listed = { batchId: store.batch!.id, ...store.view };
    const withDrawn = (store.status === 'unsure' && isReview.value) || undefined;
    return store.status === 'untraced'
      ? { in: 'untraced', ...listed }
      : { in: 'batch', status: status.value, label: label.value, withDrawn, ...listed };
  });

  function clear(): void {
    label.value = undefined;
    store.view = { ...store.view, type: undefined, search: undefined };
  }

  /** Makes the class that each listed document is shown with its label. */
  async function accept(): Promise<void> {
    await useEdits().confirm(
      await call('documents.ids', { query: query.value, from: 0, to: store.batch!.documents }),
    );
  }

  return { label, types, classes, toggleClass, sizeOf, drawnSure, query, isNarrowed, clear, accept };
});
