<script setup lang="ts">
import { NButton, NSelect } from 'naive-ui';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Comparison } from '../../shared/evaluate/comparison';
import { hasSeveralLabels, testAgainst } from '../../shared/evaluate/comparison-lookup';
import { COMPARISON_FORMATS, SIGNIFICANCE, type MethodOptions } from '../../shared/train/methods';
import ExportMenu from '../common/components/ExportMenu.vue';
import { baseName, count, documents, duration, nameList, optionList, percent } from '../common/format';
import { call } from '../common/host';
import { resultName } from './names';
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
const source = computed(() => {
  const { split } = props.comparison.plan;
  return split.kind === 'test' ? split.path : '';
});
// A comparison kept by an earlier release has neither this list nor its documents' predictions.
const formats = computed(() =>
  props.comparison.unknownClasses ? [...COMPARISON_FORMATS, 'predictions' as const] : COMPARISON_FORMATS,
);
const pruned = computed(() => rows.value.filter((row) => row.method === 'rocchio-knn'));

function verdict({ macroF1Gain, macroF1P }: { macroF1Gain: number; macroF1P: number }): string {
  const points = Math.abs(100 * macroF1Gain).toFixed(1);
  if (points === '0.0') return t('compare.same');
  return t(`compare.${macroF1Gain > 0 ? 'better' : 'worse'}${macroF1P < SIGNIFICANCE ? '' : 'ByChance'}`, {
    points,
  });
}

const pValue = (p: number): string => (p < 0.001 ? '< 0.001' : `= ${p.toFixed(3)}`);
/** One line if every fold chose alike, and otherwise one for each fold. */
function chosen(folds: MethodOptions[]): string {
  const lists = folds.map(({ k, rule, lambda, nearest }) => optionList({ k, rule, lambda, nearest }));
  if (new Set(lists).size === 1) return lists[0]!;
  return lists.map((options, i) => `\n${t('compare.inFold', { n: i + 1, options })}`).join('');
}
</script>

<template>
  <section>
    <header class="actions">
      <h2 class="grow" :title="source">
        {{
          $t(`compare.basis.${comparison.plan.split.kind}`, {
            ...comparison.plan.split,
            documents: documents(comparison.documents),
            tested: count(comparison.testDocuments),
            source: baseName(source),
          })
        }}
      </h2>
      <span class="small muted">{{ $t('compare.baseline') }}</span>
      <NSelect
        v-model:value="store.baseline"
        class="baseline"
        size="small"
        :consistent-menu-width="false"
        :options="comparison.plan.methods.map((value) => ({ value, label: $t(`methods.${value}.name`) }))"
      />
      <ExportMenu :formats="formats" :on-choose="store.exportAs" />
    </header>
    <p v-if="comparison.isOutdated" class="caution actions" role="status">
      <span class="grow">{{ $t('compare.outdated') }}</span>
      <NButton text type="primary" @click="call('comparison.start', comparison.plan)">{{
        $t('compare.again')
      }}</NButton>
    </p>
    <p v-if="comparison.seenDocuments" class="caution">
      {{ $t('compare.seen', { documents: documents(comparison.seenDocuments) }) }}
    </p>
    <p v-if="comparison.unreadableDocuments" class="caution">
      {{ $t('compare.unreadable', { documents: documents(comparison.unreadableDocuments) }) }}
    </p>
    <p v-if="comparison.unknownClasses?.length" class="caution">
      {{ $t('compare.unknown', { names: nameList(comparison.unknownClasses) }) }}
    </p>
    <div class="scroller">
      <table class="table">
        <thead>
          <tr>
            <th>{{ $t('common.method') }}</th>
            <th v-for="rate in rates" :key="rate" class="number" :title="$t(`metrics.${rate}.help`)">
              {{ $t(`metrics.${rate}.name`) }}
            </th>
            <th
              v-for="name in ['train', 'classify', 'candidates', 'compared', 'gain']"
              :key="name"
              class="number"
            >
              {{ $t(`compare.columns.${name}`) }}
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="(row, position) in rows" :key="position">
            <td class="method" :title="optionList(row.options[0]!)">
              {{ resultName(comparison.plan, row) }}
            </td>
            <td v-for="rate in rates" :key="rate" class="number" :class="{ best: row[rate] === best[rate] }">
              {{ percent(row[rate]) }}
            </td>
            <td class="number">{{ row.trainSeconds.toFixed(2) }}</td>
            <td class="number">{{ row.classifySeconds.toFixed(3) }}</td>
            <td class="number">{{ row.meanCandidates?.toFixed(1) ?? '–' }}</td>
            <td class="number">{{ percent(row.comparisonShare, 0) }}</td>
            <td class="number">
              <span
                v-if="row.test"
                class="tag"
                :class="row.test.macroF1P < SIGNIFICANCE && (row.test.macroF1Gain > 0 ? 'accent' : 'warning')"
                :title="
                  $t('compare.pValues', {
                    f1: pValue(row.test.macroF1P),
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
      </table>
    </div>
    <p v-if="hasSeveralLabels(comparison)" class="small muted">{{ $t('severalLabels.compared') }}</p>
    <p class="small muted">{{ $t('compare.note', { time: duration(comparison.readSeconds) }) }}</p>
    <p v-for="(row, position) in pruned" :key="position" class="small muted chosen">
      {{ $t('compare.chosen', { name: resultName(comparison.plan, row), options: chosen(row.options) }) }}
    </p>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
}
.baseline {
  width: 150px;
}
.scroller {
  margin: 0 -5px;
  overflow-x: auto;
}
.table {
  --row: 32px;
  font-size: 12px;
}
.table :is(th, td) {
  padding: 0 5px;
}
.table th {
  padding-bottom: 4px;
  line-height: 1.3;
  vertical-align: bottom;
  white-space: normal;
  word-break: keep-all;
}
.method {
  white-space: nowrap;
}
.chosen {
  white-space: pre-line;
}
.best {
  color: var(--accent);
  font-weight: 600;
}
</style>
