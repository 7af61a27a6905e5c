<script setup lang="ts">
import type { EChartsOption } from 'echarts';
import { computed } from 'vue';
import type { ModelSummary } from '../../shared/library';
import ChartView from '../common/charts/ChartView.vue';
import { count, modelName, optionList } from '../common/format';
import { call } from '../common/host';
import { useLatest } from '../common/latest';

/** The chart's bars line up with the table's rows. */
const ROW_HEIGHT = 28;

const props = defineProps<{ model: ModelSummary }>();
const details = useLatest(
  () => props.model.id,
  (modelId) => call('models.details', { modelId }),
);
const described = useLatest(
  () => props.model.id,
  (modelId) => call('classList.ofModel', { modelId }),
);
const weights = computed(() => details.value?.classWeights ?? []);
const chart = computed((): EChartsOption => ({
  grid: { top: ROW_HEIGHT, bottom: 0, left: 12, right: 16, outerBoundsMode: 'none' },
  xAxis: { type: 'value', position: 'top', max: 2 },
  yAxis: { type: 'category', inverse: true, show: false, data: weights.value.map(({ label }) => label) },
  series: {
    type: 'bar',
    barWidth: 10,
    itemStyle: { borderRadius: 2 },
    data: weights.value.map(({ weight }) => weight),
  },
}));
</script>

<template>
  <details
    v-if="details"
    class="card"
    :open="model.method !== 'auto' || (model.imported && Boolean(described?.length))"
  >
    <summary>
      {{ $t('train.details', { name: modelName(model), method: $t(`methods.${model.method}.name`) }) }}
    </summary>
    <p class="muted">{{ optionList(details.options) }}</p>
    <p v-if="details.unsorted" class="muted">
      {{ $t('train.learnedFromPile', { n: count(details.unsorted) }) }}
    </p>
    <p v-if="model.method === 'auto'" class="muted">
      {{ $t(details.usesPack ? 'pack.used' : details.wantsPack ? 'pack.wanted' : 'pack.unused') }}
    </p>
    <table v-if="described?.length" class="table described">
      <thead>
        <tr>
          <th>{{ $t('common.class') }}</th>
          <th>{{ $t('classList.description') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ name, description } in described" :key="name">
          <td class="clip" :title="name">{{ name }}</td>
          <td class="clip" :title="description">{{ description }}</td>
        </tr>
      </tbody>
    </table>
    <template v-if="weights.length && model.documents">
      <p class="muted">{{ $t('train.weightsText') }}</p>
      <div class="weights" :style="{ '--row': `${ROW_HEIGHT}px` }">
        <table class="table">
          <thead>
            <tr>
              <th>{{ $t('common.class') }}</th>
              <th class="number">{{ $t('common.documentCount') }}</th>
              <th class="number">{{ $t('train.weight') }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ label, documents, weight } in weights" :key="label">
              <td class="clip" :title="label">{{ label }}</td>
              <td class="number">{{ count(documents) }}</td>
              <td class="number">{{ weight.toFixed(1) }}</td>
            </tr>
          </tbody>
        </table>
        <ChartView :option="chart" :height="(weights.length + 1) * ROW_HEIGHT" :label="$t('train.weight')" />
      </div>
    </template>
  </details>
</template>

<style scoped>
.card {
  padding: 14px 20px;
}
p {
  margin-top: 8px;
}
.weights {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  margin: 10px 0 0 -12px;
}
.table {
  table-layout: fixed;
}
th:first-child {
  width: 50%;
}
.described {
  margin: 10px 0 0 -12px;
}
.described th:first-child {
  width: 25%;
}
</style>
