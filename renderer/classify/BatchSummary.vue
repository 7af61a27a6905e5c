<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Batch, ModelSummary } from '../../shared/library';
import { count } from '../common/format';
import { useJobs } from '../common/stores/jobs';
import BatchMeter from './BatchMeter.vue';
import LearningLine from './learning/LearningLine.vue';
import NextStep from './NextStep.vue';
import EstimateLine from './review/EstimateLine.vue';
import { useClassify } from './store';
import UnattendedLine from './unattended/UnattendedLine.vue';

const props = defineProps<{ batch: Batch; model?: ModelSummary }>();
const { t } = useI18n();
const [store, jobs] = [useClassify(), useJobs()];

const headline = computed(() => {
  const { counts, ready, documents: size, untraced, isTable } = props.batch;
  // The total is always the whole batch, so that it stays the same through reviewing and filing.
  const values = { ready: count(ready), filed: count(counts.filed), total: count(size + untraced) };
  if (counts.filed || untraced) return t(ready ? 'batch.filedAndReady' : 'batch.filed', values);
  return t(isTable ? 'batch.rowsReady' : 'batch.ready', values);
});
</script>

<template>
  <div class="summary">
    <div class="actions">
      <h2 class="clip">{{ headline }}</h2>
      <BatchMeter :counts="batch.counts" :waiting="store.waiting" />
      <EstimateLine v-if="model && !jobs.has('classify')" :batch="batch" />
    </div>
    <NextStep :batch="batch" :model="model" />
    <LearningLine :batch="batch" :model="model">
      <UnattendedLine v-if="batch.unattended" :state="batch.unattended" />
    </LearningLine>
  </div>
</template>

<style scoped>
.summary {
  padding: 12px 20px 0 16px;
}
.actions {
  gap: 16px;
  margin-bottom: 2px;
}
</style>
