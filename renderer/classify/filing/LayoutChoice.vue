<script setup lang="ts">
import { NSelect } from 'naive-ui';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { AUTO_LAYOUT, DEFAULT_LAYOUT } from '../../../shared/filing';
import { layoutName } from './layout-name';

const LAYOUTS = [DEFAULT_LAYOUT, '{class}/{year}', '{class}/{year}/{month}', '{year}/{class}'];

const props = defineProps<{ proposed: string | undefined }>();
const layout = defineModel<string>({ required: true });
const { t } = useI18n();

const options = computed(() => [
  {
    value: AUTO_LAYOUT,
    label: props.proposed
      ? t('filing.asThere', { layout: layoutName(props.proposed, t) })
      : t('filing.asThereAlone'),
  },
  ...LAYOUTS.map((value) => ({ value, label: layoutName(value, t) })),
]);
</script>

<template>
  <NSelect
    v-model:value="layout"
    size="small"
    :options="options"
    :consistent-menu-width="false"
    :aria-label="$t('filing.layout')"
  />
</template>
