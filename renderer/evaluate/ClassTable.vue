<script setup lang="ts">
import { computed, ref } from 'vue';
import { MIN_DOCUMENTS_TO_JUDGE } from '../../shared/documents';
import { compareNames } from '../../shared/names';
import type { ClassMetrics } from '../../shared/evaluate/metrics';
import { count, percent } from '../common/format';

const RATES = ['precision', 'recall', 'f1'] as const;
const COLUMNS = ['label', 'support', ...RATES] as const;
const HEADINGS = {
  label: 'common.class',
  support: 'common.documentCount',
  precision: 'metrics.precision.name',
  recall: 'metrics.recall.name',
  f1: 'metrics.f1.name',
};

const props = defineProps<{ classes: ClassMetrics[] }>();
const sort = ref<{ by: (typeof COLUMNS)[number]; sign: number }>({ by: 'f1', sign: 1 });
const rows = computed(() => {
  const { by, sign } = sort.value;
  return props.classes.toSorted(
    (a, b) => sign * (by === 'label' ? compareNames(a.label, b.label) : a[by] - b[by]),
  );
});
</script>

<template>
  <div class="sheet" tabindex="0">
    <table class="table">
      <thead>
        <tr>
          <th
            v-for="by in COLUMNS"
            :key="by"
            :class="{ number: by !== 'label' }"
            :aria-sort="sort.by === by ? (sort.sign > 0 ? 'ascending' : 'descending') : undefined"
          >
            <button
              :title="by === 'label' || by === 'support' ? undefined : $t(`metrics.${by}.help`)"
              @click="sort = { by, sign: sort.by === by ? -sort.sign : 1 }"
            >
              {{ $t(HEADINGS[by]) }}
            </button>
          </th>
          <th class="chart">
            <span v-for="rate in RATES" :key="rate" class="key"
              ><i :class="rate"></i>{{ $t(HEADINGS[rate]) }}</span
            >
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row.label">
          <td class="name">
            {{ row.label }}
            <span v-if="row.support < MIN_DOCUMENTS_TO_JUDGE" class="tag warning">{{
              $t('evaluate.tooSmall')
            }}</span>
          </td>
          <td class="number">{{ count(row.support) }}</td>
          <td v-for="rate in RATES" :key="rate" class="number">{{ percent(row[rate]) }}</td>
          <td class="chart">
            <div class="scale">
              <div class="f1" :style="{ width: `${100 * row.f1}%` }"></div>
              <i class="precision" :style="{ left: `${100 * row.precision}%` }"></i>
              <i class="recall" :style="{ left: `${100 * row.recall}%` }"></i>
            </div>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.sheet {
  --row: 34px;
}
th {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--surface);
}
th[aria-sort] {
  color: var(--accent);
}
[aria-sort='ascending'] button::after {
  content: ' ↑' / '';
}
[aria-sort='descending'] button::after {
  content: ' ↓' / '';
}
.name {
  overflow-wrap: anywhere;
}
.table .chart {
  width: 38%;
  padding: 0 20px 0 28px;
}
.scale {
  position: relative;
  border-radius: 3px;
  background: var(--panel);
}
.f1 {
  height: 8px;
  border-radius: 3px;
  background: color-mix(in srgb, var(--accent) 55%, var(--surface));
}
i {
  display: inline-block;
  width: 8px;
  height: 8px;
}
.scale i {
  position: absolute;
  top: 0;
  margin-left: -4px;
}
.precision {
  border-radius: 50%;
  background: var(--text);
}
.recall {
  border: 1.5px solid var(--warning);
  scale: 1.25;
  rotate: 45deg;
}
.key {
  margin-right: 14px;
}
.key i {
  margin-right: 6px;
}
</style>
