<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Comparison } from '../../shared/evaluate/comparison';
import { hasSeveralLabels, testAgainst } from '../../shared/evaluate/comparison-lookup';
import { SIGNIFICANCE } from '../../shared/train/methods';
import { optionList, percent } from '../common/format';
import { resultName } from './names';
import ScoreTable from './ScoreTable.vue';
import { useCompare } from './store';

const MACRO_RATES = ['macroPrecision', 'macroRecall', 'macroF1', 'harmonicF1'] as const;

const props = defineProps<{ comparison: Comparison }>();
const store = useCompare();
const { t } = useI18n();

const rates = computed(() =>
  hasSeveralLabels(props.comparison)
    ? (['exactMatch', 'microF1', ...MACRO_RATES] as const)
    : (['accuracy', ...MACRO_RATES] as const),
);
const rows = computed(() =>
  props.comparison.results.map((result, position) => ({
    ...result,
    exactMatch: result.accuracy,
    microF1: result.microF1 ?? result.accuracy,
    test: testAgainst(props.comparison, position, store.baseline),
  })),
);
const best = computed(() =>
  Object.fromEntries(rates.value.map((rate) => [rate, Math.max(...rows.value.map((row) => row[rate]))])),
);

function verdict({ macroF1Gain, macroF1P }: { macroF1Gain: number; macroF1P: number }): string {
  const points = Math.abs(100 * macroF1Gain).toFixed(1);
  if (points === '0.0') return t('compare.same');
  return t(`compare.${macroF1Gain > 0 ? 'better' : 'worse'}${macroF1P < SIGNIFICANCE ? '' : 'ByChance'}`, {
    points,
  });
}

const pValue = (p: number): string => (p < 0.001 ? '< 0.001' : `= ${p.toFixed(3)}`);
</script>

<template>
  <ScoreTable>
    <thead>
      <tr>
        <th>{{ $t('common.method') }}</th>
        <th v-for="rate in rates" :key="rate" class="number" :title="$t(`metrics.${rate}.help`)">
          {{ $t(`metrics.${rate}.name`) }}
        </th>
        <th class="number">{{ $t('compare.columns.gain') }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, position) in rows" :key="position">
        <td :title="optionList(row.options[0]!)">
          {{ resultName(comparison.plan, row) }}
        </td>
        <td v-for="rate in rates" :key="rate" class="number" :class="{ best: row[rate] === best[rate] }">
          {{ percent(row[rate]) }}
        </td>
        <td class="number">
          <span
            v-if="row.test"
            class="tag"
            :class="row.test.macroF1P < SIGNIFICANCE && (row.test.macroF1Gain > 0 ? 'accent' : 'warning')"
            :title="
              $t('compare.pValues', {
                f1: pValue(row.test.macroF1P),
                rate: $t(`metrics.${rates[0]}.name`),
                accuracy: pValue(row.test.accuracyP),
              })
            "
          >
            {{ verdict(row.test) }}
          </span>
          <span v-else class="muted">–</span>
        </td>
      </tr>
    </tbody>
  </ScoreTable>
</template>

<style scoped>
/* In a narrow window a verdict takes two lines, so that no column is cut off. */
.tag {
  display: inline-block;
  max-width: none;
  margin-block: 4px;
  padding-block: 1px;
  border-radius: 6px;
  line-height: 1.4;
  white-space: normal;
  word-break: keep-all;
}
.best {
  color: var(--accent);
  font-weight: 600;
}
</style>
