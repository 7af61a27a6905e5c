import { defineStore } from 'pinia';
import { computed } from 'vue';
import { staysInUse } from '../../../shared/train/training';
import { call } from '../host';
import { useLatest } from '../latest';
import { useOverview } from './overview';

/** Which classes and actions are on offer, given that the model in use may have been imported. */
export const useModels = defineStore('models', () => {
  const overview = useOverview();
  const ownNames = computed(() => overview.library.classes.map(({ name }) => name));
  const importedId = computed(() => (overview.activeModel?.imported ? overview.activeModel.id : undefined));
  const importedNames = useLatest(
    () => importedId.value && JSON.stringify([overview.library.path, importedId.value, ownNames.value]),
    () => call('models.classes', { modelId: importedId.value! }),
  );

  /** The classes that a document can be given: the library's, and those that only the model has yet. */
  const classNames = computed(() => [
    ...new Set([...ownNames.value, ...((importedId.value && importedNames.value) || [])]),
  ]);
  const keepsImported = computed(() =>
    staysInUse(
      overview.activeModel,
      overview.library.classes.reduce((sum, { documents }) => sum + documents, 0),
    ),
  );
  const offersRetraining = computed(
    () =>
      Boolean(
        overview.library.newLabels ||
        overview.activeModel?.staleClasses.length ||
        overview.activeModel?.hasOldList,
      ) && !keepsImported.value,
  );
  return { classNames, keepsImported, offersRetraining };
});
