<script setup lang="ts">
import { MIN_DOCUMENTS_TO_JUDGE } from '../../shared/documents';
import type { ClassMetrics } from '../../shared/metrics';
import { count, percent } from '../common/format';

const RATES = ['precision', 'recall', 'f1'] as const;

defineProps<{ classes: ClassMetrics[] }>();
</script>

<template>
  <div class="scroller" tabindex="0">
    <table class="table">
      <thead>
        <tr>
          <th>{{ $t('common.class') }}</th>
          <th class="number">{{ $t('common.documentCount') }}</th>
          <th v-for="rate in RATES" :key="rate" class="number" :title="$t(`metrics.${rate}.help`)">
            {{ $t(`metrics.${rate}.name`) }}
          </th>
          <th class="bar"></th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in classes" :key="row.label">
          <td>
            {{ row.label }}
            <span v-if="row.support < MIN_DOCUMENTS_TO_JUDGE" class="tag warning">{{
              $t('evaluate.tooSmall')
            }}</span>
          </td>
          <td class="number">{{ count(row.support) }}</td>
          <td v-for="rate in RATES" :key="rate" class="number">{{ percent(row[rate]) }}</td>
          <td class="bar"><div :style="{ width: `${100 * row.f1}%` }"></div></td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.scroller {
  padding: 0 8px;
  overflow: auto;
  outline-offset: -2px;
}
th {
  position: sticky;
  top: 0;
  background: var(--surface);
}
.bar {
  width: 24%;
}
.bar div {
  height: 6px;
  border-radius: 3px;
  background: var(--accent);
}
</style>
