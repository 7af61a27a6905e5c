<script setup lang="ts">
import { Trash2 } from '@lucide/vue';
import { NButton, useDialog } from 'naive-ui';
import { useI18n } from 'vue-i18n';
import { useOverview } from './overview';

const props = defineProps<{ source: { id: number; name: string } }>();
const { t } = useI18n();
const dialog = useDialog();
const overview = useOverview();

function ask(): void {
  dialog.create({
    showIcon: false,
    title: t('common.removeTitle', { name: props.source.name }),
    content: t('common.removeText'),
    positiveText: t('common.remove'),
    negativeText: t('common.cancel'),
    onPositiveClick: () => void overview.remove(props.source.id),
  });
}
</script>

<template>
  <NButton quaternary size="tiny" :title="$t('common.remove')" :aria-label="$t('common.remove')" @click="ask">
    <template #icon><Trash2 /></template>
  </NButton>
</template>
