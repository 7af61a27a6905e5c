import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { Failure } from '../../../shared/errors';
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
  /** Why learning in the background failed. It is tried again when this is cleared, or the library changes. */
  const failure = shallowRef<Failure>();
  return { failure, classNames, keepsImported, offersRetraining };
});
