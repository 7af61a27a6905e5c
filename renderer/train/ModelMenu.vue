<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { ModelSummary } from '../../shared/library';
import type { Sharing } from '../../shared/train/training';
import ActionMenu from '../common/components/ActionMenu.vue';
import { modelName } from '../common/format';
import { call } from '../common/host';
import { usePicker } from '../common/sources/picker';
import { useNotices } from '../common/stores/notices';
import { useOverview } from '../common/stores/overview';
import { useQuestions } from '../common/stores/questions';
import SharingDialog from './SharingDialog.vue';

const props = defineProps<{ model: ModelSummary }>();
const { t } = useI18n();
const [overview, { ask, confirm }] = [useOverview(), useQuestions()];
const exporting = ref<{ sharing?: Sharing }>();

async function rename(): Promise<void> {
  const old = modelName(props.model);
  await ask({
    title: t('common.renameTitle', { name: old }),
    action: t('common.save'),
    name: old,
    save: (name) => overview.after(call('models.rename', { modelId: props.model.id, name })),
  });
}

async function remove(): Promise<void> {
  const title = t('models.deleteTitle', { name: modelName(props.model) });
  if (await confirm({ title, text: t('models.deleteText'), action: t('common.delete') }))
    await overview.after(call('models.delete', { modelId: props.model.id }));
}

async function exportModel(): Promise<void> {
  const { id, method } = props.model;
  const warning = { title: t('models.knnTitle'), text: t('models.knnText'), action: t('common.export') };
  const isWhole = method.endsWith('knn');
  if (isWhole && !(await confirm(warning))) return;
  const save = async (path: string): Promise<void> => {
    if (!isWhole) exporting.value = {};
    const sharing = await call('models.export', { modelId: id, path }).finally(
      () => (exporting.value = undefined),
    );
    if (sharing) exporting.value = { sharing };
    else useNotices().tell(() => t('models.exported'));
  };
  await usePicker().withPath(
    'newModel',
    save,
    `${modelName(props.model).replace(/[<>:"/\\|?*]/g, ' ')}.guilei`,
  );
}
</script>

<template>
  <ActionMenu
    :label="$t('common.actionsFor', { name: modelName(model) })"
    :actions="[
      [$t('common.rename'), rename],
      [$t('models.export'), exportModel],
      [$t('common.delete'), remove],
    ]"
  />
  <SharingDialog v-if="exporting" :sharing="exporting.sharing" :on-close="() => (exporting = undefined)" />
</template>
