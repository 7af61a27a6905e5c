import { defineStore } from 'pinia';
import { computed, watch } from 'vue';
import { shownClass } from '../../shared/classes/class-paths';
import { documentQuery, documentView, type SavedSearch } from '../../shared/library';
import { MAX_NAME_LENGTH } from '../../shared/names';
import { useEdits } from '../common/documents/edits';
import { money, periodText } from '../common/documents/fields/field-text';
import { call } from '../common/host';
import { useOverview } from '../common/stores/overview';
import { useQuestions } from '../common/stores/questions';
import { i18n } from '../locales';
import { useLibrary } from './store';

const { t } = i18n.global;

/** The searches in the sidebar. Each is the list's whole query, so any filter or order comes along. */
export const useSearches = defineStore('searches', () => {
  const [store, overview, edits] = [useLibrary(), useOverview(), useEdits()];
  /** Parsing puts a query's parts in one order. */
  const key = computed(() => JSON.stringify(documentQuery.safeParse(store.query).data));
  const current = computed(() =>
    overview.library.searches.find(({ query }) => JSON.stringify(query) === key.value),
  );
  const canSave = computed(
    () => !current.value && Object.values(store.view).some((part) => part !== undefined),
  );

  // Going from a saved search or a document's likes to another place in the sidebar leaves them behind. A search that
  // is being typed stays, and is narrowed to that place.
  let isOpening = false;
  watch(
    () => [store.scope, current.value] as const,
    ([scope], [before, wasSaved]) => {
      if (scope !== before && !isOpening && (wasSaved || store.view.like)) store.view = {};
    },
    { flush: 'sync' },
  );

  function open({ query }: SavedSearch): void {
    isOpening = true;
    store.view = documentView.parse(query);
    store.scope = Object.fromEntries(
      Object.entries(query).filter(([part]) => part !== 'in' && !(part in store.view)),
    );
    isOpening = false;
  }

  /** What narrows the list or, if nothing does, what it is sorted by. */
  function suggestedName(): string {
    const { search, date, party, type, least, most, sort } = store.view;
    const label = overview.library.classes.find(({ id }) => id === store.scope.classId)?.name;
    const parts = [
      label ? shownClass(label) : store.scope.branch?.at(-1),
      search,
      party,
      date && periodText(date),
      type?.toUpperCase(),
      least !== undefined && `≥ ${money({ cents: least })}`,
      most !== undefined && `≤ ${money({ cents: most })}`,
    ];
    const name = parts.filter(Boolean).join(' · ') || (sort ? t(`lists.sorts.${sort}`) : '');
    return name.slice(0, MAX_NAME_LENGTH);
  }

  const save = (): Promise<unknown> =>
    useQuestions().ask({
      title: t('finding.saveTitle'),
      text: t('finding.saveText'),
      action: t('finding.saveAction'),
      name: suggestedName(),
      save: (name) =>
        edits.edit(call('searches.save', { name, query: store.query }), () =>
          t('finding.savedNews', { name }),
        ),
    });

  const remove = ({ name }: SavedSearch): Promise<void> =>
    edits.edit(call('searches.delete', { name }), () => t('finding.deletedNews', { name }));

  return { current, canSave, open, save, remove };
});
