<script setup lang="ts">
import type { EChartsOption } from 'echarts';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Evaluation } from '../../shared/evaluate/evaluation';
import ChartView from '../common/charts/ChartView.vue';
import { rateAxis } from '../common/charts/rate-axis';
import { documents, percent } from '../common/format';

const props = defineProps<{ evaluation: Evaluation }>();
const { t } = useI18n();

function frame(xName: string, describe: (point: number[]) => string): EChartsOption {
  return {
    grid: { top: 12, bottom: 36, left: 8, right: 20 },
    tooltip: { trigger: 'axis', formatter: (points) => describe([points].flat()[0]!.value as number[]) },
    xAxis: { ...rateAxis(xName), min: 0, max: 1 },
    yAxis: { ...rateAxis(t('confidence.right')), max: 1, nameGap: 42 },
  };
}

const coverage = computed((): EChartsOption => ({
  ...frame(t('confidence.share'), ([share, precision]) =>
    t('confidence.coveragePoint', { share: percent(share!, 0), precision: percent(precision!) }),
  ),
  series: {
    type: 'line',
    showSymbol: props.evaluation.coverage.length < 3,
    data: props.evaluation.coverage.map(({ share, precision }) => [share, precision]),
  },
}));

const calibration = computed((): EChartsOption => {
  const bins = props.evaluation.calibration;
  const most = Math.max(...bins.map((bin) => bin.documents));
  const describe = ([confidence, accuracy, size]: number[]): string =>
    size
      ? t('confidence.calibrationPoint', {
          documents: documents(size),
          confidence: percent(confidence!, 0),
          accuracy: percent(accuracy!, 0),
        })
      : '';
  return {
    ...frame(t('lists.sorts.confidence'), describe),
    series: [
      {
        type: 'line',
        symbol: 'circle',
        symbolSize: ([, , size]: number[]) => 6 + 14 * Math.sqrt(size! / most),
        data: bins.map((bin) => [bin.confidence, bin.accuracy, bin.documents]),
      },
      {
        type: 'line',
        silent: true,
        showSymbol: false,
        lineStyle: { type: 'dashed', width: 1, color: '#8c8c8c' },
        data: [
          [0, 0],
          [1, 1],
        ],
      },
    ],
  };
});
</script>

<template>
  <div class="charts">
    <figure v-for="(option, name) in { coverage, calibration }" :key="name" class="card">
      <h2>{{ $t(`confidence.${name}`) }}</h2>
      <p class="small muted">{{ $t(`confidence.${name}Text`) }}</p>
      <ChartView :option="option" :label="$t(`confidence.${name}`)" />
    </figure>
  </div>
</template>

<style scoped>
.charts {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 16px;
  padding: 16px 20px;
  overflow: auto;
}
figure {
  padding: 14px 16px;
}
p {
  min-height: 40px;
}
</style>
