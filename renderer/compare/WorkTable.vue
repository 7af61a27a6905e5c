<script setup lang="ts">
// What each method cost.
import { computed } from 'vue';
import type { Comparison } from '../../shared/evaluate/comparison';
import { duration, percent } from '../common/format';
import { resultName } from './names';
import ScoreTable from './ScoreTable.vue';

const props = defineProps<{ comparison: Comparison }>();
const hasKnn = computed(() => props.comparison.results.some(({ meanCandidates }) => meanCandidates !== null));
</script>

<template>
  <section>
    <h2>{{ $t('compare.work') }}</h2>
    <ScoreTable>
      <thead>
        <tr>
          <th>{{ $t('common.method') }}</th>
          <th
            v-for="name in ['train', 'classify', ...(hasKnn ? ['candidates', 'compared'] : [])]"
            :key="name"
            class="number"
          >
            {{ $t(`compare.columns.${name}`) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(result, position) in comparison.results" :key="position">
          <td>{{ resultName(comparison.plan, result) }}</td>
          <td class="number">{{ result.trainSeconds.toFixed(2) }}</td>
          <td class="number">{{ result.classifySeconds.toFixed(3) }}</td>
          <template v-if="hasKnn">
            <td class="number">{{ result.meanCandidates?.toFixed(1) ?? '–' }}</td>
            <td class="number">{{ percent(result.comparisonShare, 0) }}</td>
          </template>
        </tr>
      </tbody>
    </ScoreTable>
    <p class="small muted">
      {{ $t('compare.read', { time: duration(comparison.readSeconds) }) }}
      <template v-if="comparison.encodeSeconds !== undefined">{{
        $t('compare.encoded', { time: duration(comparison.encodeSeconds) })
      }}</template>
    </p>
  </section>
</template>

<style scoped>
h2,
p {
  margin-block: 8px;
}
</style>
