<script setup lang="ts">
import { TrendingUp } from '@lucide/vue';
import type { EChartsOption } from 'echarts';
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { LearningCurve } from '../../../shared/evaluate/evaluation';
import ChartView from '../../common/charts/ChartView.vue';
import { rateAxis } from '../../common/charts/rate-axis';
import EmptyState from '../../common/components/EmptyState.vue';
import JobProgress from '../../common/components/JobProgress.vue';
import { percent } from '../../common/format';
import { call } from '../../common/host';
import { useJobs } from '../../common/stores/jobs';
import { useOverview } from '../../common/stores/overview';
import { rateName } from '../../common/rate-name';

/** Doubling the labels is worth the work if it last gained this much macro-F1. */
const WORTHWHILE = 0.01;

const props = defineProps<{ curve: LearningCurve | null; isOutdated: boolean }>();
const { t } = useI18n();
const [jobs, overview] = [useJobs(), useOverview()];

/** From half of the documents to all. */
const gain = computed(() => props.curve!.at(-1)!.macroF1 - props.curve!.at(-3)!.macroF1);
const option = computed((): EChartsOption => ({
  legend: {},
  grid: { top: 36, bottom: 36, left: 8, right: 24 },
  tooltip: { trigger: 'axis', valueFormatter: (rate) => percent(rate as number) },
  xAxis: { type: 'value', name: t('health.curve.axis'), nameLocation: 'middle', nameGap: 28, minInterval: 1 },
  yAxis: rateAxis(),
  series: (['macroF1', 'accuracy'] as const).map((name, n) => ({
    type: 'line',
    name: t(`metrics.${rateName(name, overview.library.severalLabels)}.name`),
    symbol: n ? 'diamond' : 'circle',
    symbolSize: 9,
    data: props.curve!.map((point) => [point.documents, point[name]]),
  })),
}));
</script>

<template>
  <JobProgress v-if="jobs.has('curve')" class="waiting" :job="jobs.ofKind('curve')!" />
  <EmptyState
    v-else-if="!curve"
    :icon="TrendingUp"
    :title="$t('health.curve.question')"
    :text="$t('health.curve.text')"
  >
    <NButton type="primary" @click="call('health.curve')">{{ $t('health.curve.draw') }}</NButton>
  </EmptyState>
  <div v-else class="curve">
    <div class="actions">
      <div class="grow">
        <h2>{{ $t(gain >= WORTHWHILE ? 'health.curve.helps' : 'health.curve.flat') }}</h2>
        <p class="small muted">{{ $t('health.curve.gain', { points: (100 * gain).toFixed(1) }) }}</p>
      </div>
      <NButton size="small" :type="isOutdated ? 'primary' : 'default'" @click="call('health.curve')">{{
        $t('health.curve.again')
      }}</NButton>
    </div>
    <p v-if="isOutdated" class="caution small" role="status">{{ $t('health.curve.outdated') }}</p>
    <ChartView :option="option" :label="$t('health.curve.name')" />
  </div>
</template>

<style scoped>
.curve {
  padding: 16px 20px;
  overflow: auto;
}
.caution {
  margin: 8px 0;
}
</style>
