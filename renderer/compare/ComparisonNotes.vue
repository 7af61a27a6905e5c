<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Comparison } from '../../shared/evaluate/comparison';
import { hasSeveralLabels } from '../../shared/evaluate/comparison-lookup';
import type { MethodOptions } from '../../shared/train/methods';
import { optionList } from '../common/format';
import { resultName } from './names';

const props = defineProps<{ comparison: Comparison }>();
const { t } = useI18n();
const pruned = computed(() => props.comparison.results.filter(({ method }) => method === 'rocchio-knn'));

/** One line if every fold chose alike, and otherwise one for each fold. */
function chosen(folds: MethodOptions[]): string {
  const lists = folds.map(({ k, rule, lambda, nearest }) => optionList({ k, rule, lambda, nearest }));
  if (new Set(lists).size === 1) return lists[0]!;
  return lists.map((options, i) => `\n${t('compare.inFold', { n: i + 1, options })}`).join('');
}
</script>

<template>
  <p v-if="hasSeveralLabels(comparison)" class="small muted">{{ $t('severalLabels.compared') }}</p>
  <p class="small muted">{{ $t('compare.note') }}</p>
  <details v-if="pruned.length" class="small muted">
    <summary>{{ $t('compare.chosenTitle') }}</summary>
    <p v-for="(result, position) in pruned" :key="position">
      {{
        $t('compare.chosen', { name: resultName(comparison.plan, result), options: chosen(result.options) })
      }}
    </p>
  </details>
</template>

<style scoped>
details p {
  margin-top: 6px;
  white-space: pre-line;
}
</style>
