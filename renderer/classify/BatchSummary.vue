<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Batch, ModelSummary } from '../../shared/library';
import { count } from '../common/format';
import { useJobs } from '../common/stores/jobs';
import BatchMeter from './BatchMeter.vue';
import LearningLine from './learning/LearningLine.vue';
import NextStep from './NextStep.vue';
import PrecisionControl from './PrecisionControl.vue';
import EstimateLine from './review/EstimateLine.vue';
import { useClassify } from './store';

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
      <PrecisionControl v-if="model" :precision="batch.threshold.precision" />
    </div>
    <p v-if="!model" class="muted">
      {{
        $t(
          store.waiting
            ? 'rules.onlyRules'
            : batch.ready
              ? 'batch.file'
              : batch.counts.unreadable
                ? 'batch.unreadable'
                : 'batch.done',
        )
      }}
    </p>
    <div v-else class="steps">
      <NextStep :batch="batch" :model="model" />
      <EstimateLine v-if="!jobs.has('classify')" :batch="batch" />
      <LearningLine :batch="batch" :model="model" />
    </div>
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
.steps {
  display: flex;
  flex-wrap: wrap;
  gap: 0 20px;
}
</style>
