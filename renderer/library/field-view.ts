import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { isFiltered, NO_FIELD_FILTER } from '../../shared/fields';
import { useLibrary } from './store';

/** Whether the library's list shows its filters by field, and its columns. */
export const useFieldView = defineStore('field-view', () => {
  const store = useLibrary();
  const isOpened = ref(false);
  /** A filter that is in force is always in sight, so closing the filters takes them away. */
  const showsFilters = computed({
    get: () => isOpened.value || isFiltered(store.view),
    set(isShown) {
      isOpened.value = isShown;
      if (!isShown) store.view = { ...store.view, ...NO_FIELD_FILTER };
    },
  });
  return { showsFilters, showsColumns: ref(false) };
});
