import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { DocumentQuery } from '../../shared/library';
import { call } from '../common/host';
import { useNavigation } from '../common/navigation';
import { useOverview } from '../common/overview';
import { useSettings } from '../common/settings';
import { useSourceChoice } from '../sources/store';

const ALL: DocumentQuery = { in: 'library', show: 'all' };

export const useLibrary = defineStore('library', () => {
  const overview = useOverview();
  const chosen = shallowRef<DocumentQuery>(ALL);
  const query = computed(() => {
    const { value } = chosen;
    return value.in === 'class' && !overview.library.classes.some(({ id }) => id === value.classId)
      ? ALL
      : value;
  });

  async function add(path: string): Promise<void> {
    const choice = await useSourceChoice().ask(path, true);
    if (choice) await call('library.add', { path, choice });
  }

  async function readScans(): Promise<void> {
    for (const { path, choice, scans } of overview.library.sources) {
      if (scans) await call('library.add', { path, choice: { ...choice, ocr: true } });
    }
  }

  async function switchLibrary(switched: Promise<void>): Promise<void> {
    await switched;
    await overview.refresh();
    chosen.value = ALL;
    useNavigation().go('library');
  }

  const openSample = (): Promise<void> =>
    switchLibrary(call('library.openSample', { language: useSettings().language }));
  const leaveSample = (): Promise<void> => switchLibrary(call('library.leaveSample'));

  return { chosen, query, add, readScans, openSample, leaveSample };
});
