<script setup lang="ts">
import { NSelect } from 'naive-ui';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { partsIn } from '../../../shared/classes/date-folders';
import { AUTO_LAYOUT, DEFAULT_LAYOUT, type FilingPlan } from '../../../shared/filing';
import { layoutName } from './layout-name';

const LAYOUTS = [DEFAULT_LAYOUT, '{class}/{year}', '{class}/{year}/{month}', '{year}/{class}'];

const props = defineProps<{ plan: FilingPlan | undefined }>();
const layout = defineModel<string>({ required: true });
const { t } = useI18n();

/** Following the target is named by a pattern only where every file of the plan follows that one. */
const autoName = computed(() => {
  if (!props.plan || layout.value !== AUTO_LAYOUT) return t('filing.asThereAlone');
  const { proposedLayout, folders, steps } = props.plan;
  const hasDates = partsIn(proposedLayout).length > 0;
  if (steps.some(({ date }) => Boolean(date) !== hasDates)) return t('filing.asThereAlone');
  const name = layoutName(proposedLayout, t);
  const followsNothing = !hasDates && folders.every(({ present }) => !present);
  return followsNothing ? t('filing.automatic', { layout: name }) : t('filing.asThere', { layout: name });
});
const options = computed(() => [
  { value: AUTO_LAYOUT, label: autoName.value },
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
