<script setup lang="ts">
import type { EChartsOption } from 'echarts';
import { NSelect } from 'naive-ui';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Comparison } from '../../shared/comparison';
import { perClassF1 } from '../../shared/comparison-lookup';
import ChartView from '../common/charts/ChartView.vue';
import { count, percent } from '../common/format';
import { rateAxis } from '../common/charts/rate-axis';

const SYMBOLS = ['circle', 'diamond', 'triangle', 'rect'];
const ROW_HEIGHT = 26;

const props = defineProps<{ comparison: Comparison }>();
const { t } = useI18n();

const counts = computed(() => [
  ...new Set(props.comparison.results.flatMap(({ features }) => features ?? [])),
]);
const chosenCount = ref<number>();
const shownCount = computed(
  () => counts.value.find((features) => features === chosenCount.value) ?? counts.value.at(-1),
);
const resultsAt = (features: number | undefined): Comparison['results'] =>
  props.comparison.results.filter((result) => result.features === null || result.features === features);
const classes = computed(() => perClassF1(resultsAt(shownCount.value)));

const frame = {
  legend: {},
  tooltip: { trigger: 'axis', valueFormatter: (rate: unknown) => percent(rate as number) },
} as const;
const styleOf = (method: string, n: number): object => ({
  name: t(`methods.${method}.name`),
  symbol: SYMBOLS[n % SYMBOLS.length],
  symbolSize: 9,
});

const byClass = computed((): EChartsOption => ({
  ...frame,
  grid: { top: 76, bottom: 8, left: 8, right: 24 },
  xAxis: { ...rateAxis(), position: 'top', max: 1 },
  yAxis: {
    type: 'category',
    inverse: true,
    splitLine: { show: true },
    data: classes.value.map(({ label }) => label),
    axisLabel: { interval: 0, width: 150, overflow: 'truncate' },
  },
  series: resultsAt(shownCount.value).map(({ method }, n) => ({
    ...styleOf(method, n),
    type: 'scatter',
    data: classes.value.map(({ f1s }) => f1s[n]),
  })),
}));

const bySweep = computed((): EChartsOption => ({
  ...frame,
  grid: { top: 56, bottom: 24, left: 8, right: 24 },
  xAxis: { type: 'category', data: counts.value.map(count) },
  yAxis: rateAxis(),
  series: resultsAt(shownCount.value).map(({ method }, n) => ({
    ...styleOf(method, n),
    type: 'line',
    data: counts.value.map((features) => resultsAt(features)[n]!.macroF1),
  })),
}));
</script>

<template>
  <section v-if="counts.length > 1">
    <h2>{{ $t('compare.bySweep') }}</h2>
    <ChartView :option="bySweep" :height="320" :label="$t('compare.bySweep')" />
  </section>
  <section>
    <header class="actions">
      <h2 class="grow">{{ $t('compare.byClass') }}</h2>
      <NSelect
        v-if="counts.length > 1"
        class="count"
        size="small"
        :value="shownCount"
        :options="counts.map((value) => ({ value, label: $t('compare.atFeatures', { n: count(value) }) }))"
        @update:value="(value: number) => (chosenCount = value)"
      />
    </header>
    <ChartView :option="byClass" :height="84 + ROW_HEIGHT * classes.length" :label="$t('compare.byClass')" />
  </section>
</template>

<style scoped>
h2 {
  margin-bottom: 8px;
}
.count {
  width: 160px;
}
</style>
