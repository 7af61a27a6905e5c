<script setup lang="ts">
import type { Comparison } from '../../shared/evaluate/comparison';
import { percent } from '../common/format';
import { resultName } from './names';
import ScoreTable from './ScoreTable.vue';

defineProps<{ comparison: Comparison }>();
</script>

<template>
  <section v-if="comparison.results[0]!.folds">
    <h2>{{ $t('compare.byFold') }}</h2>
    <ScoreTable>
      <thead>
        <tr>
          <th>{{ $t('common.method') }}</th>
          <th class="number">{{ $t('compare.meanAndDeviation') }}</th>
          <th v-for="(_, n) in comparison.results[0]!.folds.scores" :key="n" class="number">
            {{ $t('compare.fold', { n: n + 1 }) }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(result, position) in comparison.results" :key="position">
          <td>{{ resultName(comparison.plan, result) }}</td>
          <td class="number">
            {{ percent(result.folds!.mean.macroF1) }} ±
            {{ (100 * result.folds!.deviation.macroF1).toFixed(1) }}
          </td>
          <td v-for="({ macroF1 }, n) in result.folds!.scores" :key="n" class="number muted">
            {{ percent(macroF1) }}
          </td>
        </tr>
      </tbody>
    </ScoreTable>
  </section>
</template>
