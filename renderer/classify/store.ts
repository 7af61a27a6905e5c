import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { STATUSES, type SpreadsheetFormat, type Status } from '../../shared/documents';
import type { SourceChoice } from '../../shared/sources';
import { call, saveFile } from '../common/host';
import { useOverview } from '../common/overview';
import { useSourceChoice } from '../sources/store';

export const useClassify = defineStore('classify', () => {
  const overview = useOverview();
  /** Unless the user has chosen another, the batch on show is the one last classified, or else the newest. */
  const chosenPath = ref<string>();
  const chosenStatus = ref<Status>();

  const showsReasons = ref(true);

  const batch = computed(() => {
    const { batches } = overview.library;
    return batches.find(({ path }) => path === chosenPath.value) ?? batches[0];
  });
  const status = computed(
    () => chosenStatus.value ?? STATUSES.find((status) => batch.value?.counts[status]) ?? 'sure',
  );
  watch([() => batch.value?.path, () => batch.value?.modelId], () => (chosenStatus.value = undefined));

  async function classify(path: string): Promise<void> {
    const choice = await useSourceChoice().ask(path, false);
    if (!choice) return;
    await call('batches.classify', { path, choice });
    chosenPath.value = path;
  }

  async function classifyAgain(change: SourceChoice = {}): Promise<void> {
    await call('batches.classify', {
      path: batch.value!.path,
      choice: { ...batch.value!.choice, ...change },
    });
  }

  async function exportAs(format: SpreadsheetFormat): Promise<void> {
    const { id, name } = batch.value!;
    saveFile(
      `${name.replace(/\.\w+$/, '')}-guilei.${format}`,
      (await call('batches.export', { batchId: id, format })).base64,
    );
  }

  return { chosenPath, chosenStatus, showsReasons, batch, status, classify, classifyAgain, exportAs };
});
