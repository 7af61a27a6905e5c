<script setup lang="ts">
import { NSelect } from 'naive-ui';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { spellDate } from '../../../shared/classes/date-folders';
import { AUTO_LAYOUT, DEFAULT_LAYOUT } from '../../../shared/filing';

const LAYOUTS = [DEFAULT_LAYOUT, '{class}/{year}', '{class}/{year}/{month}', '{year}/{class}'];

const props = defineProps<{ proposed: string | undefined }>();
const layout = defineModel<string>({ required: true });
const { t } = useI18n();

/** In the target's own spelling, with today as the date: Class / 2024年. */
function example(template: string): string {
  const today = new Date();
  const date = { year: today.getFullYear(), month: today.getMonth() + 1, day: today.getDate() };
  return template
    .split('/')
    .map((level) => (level === DEFAULT_LAYOUT ? t('filing.levels.class') : spellDate(level, date)))
    .join(' / ');
}

const options = computed(() => [
  {
    value: AUTO_LAYOUT,
    label: props.proposed
      ? t('filing.asThere', { layout: example(props.proposed) })
      : t('filing.asThereAlone'),
  },
  ...LAYOUTS.map((value) => ({
    value,
    label: value
      .replace(/\{(\w+)\}/g, (_, level: string) => t(`filing.levels.${level}`))
      .replaceAll('/', ' / '),
  })),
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
