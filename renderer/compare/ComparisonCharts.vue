<script setup lang="ts">
import type { EChartsOption } from 'echarts';
import { NSelect } from 'naive-ui';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { compareNames } from '../../shared/names';
import type { Comparison } from '../../shared/evaluate/comparison';
import { perClassF1, sweptValue } from '../../shared/evaluate/comparison-lookup';
import ChartView from '../common/charts/ChartView.vue';
import { rateAxis } from '../common/charts/rate-axis';
import { percent } from '../common/format';
import { sweptName } from './names';

const SYMBOLS = ['circle', 'diamond', 'triangle', 'rect'];
/** Each method has a lane of its own in a class's row, so that equal scores do not hide each other. */
const LANE_HEIGHT = 6;
/** With more classes the chart scrolls inside its frame, so that its legend and axis stay in view. */
const SHOWN_ROWS = 12;

const props = defineProps<{ comparison: Comparison }>();
const { t } = useI18n();

const plan = computed(() => props.comparison.plan);
const values = computed(() => [
  ...new Set(props.comparison.results.flatMap((result) => sweptValue(plan.value, result) ?? [])),
]);
const chosenValue = ref<number>();
const shownValue = computed(
  () => values.value.find((value) => value === chosenValue.value) ?? values.value.at(-1),
);
const resultsAt = (value: number | undefined): Comparison['results'] =>
  props.comparison.results.filter((result) => (sweptValue(plan.value, result) ?? value) === value);
const sweepTitle = computed(() =>
  t('compare.bySweep', { option: t(`options.${plan.value.sweepOver ?? 'features'}`) }),
);
const classes = computed(() =>
  perClassF1(resultsAt(shownValue.value)).sort((a, b) => compareNames(a.label, b.label)),
);
const lanes = computed(() => resultsAt(shownValue.value).length);
const rowHeight = computed(() => 14 + LANE_HEIGHT * lanes.value);

const frame = {
  legend: {},
  tooltip: { trigger: 'axis', valueFormatter: (rate: unknown) => percent(rate as number) },
} as const;
const styleOf = (method: string, n: number): object => ({
  name: t(`methods.${method}.name`),
  symbol: SYMBOLS[n % SYMBOLS.length],
  symbolSize: 9,
});

function scrollingRows(shown: number): EChartsOption['dataZoom'] {
  const window = {
    yAxisIndex: 0,
    startValue: 0,
    endValue: shown - 1,
    zoomLock: true,
    filterMode: 'none',
  } as const;
  return [
    { ...window, type: 'inside', moveOnMouseWheel: true, zoomOnMouseWheel: false },
    {
      ...window,
      type: 'slider',
      width: 10,
      right: 6,
      handleSize: 0,
      showDetail: false,
      showDataShadow: false,
      brushSelect: false,
    },
  ];
}

const byClass = computed((): EChartsOption => ({
  ...frame,
  grid: { top: 76, bottom: 8, left: 8, right: 36 },
  dataZoom: classes.value.length > SHOWN_ROWS ? scrollingRows(SHOWN_ROWS) : [],
  xAxis: { ...rateAxis(), position: 'top', max: 1 },
  yAxis: {
    type: 'category',
    inverse: true,
    splitLine: { show: true },
    data: classes.value.map(({ label }) => label),
    axisLabel: { interval: 0, width: 150, overflow: 'truncate' },
  },
  series: resultsAt(shownValue.value).map(({ method }, n) => ({
    ...styleOf(method, n),
    type: 'scatter',
    symbolOffset: [0, LANE_HEIGHT * (n - (lanes.value - 1) / 2)],
    data: classes.value.map(({ f1s }) => f1s[n]),
  })),
}));

const bySweep = computed((): EChartsOption => ({
  ...frame,
  grid: { top: 56, bottom: 24, left: 8, right: 24 },
  xAxis: { type: 'category', data: values.value.map((value) => sweptName(plan.value, value)) },
  yAxis: rateAxis(),
  series: resultsAt(shownValue.value).map(({ method }, n) => ({
    ...styleOf(method, n),
    type: 'line',
    data: values.value.map((value) => resultsAt(value)[n]!.macroF1),
  })),
}));
</script>

<template>
  <section v-if="values.length > 1">
    <h2>{{ sweepTitle }}</h2>
    <ChartView :option="bySweep" :height="320" :label="sweepTitle" />
  </section>
  <section>
    <header class="actions">
      <h2 class="grow">{{ $t('compare.byClass') }}</h2>
      <NSelect
        v-if="values.length > 1"
        class="count"
        size="small"
        :value="shownValue"
        :options="values.map((value) => ({ value, label: sweptName(plan, value) }))"
        @update:value="(value: number) => (chosenValue = value)"
      />
    </header>
    <ChartView
      :option="byClass"
      :height="84 + rowHeight * Math.min(SHOWN_ROWS, classes.length)"
      :label="$t('compare.byClass')"
    />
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
