<script setup lang="ts">
// What was compared, and what to bear in mind about it.
import { NButton, NSelect } from 'naive-ui';
import { computed } from 'vue';
import type { Comparison } from '../../shared/evaluate/comparison';
import { comparisonNotes } from '../../shared/evaluate/notes';
import { COMPARISON_FORMATS } from '../../shared/train/methods';
import ExportMenu from '../common/components/ExportMenu.vue';
import { baseName, count, documents } from '../common/format';
import { call } from '../common/host';
import { useSettings } from '../common/stores/settings';
import { useCompare } from './store';

const props = defineProps<{ comparison: Comparison }>();
const [store, settings] = [useCompare(), useSettings()];
const notes = computed(() => comparisonNotes(props.comparison, settings.language));

const source = computed(() => {
  const { split } = props.comparison.plan;
  return split.kind === 'test' ? split.path : '';
});
// A comparison kept by an earlier release has neither this list nor its documents' predictions.
const formats = computed(() =>
  props.comparison.unknownClasses ? [...COMPARISON_FORMATS, 'predictions' as const] : COMPARISON_FORMATS,
);
</script>

<template>
  <header class="actions">
    <h2 class="grow" :title="source">
      {{
        $t(`compare.basis.${comparison.plan.split.kind}`, {
          ...comparison.plan.split,
          documents: documents(comparison.documents),
          tested: count(comparison.testDocuments),
          source: baseName(source),
        })
      }}
    </h2>
    <span class="small muted">{{ $t('compare.baseline') }}</span>
    <NSelect
      v-model:value="store.baseline"
      class="baseline"
      size="small"
      :consistent-menu-width="false"
      :options="comparison.plan.methods.map((value) => ({ value, label: $t(`methods.${value}.name`) }))"
    />
    <ExportMenu :formats="formats" :on-choose="store.exportAs" />
  </header>
  <p v-if="notes.outdated" class="caution actions" role="status">
    <span class="grow">{{ notes.outdated }}</span>
    <NButton text type="primary" @click="call('comparison.start', comparison.plan)">{{
      $t('compare.again')
    }}</NButton>
  </p>
  <p v-if="notes.cautions.length" class="caution">{{ notes.cautions.join(' ') }}</p>
</template>

<style scoped>
.baseline {
  width: 150px;
}
</style>
